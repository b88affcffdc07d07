// A fruit drawing for each face, in deck order, with the most distinct first for short games.

import { disc, INK, type Shape, Shapes, stroke } from "../../ui/drawing";
import { LEMON } from "./shapes";

const drawDots = (...points: number[][]) => points.map(([x, y]) => `M${x} ${y}v1.2`).join("");

const LEAF_COLOUR = "#3f9d3a";
const GRAPE_CENTRES = [
  [0, 11],
  [-5, 3.5],
  [5, 3.5],
  [-9.5, -4.5],
  [9.5, -4.5],
  [0, -4.5],
] as const;

const FRUITS: Readonly<Record<string, readonly Shape[]>> = {
  strawberry: [
    ["#e5303f", "M0 16C-7 14-14 3-14-4q0-8 14-8t14 8C14 3 7 14 0 16z"],
    stroke(drawDots([-8, -3], [0, -2], [8, -3], [-4, 3], [4, 3], [0, 9]), 1.8, "#ffe9a0"),
    [LEAF_COLOUR, "M0-11l-9-4 2 4-4 3 8-1 3 4 3-4 8 1-4-3 2-4z"],
    stroke("M0-11v-5", 1.8, INK),
  ],
  banana: [
    ["#ffd93b", "M8-16l4 1-1 4C19 6 2 20-15 11l-1-4C-2 8 7 1 7-11z"],
    stroke("M-11 10C2 12 12 3 10-7", 1.1, "#c99700"),
  ],
  grapes: [
    [LEAF_COLOUR, "M0-9q0-8 11-7-2 7-11 7"],
    stroke("M0-8q0-6-3-8", 1.8, INK),
    ...GRAPE_CENTRES.map(([x, y]): Shape => ["#8e44c9", disc(x, y, 5.2)]),
  ],
  orange: [
    ["#ff8c1a", disc(0, 2, 14)],
    stroke(drawDots([6, 7], [9, 2], [3, 10]), 1.3, "#c25a00"),
    [LEAF_COLOUR, "M0-10q1-8 12-6-3 8-12 6"],
  ],
  watermelon: [
    ["#23843f", "M-17-7a17 19 0 0034 0z"],
    ["#ff7b93", "M-13-7a13 14.5 0 0026 0z"],
    stroke(drawDots([-7, -3], [0, -3], [7, -3], [-3.5, 2], [3.5, 2]), 1.8, INK),
  ],
  pear: [
    stroke("M0-11q0-4 3-6", 1.8, INK),
    ["#a5d63f", "M0-12q5 0 6 7c1 4 6 6 6 12q0 9-12 9T-12 7c0-6 5-8 6-12q1-7 6-7z"],
  ],
  blueberries: [
    ["#2f6fe0", disc(0, -7, 8)],
    ["#2f6fe0", disc(-8, 6, 8)],
    ["#2f6fe0", disc(8, 7, 8)],
    stroke("M-2-11l4 3m0-3l-4 3M-11 3l4 3m0-3l-4 3M7 4l4 3m0-3l-4 3", 1.3, "#cfe3ff"),
  ],
  pineapple: [
    [LEAF_COLOUR, "M-5-4l-6-8 6 2-1-7 4 4 2-5 2 5 4-4-1 7 6-2-6 8z"],
    ["#f2b01e", "M0-6q10 0 10 11T0 17-10 5 0-6z"],
    stroke("M-8 0L5 14M-3-4L9 8M8 0L-5 14M3-4L-9 8", 1, "#8a5a00"),
  ],
  cherries: [
    stroke("M-8 3Q-5-8 3-15 8-6 8 4", 1.8, "#2c6e28"),
    [LEAF_COLOUR, "M3-15q8-4 12 3-8 3-12-3"],
    ["#a3122f", disc(-8, 7, 7)],
    ["#a3122f", disc(8, 9, 7)],
  ],
  lemon: [["#fff06a", LEMON], stroke("M-9-3q2-6 8-7", 2, "#fff")],
  kiwi: [
    ["#8a6234", disc(0, 0, 15)],
    ["#7cc943", disc(0, 0, 12)],
    stroke(disc(0, 0, 2), 4, "#f5ffd9"),
    stroke(drawDots([0, -8], [0, 7], [-7, -4], [7, -4], [-7, 3], [7, 3]), 1.6, INK),
  ],
  coconut: [
    ["#6f4420", "M-15-4a15 18 0 0030 0z"],
    ["#fff", "M-15-4a15 7 0 1030 0 15 7 0 10-30 0"],
    ["#e3dccb", "M-9-4a9 3 0 1018 0 9 3 0 10-18 0"],
  ],
  apple: [
    ["#f0523a", "M0-8C12-15 19-1 11 11q-5 7-11 3-6 4-11-3C-19-1-12-15 0-8z"],
    stroke("M0-8q0-5-3-8", 1.8, INK),
    [LEAF_COLOUR, "M0-11q2-7 10-5-2 6-10 5"],
    stroke("M-10 0q0-4 3-5", 2, "#fff"),
  ],
};

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const FACES = "0 1 2 3 4 5 6 7 8 9 skip reverse draw2".split(" ");

/** Returns undefined for a wild, which has its own picture. */
export function getFruit({ face, suit }: { face: string; suit: string }): string | undefined {
  return Object.keys(FRUITS)[(suit.length === 1 ? RANKS : FACES).indexOf(face)];
}

export function Fruit({ name, transform }: { name: string; transform: string }) {
  return (
    <g class="outlined" data-fruit={name} transform={transform}>
      <Shapes shapes={FRUITS[name] ?? []} />
    </g>
  );
}
