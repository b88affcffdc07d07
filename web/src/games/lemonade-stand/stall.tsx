// The drawing of a stand, 140 by 140, with its base at the bottom edge. Decorations are cosmetic.

import "./stall.css";
import type { ComponentChildren } from "preact";
import {
  BLUE,
  BROWN,
  box,
  DARK,
  disc,
  GLASS,
  GREEN,
  LINE,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  type Shape,
  Shapes,
  TAN,
  WHITE,
  YELLOW,
} from "../../ui/drawing";
import { useTranslate } from "../../ui/i18n";
import { range } from "../../ui/range";
import { formatCents } from "./amounts";

const STAND_COLOUR = "currentColor";
const cycleColour = (index: number, colours: string[]) => colours[index % colours.length] ?? WHITE;

/** In drawing order. `big-jar` has no shapes because it only scales the jar. */
const DECORATIONS = {
  "giant-lemon": [
    [YELLOW, "M48 15l4-3c4-14 32-14 36 0l4 3-4 3c-4 13-32 13-36 0z"],
    [GREEN, "M72 2c3-5 10-5 14-2-3 5-10 6-14 2z"],
    [LINE, "M64 11v2M76 11v2M65 17q5 4 10 0"],
  ],
  balloons: [
    [LINE, "M126 60l6-38M126 60l-7-46"],
    [RED, disc(119, 9, 8)],
    [BLUE, disc(132, 17, 8)],
  ],
  awning: range(7).map((index) => [
    cycleColour(index, [STAND_COLOUR, WHITE]),
    `M${14 + index * 16} 24h16L${25.3 + index * 17.9} 42a8.950 7 0 0 1-17.900 0z`,
  ]),
  lights: [
    [LINE, "M18 52q52 10 104 0"],
    ...range(7).map(
      (index): Shape => [
        cycleColour(index, [YELLOW, PINK, GLASS]),
        disc(25 + index * 15, 59 - (index - 3) ** 2 / 2.4, 2.6),
      ],
    ),
  ],
  paint: [[STAND_COLOUR, box(14, 130, 112, 10, 1)]],
  bunting: range(8).map((index) => [
    cycleColour(index, [RED, BLUE, GREEN, ORANGE, PURPLE]),
    `M${14 + index * 14} 103h14l-7 9z`,
  ]),
  flowers: [
    [GREEN, "M6 126v-14M6 126l-5-9M6 126l7-10", 0.5],
    [PINK, disc(6, 109, 4)],
    [YELLOW, disc(0, 116, 3) + disc(13, 115, 3)],
    [ORANGE, "M-2 126h16l-2 14H0z"],
  ],
  cat: [
    [DARK, "M134 138q9-1 6-11", 0.5],
    [ORANGE, "M120 140c-2-20 18-20 16 0z"],
    [ORANGE, "M121 119v-10l5 4h4l5-4v10c0 9-14 9-14 0z"],
    [LINE, "M125 118v1M131 118v1"],
  ],
  "big-jar": [],
} satisfies Record<string, Shape[]>;

export type Decoration = keyof typeof DECORATIONS;

const ALL_DECORATIONS = Object.keys(DECORATIONS) as Decoration[];

const FRAME: Shape[] = [
  [BROWN, box(16, 28, 5, 72, 1) + box(119, 28, 5, 72, 1) + box(12, 24, 116, 7)],
  [TAN, box(14, 100, 112, 40)],
  [LINE, "M14 116h112M14 129h112"],
  [BROWN, box(9, 97, 122, 6)],
];

const [CUPS_PER_ROW, MAX_CUPS] = [5, 20];
const [CENTS_PER_COIN, MAX_COINS] = [10, 15];

interface StallProps {
  colour: string;
  decorations?: readonly Decoration[];
  /** The sign is blank if there is no price. */
  price?: number | null;
  cups?: number;
  spoiled?: boolean;
  /** In cents. It determines the number of coins in the jar. */
  revenue?: number;
  /** The vendor, drawn with its origin at the middle of the counter. */
  children?: ComponentChildren;
}

/** Must be rendered inside an `<svg>`. */
export function Stall(props: StallProps) {
  const { colour, decorations = ["awning"], price, cups = 0, spoiled, revenue = 0 } = props;
  const t = useTranslate();
  const coinCount = Math.min(Math.ceil(revenue / CENTS_PER_COIN), MAX_COINS);
  return (
    <g class="ls-stall" style={{ color: colour }}>
      <g transform="translate(76 98)">{props.children}</g>
      <Shapes shapes={FRAME} />
      {ALL_DECORATIONS.filter((name) => decorations.includes(name)).map((name) => (
        <g key={name} data-decoration={name}>
          <Shapes shapes={DECORATIONS[name]} />
        </g>
      ))}
      {range(Math.min(cups, MAX_CUPS)).map((index) => (
        <path
          key={index}
          class="ls-stall-cup"
          d={`M${22 + (index % CUPS_PER_ROW) * 8} ${88 - Math.floor(index / CUPS_PER_ROW) * 9}h7.500l-1 9h-5.500z`}
          fill={spoiled ? "#c9c5b2" : YELLOW}
        />
      ))}
      <g transform={`translate(106 97) scale(${decorations.includes("big-jar") ? 1.4 : 1})`}>
        <path d="M-7-25h14v4q4 1 4 5v13q0 3-3 3H-8q-3 0-3-3v-13q0-4 4-5z" fill="#e5f5ff" />
        {range(coinCount).map((index) => (
          <path
            key={index}
            class="ls-stall-coin"
            d={disc(-6 + (index % 3) * 6, -4 - Math.floor(index / 3) * 3.4, 3)}
          />
        ))}
      </g>
      <path d={box(46, 110, 48, 24, 4)} fill={WHITE} />
      <text x="70" y="128">
        {price ? formatCents(price, t) : ""}
      </text>
    </g>
  );
}
