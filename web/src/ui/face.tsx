// The bots' faces, one fruit for each level. They are decorative, so pair a mood with text.
import "./face.css";
import { disc } from "./drawing";

export type Mood = "calm" | "thinking" | "happy" | "delighted" | "surprised" | "sad";

interface Character {
  colour: string;
  head: string;
  /** Paths drawn over the face. The colour `none` gives an unfilled line. */
  accessories: readonly (readonly [colour: string, path: string])[];
}

const CHARACTERS: Record<string, Character> = {
  // A strawberry with a propeller.
  random: {
    colour: "#ff8a8a",
    head: "M24 46C10 43 4 30 6 21c2-10 34-10 36 0 2 9-4 22-18 25z",
    accessories: [
      ["#56b85c", "M12 14l6-4h12l6 4-7 1-5 3-5-3z"],
      ["#5cb3f0", "M24 10V5C10-1 10 10 24 5c14-5 14 6 0 0"],
    ],
  },
  // A young lime with a sprout.
  easy: {
    colour: "#b5e36b",
    head: disc(24, 29, 17),
    accessories: [["#56b85c", "M24 12V9C24 3 16 2 13 4c1 5 7 7 11 5 1-7 8-8 12-6-1 6-8 8-12 6"]],
  },
  // A lemon in a cap.
  medium: {
    colour: "#ffd93b",
    head: "M1 29l4-4c4-19 34-19 38 0l4 4-4 4c-5 17-33 17-38 0z",
    accessories: [
      ["#3f96e8", "M10 17C10 2 36 2 36 15l9 1v3z"],
      ["#fff", disc(23, 5, 2)],
    ],
  },
  // An orange in a bow tie.
  clever: {
    colour: "#ffab4d",
    head: disc(24, 26, 18),
    accessories: [
      ["#56b85c", "M23 9c1-7 9-8 14-6-2 6-8 9-14 6z"],
      ["#5cb3f0", "M15 41l18 7v-7l-18 7z"],
    ],
  },
  // A pear in a conjuror's hat.
  tricky: {
    colour: "#8fe0c8",
    head: "M24 46C4 46 3 30 10 22c4-5 4-11 14-11s10 6 14 11c7 8 6 24-14 24z",
    accessories: [
      ["#55596a", "M16 13L15 2h18l-1 11h7v4H9v-4z"],
      ["#ec5248", "M16 9h16v4H16z"],
    ],
  },
  // A blueberry in a headband.
  hard: {
    colour: "#93bcff",
    head: disc(24, 28, 18),
    accessories: [
      ["#55596a", "M18 11l-2-6 5 2 3-4 3 4 5-2-2 6z"],
      ["#ec5248", "M12 14h24l4 4 6-4v9l-6-3H8z"],
    ],
  },
  // A plum with spectacles and a mortarboard.
  expert: {
    colour: "#cba6f7",
    head: disc(24, 28, 18),
    accessories: [
      ["none", `${disc(16.5, 27, 6)}${disc(31.5, 27, 6)}M22.5 26h3`],
      ["#55596a", "M24 2l20 7-20 7L4 9zM40 11v8"],
    ],
  },
};

/** Used for bot levels that are specific to one game. */
const FALLBACK_CHARACTER: Character = {
  colour: "#d5dce6",
  head: "M13 13h22q7 0 7 7v18q0 7-7 7H13q-7 0-7-7V20q0-7 7-7z",
  accessories: [["#ec5248", `M24 13V8${disc(24, 5, 3)}`]],
};

const eyesPath = (x: number, y: number, r: number) => disc(16.5 + x, y, r) + disc(31.5 + x, y, r);
const SMILING_EYES = "M13.5 28q3-5 6 0M28.5 28q3-5 6 0";

/** The stroked path and the filled path of each mood. */
const MOODS: Record<Mood, readonly [lines: string, filled: string]> = {
  calm: ["M19 36q5 4 10 0", eyesPath(0, 27, 1.5)],
  thinking: ["M21 38l7-2", eyesPath(2, 25, 1.5)],
  happy: [`${SMILING_EYES}M17 35q7 7 14 0`, ""],
  delighted: [SMILING_EYES, "M17 34h14c-1 10-13 10-14 0z"],
  surprised: ["", eyesPath(0, 26.5, 2.4) + disc(24, 38, 2.6)],
  sad: ["M19 39q5-5 10 0M13 24l5-2M35 24l-5-2", eyesPath(0, 28, 1.5)],
};

interface Props {
  level: string;
  mood?: Mood;
  /** Overrides the level's colour, to distinguish two bots of the same level. */
  colour?: string;
}

/** Renders at 1em by 1em, and animates once whenever `mood` changes. */
export function Face({ level, mood = "calm", colour }: Props) {
  const character = CHARACTERS[level] ?? FALLBACK_CHARACTER;
  const [lines, filled] = MOODS[mood];
  return (
    <svg
      key={mood}
      class="face"
      data-mood={mood}
      width="1em"
      height="1em"
      viewBox="0 0 48 48"
      aria-hidden="true"
    >
      <path d={character.head} fill={colour ?? character.colour} />
      <path d={disc(11.5, 34, 2.4) + disc(36.5, 34, 2.4)} fill="#f4587066" stroke="none" />
      <path d={lines} fill="none" />
      <path d={filled} fill="currentColor" />
      {character.accessories.map(([fill, path]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </svg>
  );
}
