// SVG paths shared by the cards and covers, centred on the origin and about 30 units wide.

export const LEMON =
  "M-17 0q1-2 3-3c2-7 8-11 14-11s12 4 14 11q2 1 3 3-1 2-3 3c-2 7-8 11-14 11s-12-4-14-11q-2-1-3-3z";

export const HEART = "M0 14C-22-1-14-20 0-8 14-20 22-1 0 14z";
export const DIAMOND = "M0-15Q5-6 12 0 5 6 0 15-5 6-12 0-5-6 0-15z";
export const SPADE = "M0-15C21-1 14 14 2 7q0 5 4 8H-6q4-3 4-8C-14 14-21-1 0-15z";
export const CLUB = "M-5-3A7 7 0 115-3 7 7 0 112 7q0 5 4 8H-6q4-3 4-8A7 7 0 11-5-3z";

/** Limonada's colours each have a shape: a strawberry, a lemon, a mint leaf and a drop of water. */
export const COLOUR_SYMBOLS: Readonly<
  Record<string, { shape: string; fill: string; ink: string }>
> = {
  red: {
    shape: "M0 19C-8 17-16 3-16-6q0-8 9-8l-1-5 5 3 3-4 3 4 5-3-1 5q9 0 9 8C16 3 8 17 0 19z",
    fill: "#d62f3f",
    ink: "#fff",
  },
  yellow: { shape: LEMON, fill: "#ffd93b", ink: "#33290f" },
  green: { shape: "M15-16V1Q15 16 0 16h-15V-1Q-15-16 0-16z", fill: "#23843f", ink: "#fff" },
  blue: {
    shape: "M0-21C6-13 15-7 15 3A15 15 0 01-15 3C-15-7-6-13 0-21z",
    fill: "#1d6fd6",
    ink: "#fff",
  },
};
