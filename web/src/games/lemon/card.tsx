// SVG rendering of playing cards.

import { parseCard } from "./cards";
import { Fruit, getFruit } from "./fruit";
import { getPreferences } from "./preferences";
import { CLUB, COLOUR_SYMBOLS, DIAMOND, HEART, LEMON, SPADE } from "./shapes";

const SUITS: Readonly<Record<string, string>> = { H: HEART, D: DIAMOND, S: SPADE, C: CLUB };

const HATS: Readonly<Record<string, string>> = {
  J: "M-11-9q2-11 15-9l9-4-3 7 1 6z",
  Q: "M-9-10l-3-9q6 4 8 2l4-6 4 6q2 2 8-2l-3 9z",
  K: "M-11-9v-13l6 5 5-6 5 6 6-5v13z",
};

const SYMBOLS: Readonly<Record<string, string>> = {
  skip: "M-7-6l5 6-5 6M1-6l5 6-5 6",
  reverse: "M-6-3h8a4.5 4.5 0 010 9h-4M-3-7l-4 4 4 4",
};

const SOFT_INK = "#66582e";
const STAR = "M0-18l6 10 11 3-7 9 1 12-11-5-11 5 1-12-7-9 11-3z";

/** Renders `card`, or a card back if it is undefined. `small` draws only the face value. */
export function Card({ card, small }: { card?: string; small?: boolean }) {
  const fruit = getPreferences().fruit && card && getFruit(parseCard(card));
  const renderSide = () => {
    if (!card) return <Back />;
    if (fruit) return <FruitFace {...{ card, fruit, small }} />;
    return small ? <SmallFace card={card} /> : <Front card={card} />;
  };
  return (
    <svg
      class={`race-card ${card ? "" : "back"}`}
      viewBox="-20 -26 40 52"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {renderSide()}
    </svg>
  );
}

/** Renders each of `cards`. An undefined one is face down. */
export function Cards(props: { cards: readonly (string | undefined)[]; small?: boolean }) {
  return props.cards.map((card, index) => <Card key={index} card={card} small={props.small} />);
}

function Back() {
  return (
    <g fill="none" stroke="#fffdf6">
      <rect x="-16.5" y="-22.5" width="33" height="45" rx="3" />
      <circle r="11" fill="#ffd93b" stroke-width="2" />
      <path d="M-11 0h22M-5.5-9.5l11 19M5.5-9.5l-11 19" stroke-width="1.4" />
    </g>
  );
}

function Front({ card }: { card: string }) {
  const { face, suit } = parseCard(card);
  const colourSymbol = COLOUR_SYMBOLS[suit];
  if (!suit) return <WildFace face={face} />;
  if (!colourSymbol) return <SuitedFace face={face} suit={suit} />;
  const { shape, fill, ink } = colourSymbol;
  return (
    <>
      <rect x="-18" y="-24" width="36" height="48" rx="3.5" fill={fill} opacity="0.22" />
      <path class="outlined" d={shape} fill={fill} />
      <Face face={face} ink={ink} />
    </>
  );
}

/** The face and suit stay along the top, because hints and reviews refer to them. */
function FruitFace({ card, fruit, small }: { card: string; fruit: string; small?: boolean }) {
  if (small) return <Fruit name={fruit} transform="scale(1.1)" />;
  const { face, suit } = parseCard(card);
  const { shape = SUITS[suit], fill } = COLOUR_SYMBOLS[suit] ?? {};
  return (
    <>
      {fill && (
        <rect
          x="-19"
          y="-25"
          width="38"
          height="50"
          rx="4"
          fill="none"
          stroke={fill}
          stroke-width="3"
        />
      )}
      <g transform="translate(-12 -18) scale(.34)">
        <Face face={face} ink={SOFT_INK} />
      </g>
      <path d={shape} fill={fill ?? SOFT_INK} transform="translate(12 -18) scale(.2)" />
      <Fruit name={fruit} transform="translate(0 3.5) scale(.98)" />
    </>
  );
}

function Face({ face, ink }: { face: string; ink: string }) {
  const symbol = SYMBOLS[face];
  if (symbol) return <path d={symbol} fill="none" stroke={ink} stroke-width="3" />;
  const text = face.replace(/.*draw/, "+");
  return (
    <text y={text[1] ? 6.5 : 8} font-size={text[1] ? 18 : 23} fill={ink}>
      {text}
    </text>
  );
}

function SmallFace({ card }: { card: string }) {
  const { face } = parseCard(card);
  if (face === "wild") return <path d={STAR} fill="#7a3fb8" />;
  return (
    <g transform="scale(1.7)">
      <Face face={face} ink="#33290f" />
    </g>
  );
}

function SuitedFace({ face, suit }: { face: string; suit: string }) {
  const hat = HATS[face];
  return (
    <g fill={"HD".includes(suit) ? "#c62f3e" : "#27303f"}>
      <text x="-8" y="-7" font-size="20" letter-spacing="-1">
        {face}
      </text>
      <path d={SUITS[suit]} transform="translate(11 -14) scale(.42)" />
      {hat ? (
        <g class="outlined" transform="translate(0 13) scale(.7)">
          <path d={LEMON} fill="#ffd93b" />
          <path d={hat} />
          <path d="M-5-2v2M5-2v2M-5 5q5 4 10 0" fill="none" stroke-width="2" />
        </g>
      ) : (
        <path d={SUITS[suit]} transform="translate(0 10) scale(.8)" />
      )}
    </g>
  );
}

function WildFace({ face }: { face: string }) {
  return (
    <>
      {Object.values(COLOUR_SYMBOLS).map(({ shape, fill }, index) => (
        <path
          key={fill}
          d={shape}
          fill={fill}
          transform={`translate(${index % 2 ? 12 : -12} ${index < 2 ? -18 : 19}) scale(.27)`}
        />
      ))}
      <path class="outlined" d={STAR} fill={face === "wild" ? "#a56be0" : "#33290f"} />
      {face !== "wild" && (
        <g transform="scale(.8)">
          <Face face={face} ink="#fff" />
        </g>
      )}
    </>
  );
}

export function Snowflake() {
  return (
    <svg class="icon" viewBox="-12 -12 24 24" aria-hidden="true">
      {[0, 60, 120].map((angle) => (
        <path key={angle} d="M0-11v22M-3-9l3 3 3-3M-3 9l3-3 3 3" transform={`rotate(${angle})`} />
      ))}
    </svg>
  );
}
