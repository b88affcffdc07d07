// Decorative icons on a 32 by 32 grid, 1em square unless a class overrides the size.

import { Drawing, disc, type Shape, stroke, WHITE, YELLOW } from "../../ui/drawing";
import { range } from "../../ui/range";

export const CLOUD = "M9 25a6 6 0 01-1-12 8 8 0 0115-1 6.5 6.5 0 010 13z";
const RAYS = "M16 1.500v3M16 27.500v3M1.5 16h3M27.5 16h3M6 6l2 2M24 24l2 2M6 26l2-2M24 8l2-2";
const GLASS = "M7 9h18l-2.5 21h-13z";

const PICTURES = {
  sunny: [stroke(RAYS, 2.5, "#e07b00"), [YELLOW, disc(16, 16, 8)]],
  hazy: [
    ["#ffe58a", disc(16, 13, 9)],
    [WHITE, "M4.5 16h17a2.5 2.5 0 010 5h-17a2.5 2.5 0 010-5z"],
    [WHITE, "M11.5 23h16a2.5 2.5 0 010 5h-16a2.5 2.5 0 010-5z"],
  ],
  cloudy: [["#e3eaf0", CLOUD]],
  rain: [
    { d: CLOUD, fill: "#93a7bb", transform: "translate(0 -4)" },
    stroke("M10 25l-2 5M17 25l-2 5M24 25l-2 5", 2.5, "#1d7fd6"),
  ],
  cup: [
    [YELLOW, GLASS],
    [WHITE, "M7 9h18l-.6 5H7.600z"],
    stroke("M16 23l3-20 5-1", 2.2, "#c62f3e"),
  ],
  spoiled: [{ d: GLASS, fill: "#ddd8c4", "stroke-dasharray": "3 3.5" }],
  sign: [
    ["#b9793a", "M13 19h4v11h-4z"],
    ["#ff9f6b", "M3 4h20l7 8-7 8H3z"],
    { d: "M8 10h13M8 14.500h8" },
  ],
  customer: [
    ["#5cb3f0", "M5 30c0-15 22-15 22 0z"],
    ["#e9b482", disc(16, 10, 7.5)],
    stroke("M13 12q3 3 6 0", 1.4),
  ],
  tag: [
    ["#ffb3c1", "M3 3h13l14 14-13 13L3 16z"],
    [WHITE, disc(10, 10, 2.2)],
  ],
  coins: [
    ["#dfe5ea", disc(20, 12, 9.5)],
    ["#ffd04d", disc(12, 20, 9.5)],
    stroke(disc(12, 20, 5.5), 1.2),
  ],
  bill: [
    [
      "#a9dfa3",
      "M4 7h24a2.5 2.5 0 012.5 2.5v13A2.5 2.5 0 0128 25H4a2.5 2.5 0 01-2.5-2.5v-13A2.5 2.5 0 014 7z",
    ],
    ["#effbe9", disc(16, 16, 5.5)],
    stroke("M14.5 14.500l2-1.500v6M6 16h1M25 16h1", 1.5),
  ],
  heart: [["#ff7b8e", "M16 28C-6 14 7-3 16 9c9-12 22 5 0 19z"]],
  book: [
    [WHITE, "M9 3h15a3 3 0 013 3v20a3 3 0 01-3 3H9a3 3 0 01-3-3V6a3 3 0 013-3z"],
    { d: "M3 9h6M3 16h6M3 23h6M14 10h8M14 16h8M14 22h5" },
  ],
  arrow: [["#e63e4e", "M1.5 16L17 3v7.500h13.500v11H17V29z"]],
} satisfies Record<string, Shape[]>;

export type PictureName = keyof typeof PICTURES;

export const Picture = ({ name }: { name: PictureName }) => (
  <Drawing class={`ls-picture ls-picture-${name}`} size={32} shapes={PICTURES[name]} />
);

export const Pictures = ({ name, count }: { name: PictureName; count: number }) =>
  range(count).map((index) => <Picture key={index} name={name} />);
