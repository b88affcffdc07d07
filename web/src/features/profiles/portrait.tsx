// The portraits that a child can choose. They are decorative, and always accompany a name.
import "./portrait.css";
import { type Child, household } from "../../storage/children";
import { DARK, disc, INK, LINE, type Shape, Shapes } from "../../ui/drawing";

const ellipse = (x: number, y: number, rx: number, ry: number) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
/** Two ellipses, each at distance `x` from the vertical axis. */
const pair = (x: number, y: number, rx: number, ry = rx) =>
  ellipse(24 - x, y, rx, ry) + ellipse(24 + x, y, rx, ry);

const WHITE = "#fffdf6";
const HEAD = ellipse(24, 28, 18, 16);
const EYES: Shape = [INK, pair(7, 26, 1.4)];
const NOSE: Shape = [INK, "M22 31h4l-2 2z"];
const MOUTH: Shape = [LINE, "M19 35q3 3 5-2 2 5 5 2"];
const MANE = "M24 2l6 4 8-1 2 7 6 5-3 7 3 8-6 4-2 8-8-1-6 4-6-4-8 1-2-8-6-4 3-8-3-7 6-5 2-7 8 1z";
const POINTED_EARS = "M7 22L8 5l13 8M41 22L40 5l-13 8";

const PORTRAITS: Record<string, readonly Shape[]> = {
  cat: [
    ["#ffab4d", POINTED_EARS],
    ["#ffab4d", HEAD],
    EYES,
    NOSE,
    MOUTH,
    [LINE, "M24 12v6M19 13v4M29 13v4M2 30l9 1M3 37l8-2M46 30l-9 1M45 37l-8-2"],
  ],
  dog: [
    ["#f3d3a1", ellipse(24, 26, 16, 18)],
    ["#a86b32", "M14 10C2 8 0 30 6 32c5 1 8-12 8-22zM34 10c12-2 14 20 8 22-5 1-8-12-8-22z"],
    ["#ff8a8a", "M21 37v3a3 3 0 006 0v-3l-3-2z"],
    EYES,
    NOSE,
    MOUTH,
  ],
  frog: [
    ["#8fd66b", pair(10, 14, 7)],
    ["#8fd66b", ellipse(24, 30, 21, 14)],
    [WHITE, pair(10, 14, 4)],
    [INK, pair(10, 14, 1.2)],
    [LINE, "M12 31q12 11 24 0M22 25v1M26 25v1"],
  ],
  rabbit: [
    [WHITE, pair(8, 13, 5, 12)],
    ["#ffb8c6", pair(8, 12, 1.8, 7)],
    [WHITE, ellipse(24, 31, 16, 14)],
    [INK, pair(7, 28, 1.4)],
    NOSE,
    MOUTH,
  ],
  panda: [
    [DARK, pair(14, 13, 6)],
    [WHITE, HEAD],
    [DARK, pair(8, 26, 4.5, 5.5)],
    [WHITE, pair(7.5, 25.5, 2.4)],
    NOSE,
    MOUTH,
  ],
  pig: [
    ["#ff9db3", POINTED_EARS],
    ["#ffc2cf", HEAD],
    ["#ff9db3", ellipse(24, 33, 8, 5.5)],
    [INK, pair(8, 24, 1.4)],
    [LINE, "M21 32v2M27 32v2"],
  ],
  owl: [
    ["#b9a0e8", "M7 6l10 5h14l10-5v22c0 22-34 22-34 0z"],
    [WHITE, pair(8, 23, 7.5)],
    [INK, pair(7, 23, 2.2)],
    ["#ffd93b", "M21 30h6l-3 7z"],
  ],
  fox: [
    ["#f0773c", POINTED_EARS],
    ["#f0773c", "M2 29C8 6 40 6 46 29L24 44z"],
    [WHITE, "M2 29c10-3 18 1 22 12 4-11 12-15 22-12L24 45z"],
    [INK, pair(8, 24, 1.4) + disc(24, 41, 2)],
  ],
  penguin: [
    [DARK, disc(24, 26, 19)],
    [WHITE, "M24 21c-8-14-22 8-10 19q10 7 20 0c12-11-2-33-10-19z"],
    EYES,
    ["#ffab4d", "M19 31h10l-5 6z"],
  ],
  lion: [["#d9822b", MANE], ["#ffd96b", disc(24, 26, 14)], [INK, pair(6, 24, 1.4)], NOSE, MOUTH],
  monkey: [
    ["#f3d3a1", pair(18, 26, 5)],
    ["#a86b32", ellipse(24, 26, 17, 18)],
    ["#f3d3a1", "M24 20c-9-10-17 2-10 9-5 17 25 17 20 0 7-7-1-19-10-9z"],
    [INK, pair(5.5, 24, 1.4)],
    [LINE, "M19 34q5 5 10 0M23 29v1M25 29v1"],
  ],
  whale: [
    [LINE, "M22 16V9q-2-6-7-3m7 3q2-6 7-3"],
    ["#6cb8f5", "M2 31c0-20 32-20 35-2q4-1 3-7-4-2-3-7l5 3 5-3c0 34-45 38-45 16z"],
    [INK, disc(13, 28, 1.4)],
    [LINE, "M4 35q9 4 16-1"],
  ],
};

export const PICTURES = Object.keys(PORTRAITS);

/** Return the picture of `child`, or by default one that no other child on this device uses. */
export function getPicture(child: Child): string {
  const { children } = household.value;
  const hasPicture = ({ picture }: Child) => PICTURES.includes(picture);
  if (hasPicture(child)) return child.picture;
  const unusedPictures = PICTURES.filter(
    (name) => !children.some(({ picture }) => picture === name),
  );
  const unassignedChildren = children.filter((other) => !hasPicture(other));
  const index = unassignedChildren.findIndex(({ id }) => id === child.id);
  return unusedPictures[index < 0 ? unassignedChildren.length : index] ?? "cat";
}

/** Renders at 1em by 1em. */
export const Portrait = ({ picture }: { picture: string }) => (
  <svg class="portrait" viewBox="0 0 48 48" aria-hidden="true">
    <Shapes shapes={PORTRAITS[picture] ?? []} />
  </svg>
);
