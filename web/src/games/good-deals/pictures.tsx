// Card drawings on a 64 by 64 grid, keyed by the picture names that packs use.

import {
  BLUE,
  BROWN,
  box,
  DARK,
  Drawing,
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

const drawWheel = (x: number, y: number, r: number): Shape[] => [
  [DARK, disc(x, y, r)],
  [GREY, disc(x, y, r / 2)],
];

const DEFAULT_DRAWING: Shape[] = [
  [TAN, box(11, 28, 42, 30)],
  [TAN, box(7, 19, 50, 11)],
  [RED, "M28 19h8v39h-8zM32 19C12 20 18-3 32 19 46-3 52 20 32 19z"],
];

const DRAWINGS: Record<string, Shape[]> = {
  pencil: [
    [PINK, "M43 10l4-4q3-2 6 1l4 4q3 3 1 6l-4 4z"],
    [YELLOW, "M11 42l28-28 11 11-28 28z"],
    [GREY, "M39 14l4-4 11 11-4 4z"],
    [TAN, "M11 42l11 11-17 6z"],
    [INK, "M7 53l4 4-6 2z"],
    [LINE, "M17 47l27-27"],
  ],
  lollipop: [
    [WHITE, "M32 40v19", 3.5],
    [PINK, disc(32, 22, 19)],
    [WHITE, "M32 22a3 3 0 0 1 6 0 7 7 0 0 1-14 0 11 11 0 0 1 21-3q2 12-9 17", 2.5],
    [GREEN, "M32 46l-10-4v9zl10-4v9z"],
  ],
  "ice-cream": [
    [TAN, "M19 34h26L32 61z"],
    [LINE, "M26 38l11 12M38 38L27 50"],
    [PINK, "M18 27c-3-21 31-21 28 0 7 6-1 12-7 8q-7 6-14 0c-6 4-14-2-7-8z"],
    [RED, disc(32, 8, 4.5)],
    [LINE, "M26 21l2-2M36 20l2 2M31 28h3"],
  ],
  book: [
    [RED, "M3 17h58v37H38q-6 4-12 0H3z"],
    [WHITE, "M32 16Q22 7 8 11v37q14-3 24 4 10-7 24-4V11q-14-4-24 5z"],
    [YELLOW, "M20 19l2.5 5 5.5 1-4 4 1 6-5-3-5 3 1-6-4-4 5.5-1z"],
    [LINE, "M32 16v36M38 22q6-4 13-3M38 30q6-4 13-3M38 38q6-4 13-3"],
  ],
  kite: [
    [LINE, "M24 43q-2 12-10 9T4 60"],
    [RED, "M53 4L25 11l16 9zM24 43l17-23 14 12z"],
    [YELLOW, "M53 4l2 28-14-12z"],
    [BLUE, "M25 11l-1 32 17-23z"],
    [GREEN, "M21 50l-6-6v7zl7 1-4 6z"],
    [PINK, "M8 53l-5-3v6zl3 7 3-5z"],
  ],
  cap: [
    [YELLOW, disc(27, 14, 3)],
    [BLUE, "M5 42C3 6 49 6 48 38q-22 8-43 4z"],
    [RED, "M20 43q12-9 28-7 11 4 14 12-14 6-25 0-8-4-17-5z"],
    [LINE, "M27 15q-11 9-10 27"],
    [YELLOW, disc(33, 27, 4.5)],
  ],
  football: [
    [WHITE, disc(32, 32, 26)],
    [INK, "M32 22l9.5 7L38 40H26l-3.5-11zM24 7.5L32 13l8-5.5q-8-3-16 0z"],
    [INK, "M53 17l-3 9 8 6q0-9-5-15zM11 17l3 9-8 6q0-9 5-15z"],
    [INK, "M53 47H43l-3 10q9-3 13-10zM11 47h10l3 10q-9-3-13-10z"],
    [LINE, "M32 22v-9M41 29l9-3M38 40l5 7M26 40l-5 7M23 29l-9-3"],
  ],
  teddy: [
    [BROWN, disc(19, 10, 6) + disc(45, 10, 6)],
    [BROWN, "M22 37l-10 6M42 37l10 6", 8],
    [BROWN, disc(32, 45, 14)],
    [TAN, disc(32, 47, 7) + disc(18, 55, 6) + disc(46, 55, 6)],
    [BROWN, disc(32, 21, 15)],
    [TAN, disc(32, 26, 6.5)],
    [INK, disc(25, 18, 1) + disc(39, 18, 1) + disc(32, 24, 1.5)],
    [RED, "M32 37l-8-3v7zl8-3v7z"],
  ],
  backpack: [
    [ORANGE, "M26 13c0-10 12-10 12 0", 2.5],
    [ORANGE, box(6, 34, 52, 20, 5)],
    [GREEN, "M13 30c0-25 38-25 38 0v24q0 6-6 6H19q-6 0-6-6z"],
    [YELLOW, box(20, 36, 24, 18, 4)],
    [LINE, "M20 42h24M38 42v5M20 27q12-14 24 0"],
  ],
  sneakers: [
    [RED, "M6 44V16q9 6 17-2l5 1q4 14 20 18 13 2 12 11z"],
    [WHITE, "M47 33q14 2 13 11H43q-1-7 4-11z"],
    [WHITE, box(3, 43, 59, 9, 4) + disc(15, 31, 4)],
    [WHITE, "M30 20l-5 3M34 25l-4 4M40 29l-4 5", 2],
  ],
  skateboard: [
    [GREY, "M22 42l2 6M46 31l2 6", 3],
    [YELLOW, disc(24, 51, 5.5) + disc(49, 40, 5.5)],
    [PURPLE, "M4 37q5 0 10-3l32-15q5-3 8-8c8 0 10 12 1 18L18 46C7 50-1 43 4 37z"],
    [YELLOW, "M20 38l11-9 2 4 12-6-10 10-3-4z"],
  ],
  watch: [
    [BLUE, box(22, 2, 20, 60, 5)],
    [YELLOW, box(48, 28, 6, 8)],
    [YELLOW, disc(32, 32, 18)],
    [WHITE, disc(32, 32, 13)],
    [LINE, "M32 23v9l6 4M32 55v1M32 7v1"],
  ],
  guitar: [
    [ORANGE, "M22 25c9-10 27 8 17 17q-4 2-4 7C31 73-9 33 15 29q5 0 7-4z"],
    [BROWN, "M31 33L52 12", 5],
    [BROWN, "M47 11l8-8 6 6-8 8z"],
    [INK, disc(27, 37, 4)],
    [BROWN, "M14 43l7 7", 2.5],
  ],
  bicycle: [
    [GLASS, disc(14, 42, 12) + disc(50, 42, 12)],
    [RED, "M14 42l10-16h20L31 42zM31 42l-9-21M50 42l-8-24", 2.5],
    [DARK, "M17 20h10M42 18l-1-4h7", 2.5],
    [YELLOW, disc(31, 42, 3.5)],
  ],
  television: [
    [LINE, "M21 4l11 12L44 4M15 54l-3 6M49 54l3 6"],
    [ORANGE, box(4, 16, 56, 39, 6)],
    [GLASS, box(9, 21, 37, 29, 5)],
    [GREEN, "M9 45l11-11 8 8 6-5 12 9q-1 4-5 4H14q-5 0-5-5z"],
    [YELLOW, disc(36, 29, 3) + disc(53, 27, 2.5) + disc(53, 36, 2.5)],
  ],
  laptop: [
    [DARK, box(10, 9, 44, 32, 3)],
    [GLASS, box(14, 13, 36, 24, 1)],
    [WHITE, "M28 18l10 8-5 1-3 5z"],
    [GREY, "M10 41h44l8 12q0 3-3 3H5q-3 0-3-3z"],
    [LINE, "M15 45h4m4 0h3m4 0h4m4 0h3m4 0h4M25 51h14"],
  ],
  piano: [
    [DARK, "M10 46v12M54 46v12", 4],
    [DARK, box(6, 8, 52, 28, 3) + box(2, 31, 60, 19, 3)],
    [WHITE, "M6 33h52v13H6zM23 13h18v15H23z"],
    [LINE, "M13 33v13m8 0V33m7 0v13m8 0V33m7 0v13m8 0V33M33 23v-7l4 2"],
    [INK, `M12 33h2v7h-2zm8 0h2v7h-2zm15 0h2v7h-2zm7 0h2v7h-2zm8 0h2v7h-2z${disc(31, 23, 1.5)}`],
  ],
  motorbike: [
    ...drawWheel(13, 45, 10.5),
    ...drawWheel(51, 45, 10.5),
    [GREY, "M51 45L42 16h-6", 2.5],
    [GREY, box(23, 34, 16, 12, 4)],
    [RED, "M4 29l22 1c3-10 15-9 19-4l-5 11H20q-6-6-16-4z"],
    [DARK, "M10 27l15 2", 3.5],
    [YELLOW, "M52 19c-10-1-9 11 0 9z"],
    [WHITE, "M32 46H14", 2.5],
  ],
  car: [
    [RED, "M3 44V35q0-5 7-6l6-12q1-2 4-2h18q3 0 5 3l7 11q11 1 11 8v7q0 2-2 2H5q-2 0-2-2z"],
    [GLASS, "M16 29l4-9h8v9zM33 20h5l6 9H33z"],
    [YELLOW, disc(56, 36, 2.5)],
    ...drawWheel(16, 46, 7.5),
    ...drawWheel(46, 46, 7.5),
  ],
  sailboat: [
    [WHITE, "M32 5q18 14 22 33H32z"],
    [YELLOW, "M27 13v25H9z"],
    [LINE, "M32 3v41"],
    [RED, "M6 43h52l-9 12H15z"],
    [BLUE, "M3 54q7-5 14 0t15 0 15 0 14 0v7H3z"],
  ],
  house: [
    [BROWN, box(43, 8, 7, 16, 1)],
    [YELLOW, box(10, 28, 44, 30, 1)],
    [RED, "M3 31L32 6l29 25z"],
    [BLUE, "M16 58V43c0-8 12-8 12 0v15z"],
    [GLASS, box(35, 37, 13, 13, 1) + disc(32, 21, 4)],
    [LINE, "M41.5 37v13M35 43.5h13"],
  ],
  helicopter: [
    [GREY, "M38 20v-8M16 11h44M31 46v8m16-8v8M22 55h33q4 0 5-4", 2],
    [ORANGE, "M7 27h18c8-13 36-10 36 9q0 11-15 11H34q-9-1-12-11L7 32z"],
    [GLASS, "M42 20q18 2 19 16H46q-4 0-4-4z"],
    [GLASS, box(29, 26, 8, 9)],
    [WHITE, "M3 23l9 12M12 23L3 35", 2],
  ],
  airplane: [
    [BLUE, "M28 27L21 11h7l15 16z"],
    [RED, "M5 30L3 15h6l10 13z"],
    [WHITE, "M4 27h44q12 1 14 10-2 4-10 4H20Q7 39 4 27z"],
    [BLUE, "M27 37L17 55h8l18-18z"],
    [GLASS, "M51 28q6 1 9 6h-9z"],
    [INK, [20, 27, 34, 41].map((x) => disc(x, 32, 0.8)).join("")],
  ],
  rocket: [
    [ORANGE, "M24 47q0 9 8 15 8-6 8-15z"],
    [RED, "M22 31Q9 39 11 54l13-8zM42 31q13 8 11 23l-13-8z"],
    [WHITE, "M32 2q18 16 9 46H23Q14 18 32 2z"],
    [RED, "M32 2q7 6 9.5 14h-19Q25 8 32 2z"],
    [BLUE, disc(32, 27, 5.5)],
    [RED, "M32 40v11", 2],
  ],
  "town-hall": [
    [WHITE, "M15 26v26M32 26v26M49 26v26", 6],
    [BLUE, "M4 25L32 6l28 19z"],
    [GREY, box(5, 51, 54, 8)],
    [YELLOW, disc(32, 17, 3.5)],
  ],
  receipt: [
    [WHITE, "M13 5h38v54l-6-5-7 5-6-5-6 5-7-5-6 5z"],
    [LINE, "M20 15h24M20 23h16M20 31h24"],
    [RED, "M30 43h13", 3],
  ],
  "piggy-bank": [
    [YELLOW, disc(29, 12, 8)],
    [PINK, "M19 48v8M39 48v8", 6],
    [PINK, "M7 36c0-17 22-20 34-15l9-4v9q3 3 4 7h6v10h-7C44 58 7 58 7 36z"],
    [LINE, "M23 26h12M46 32v1M7 34q-5 0-4-5"],
  ],
};

export const PICTURES = new Map(Object.entries(DRAWINGS));

export const CHALLENGE_PICTURES = { tax: "town-hall", expense: "receipt", earning: "piggy-bank" };

export const Picture = ({ name }: { name: string }) => (
  <Drawing class="gd-picture" size={64} shapes={PICTURES.get(name) ?? DEFAULT_DRAWING} />
);
