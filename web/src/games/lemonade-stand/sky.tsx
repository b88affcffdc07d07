// The sky and ground behind a stand, in a 320 by 200 view box.

import { disc, YELLOW } from "../../ui/drawing";
import { range } from "../../ui/range";
import { CLOUD } from "./pictures";
import type { Row } from "./types.generated";

type Sky = Row["sky"];

const SKY_COLOURS = { sunny: "#8fd3ff", hazy: "#f3e6c2", cloudy: "#c3ced9", rain: "#8fa1b5" };
const DAWN_COLOUR = "#ffc9a8";
const RAYS = "M0-22v-8M0 22v8M-22 0h-8M22 0h8M16 16l5 5M-16 16l-5 5M16-16l5-5M-16-16l-5-5";
const RAIN = range(60)
  .map(
    (index) =>
      `M${(index % 12) * 28 + Math.floor(index / 12) * 9} ${Math.floor(index / 12) * 50 - 50 + ((index * 17) % 40)}l-2 9`,
  )
  .join("");

/** The sky's colour transitions from `previousSky`, or from dawn if that is undefined. */
export function Backdrop({ sky, previousSky }: { sky: Sky; previousSky?: Sky }) {
  const isOvercast = sky === "cloudy" || sky === "rain";
  return (
    <>
      <path
        class="ls-heavens"
        d="M0 0h320v200H0z"
        stroke="none"
        style={{
          fill: SKY_COLOURS[sky],
          "--before": previousSky ? SKY_COLOURS[previousSky] : DAWN_COLOUR,
        }}
      />
      {!isOvercast && (
        <g transform="translate(278 38)">
          <g class="ls-sun">
            {sky === "sunny" && <path d={RAYS} stroke="#e07b00" stroke-width="3" />}
            <path d={disc(0, 0, 16)} fill={sky === "sunny" ? YELLOW : "#ffe58a"} />
          </g>
        </g>
      )}
      <g class="ls-clouds" fill={sky === "rain" ? "#6d7f94" : "#f4f7fa"} stroke-width="0.6">
        {sky === "hazy" && (
          <path d="M232 42h62M254 54h58M12 34h64M30 48h56" stroke="#fffc" stroke-width="8" />
        )}
        {isOvercast &&
          ["10 2", "238 -2", "200 -18", "58 -16"].map((position) => (
            <path key={position} d={CLOUD} transform={`translate(${position}) scale(2.2)`} />
          ))}
      </g>
      <path
        d="M0 118q60-26 130-6t190-4v92H0z"
        fill={isOvercast ? "#86b884" : "#93d37f"}
        stroke="none"
      />
      <path d="M0 146h320v54H0z" fill={isOvercast ? "#d9d3c0" : "#f4e3b7"} stroke="none" />
      {sky === "rain" && <path class="ls-rain" d={RAIN} stroke="#2569ad" />}
    </>
  );
}
