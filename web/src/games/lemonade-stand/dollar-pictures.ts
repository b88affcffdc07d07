// Dollar card drawings on a 64 by 64 grid, keyed by the picture names that packs use.

import {
  BLUE,
  BROWN,
  box,
  DARK,
  disc,
  GLASS,
  GREEN,
  GREY,
  INK,
  LINE,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  type Shape,
  TAN,
  WHITE,
  YELLOW,
} from "../../ui/drawing";

const drawEyes = (y: number, offset: number): Shape => [
  INK,
  disc(32 - offset, y, 1.2) + disc(32 + offset, y, 1.2),
];

const DRAWINGS: Record<string, Shape[]> = {
  recipe: [
    [WHITE, box(14, 12, 38, 47, 4)],
    [PURPLE, box(11, 6, 39, 47, 4)],
    [LINE, "M18 6v47"],
    [PINK, "M34 39C15 27 27 14 34 24c7-10 19 3 0 15z"],
  ],
  lemon: [
    [YELLOW, "M2 31l6-5C14 4 50 4 56 26l6 5-6 5C50 57 14 57 8 36z"],
    [GREEN, "M32 11C35 2 46 1 52 4c-3 8-13 11-20 7z"],
    [BLUE, "M37 44l-4 17 8-4 6 5 1-18z"],
    [RED, disc(42, 41, 9)],
    [WHITE, "M40 39l3-2v9", 1],
    [LINE, "M16 28q2-7 9-9"],
  ],
  wheel: [
    [GLASS, disc(32, 28, 21)],
    [LINE, "M32 7v42M14 17l36 22M14 39l36-22"],
    [PURPLE, "M20 60l12-32 12 32", 2.5],
    [RED, box(26, 2, 12, 10, 4) + box(45, 35, 12, 10, 4)],
    [YELLOW, box(45, 13, 12, 10, 4) + box(7, 35, 12, 10, 4) + disc(32, 28, 4)],
    [GREEN, box(7, 13, 12, 10, 4)],
  ],
  clown: [
    [ORANGE, disc(12, 33, 9) + disc(52, 33, 9)],
    [WHITE, disc(32, 40, 20)],
    [BLUE, "M21 23L32 5l11 18q-11 4-22 0z"],
    [YELLOW, disc(32, 6, 4)],
    [PINK, "M20 46q12 6 24 0c-2 13-22 13-24 0z"],
    [RED, disc(32, 40, 5)],
    drawEyes(33, 8),
  ],
  puppy: [
    [TAN, disc(32, 32, 22)],
    [BROWN, "M20 11C4 9-2 36 6 42c8 2 14-16 14-31zM44 11c16-2 22 25 14 31-8 2-14-16-14-31z"],
    [PINK, "M27 46v6c0 8 10 8 10 0v-6z"],
    [WHITE, "M32 33c-15 0-13 19 0 13 13 6 15-13 0-13z"],
    [INK, "M28 36h8l-4 5z"],
    drawEyes(27, 8),
  ],
  goat: [
    [TAN, "M22 18C20 9 16 6 11 6c8-6 18 0 18 10zM42 18c2-9 6-12 11-12-8-6-18 0-18 10z"],
    [PINK, "M20 22C10 18 4 23 2 29c8 4 14 2 18-1zM44 22c10-4 16 1 18 7-8 4-14 2-18-1z"],
    [GREY, "M26 50l6 12 6-12z"],
    [WHITE, "M18 26c0-16 28-16 28 0 0 12-4 27-14 27S18 38 18 26z"],
    [LINE, "M29 41l3 3 3-3M27 47q5 3 10 0"],
    drawEyes(29, 7),
  ],
  tent: [
    [YELLOW, "M32 15V2l12 4-12 4"],
    [WHITE, "M10 34h44l4 24H6z"],
    [RED, "M32 13q10 14 28 21H4q18-7 28-21zM17 34h7l-3 24h-7zM40 34h7l3 24h-7z"],
    [WHITE, "M32 13l8 21H24z"],
    [DARK, "M32 40l8 18H24z"],
  ],
  bee: [
    [GLASS, "M30 26C10 14 24-2 33 12c12-14 24 6 3 14z"],
    [YELLOW, "M2 40l8-4c4-18 48-18 48 4S14 62 10 44z"],
    [INK, "M19 28l5-2v28l-5-2zM32 24h5v32h-5z"],
    [LINE, "M49 36v1M45 45q4 3 8-1M50 27q2-8 9-8"],
  ],
  hat: [
    [WHITE, "M22 30C10 2 30-4 30 22h4C34-4 54 2 42 30z"],
    [WHITE, disc(32, 31, 12)],
    drawEyes(28, 5),
    [DARK, `M16 38h32l-2 23H18z${box(7, 35, 50, 6, 3)}`],
    [RED, "M16.500 41h31l-.500 7H17z"],
    [YELLOW, "M55 12l2 5 5 2-5 2-2 5-2-5-5-2 5-2z"],
  ],
  drum: [
    [RED, "M8 28v22c0 13 48 13 48 0V28z"],
    [YELLOW, "M10 36l7 19 8-16 7 19 7-19 8 16 7-19", 1],
    [WHITE, "M8 28c0-12 48-12 48 0S8 40 8 28z"],
    [TAN, "M6 6l20 19M58 6L38 25", 2],
    [BLUE, disc(26, 25, 3.5) + disc(38, 25, 3.5)],
  ],
  popcorn: [
    [YELLOW, disc(17, 22, 8) + disc(47, 22, 8) + disc(32, 11, 8)],
    [WHITE, disc(23, 17, 7) + disc(42, 15, 7)],
    [TAN, disc(32, 23, 7)],
    [WHITE, "M12 27h40l-6 34H18z"],
    [RED, "M12 27h8l4 34h-6zM28 27h8l-1 34h-6zM44 27h8l-6 34h-6z"],
  ],
  barrow: [
    [BROWN, "M61 24L48 32l-3 24", 2.5],
    [YELLOW, disc(27, 14, 8)],
    [YELLOW, disc(18, 24, 8) + disc(35, 24, 8)],
    [GREEN, "M3 27h48l-8 19H15z"],
    [DARK, disc(17, 51, 9)],
    [GREY, disc(17, 51, 3)],
  ],
};

export const DOLLAR_PICTURES = new Map(Object.entries(DRAWINGS));
