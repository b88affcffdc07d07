// SVG figures for customers and vendors, each with its origin between its feet.

import type { SeatInfo } from "../../api/wire.generated";
import {
  BLUE,
  BROWN,
  DARK,
  disc,
  GREEN,
  INK,
  LINE,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  type Shape,
  Shapes,
  WHITE,
} from "../../ui/drawing";
import { Face, type Mood } from "../../ui/face";
import { getSeatColour } from "../../ui/player";

// The arrays' lengths are coprime, so consecutive variants always differ.
const SKIN_COLOURS = ["#e9b482", "#9a6238", "#f7d7b8", "#c68a55", "#7d4b2a"];
const SHIRT_COLOURS = [RED, BLUE, GREEN, PURPLE, ORANGE, PINK, WHITE];
const HAIRSTYLES = [
  [INK, "M-7-29c-2-12 16-12 14 0-2-5-12-5-14 0z"],
  [BROWN, `M-7-28c-2-13 16-13 14 0q-3-5-7-5t-7 5z${disc(0, -39, 2.5)}`],
  [DARK, "M-7-24c-6-18 20-18 14 0 0-12-14-12-14 0z"],
] as const;

export function Person(props: { variant: number; shirt?: string; sad?: boolean }) {
  const { variant, shirt = SHIRT_COLOURS[variant % SHIRT_COLOURS.length], sad } = props;
  const mouth = sad ? "M-2-24q2-2 4 0" : "M-2.500-25q2.500 2.500 5 0";
  const shapes: Shape[] = [
    [LINE, "M-3-8v8h-2M3-8v8h2"],
    [shirt ?? RED, "M-7-7c-1-21 15-21 14 0z"],
    [SKIN_COLOURS[variant % SKIN_COLOURS.length] ?? BROWN, disc(0, -28, 7)],
    HAIRSTYLES[variant % HAIRSTYLES.length] ?? HAIRSTYLES[0],
    [LINE, `M-2.500-29v.500M2.500-29v.500${mouth}`],
  ];
  return <Shapes shapes={shapes} />;
}

/** Renders the seat's figure behind the counter. */
export function Vendor({ seat, info, mood }: { seat: number; info?: SeatInfo; mood?: Mood }) {
  return info?.bot ? (
    <>
      <path d="M-12 0c0-16 24-16 24 0z" fill={getSeatColour(seat)} />
      <g transform="translate(-17 -41)">
        <Face level={info.bot} mood={mood} />
      </g>
    </>
  ) : (
    <g transform="translate(0 18) scale(1.5)" stroke-width="0.9">
      <Person variant={3 + seat} shirt={getSeatColour(seat)} sad={mood === "sad"} />
    </g>
  );
}
