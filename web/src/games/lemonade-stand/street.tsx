// The animation of one stand's day. Its final frame groups the customers by `VisitResult`.

import "./street.css";
import { useEffect } from "preact/hooks";
import { BROWN, box, LINE, type Shape, Shapes, WHITE, YELLOW } from "../../ui/drawing";
import type { Mood } from "../../ui/face";
import { useTranslate } from "../../ui/i18n";
import { useTimelineStep } from "../../ui/motion";
import { getSeatColour, PlayerTag } from "../../ui/player";
import { playSound } from "../../ui/sound";
import { formatCents, getProfit } from "./amounts";
import { Person, Vendor } from "./people";
import { Picture } from "./pictures";
import type { StandScene } from "./scene";
import { Backdrop } from "./sky";
import { Stall } from "./stall";
import { getSeatDecorations } from "./summer";
import type { Day, Sales } from "./types.generated";
import { createVisits, getStepTimes, type Visit, type VisitResult } from "./visits";

const RESULT_PICTURES = { bought: "cup", "put-off": "tag", "too-late": "spoiled" } as const;
const VISIT_RESULTS = Object.keys(RESULT_PICTURES) as VisitResult[];
const SOUNDS = { bought: "clink", "put-off": "huff", "too-late": "huff" } as const;
/** For each result, the first customer's final x coordinate and the offset to the next customer. */
const CROWD_POSITIONS = {
  bought: [306, -15],
  "put-off": [14, 17],
  "too-late": [190, -17],
} as const;
const CUSTOMERS_PER_ROW = 6;
const SIGN: Shape[] = [
  [BROWN, box(-1.5, -14, 3, 14, 1)],
  ["#ff9f6b", "M-11-27H7l7 7-7 7h-18z"],
  [LINE, "M-7-22H6M-7-18h9"],
];

export function getMood(day: Day, seat: number): Mood {
  const profits = day.sales.map(getProfit);
  const seatProfit = profits[seat] ?? 0;
  if (seatProfit <= 0) return seatProfit < 0 ? "sad" : "thinking";
  return seatProfit === Math.max(...profits) ? "delighted" : "happy";
}

interface Props {
  scene: StandScene;
  day: Day;
  sales: Sales;
  seat: number;
  finalFrameOnly?: boolean;
  audible?: boolean;
}

export function Street({ scene, day, sales, seat, finalFrameOnly, audible }: Props) {
  const t = useTranslate();
  const visits = createVisits(sales);
  const stepTimes = getStepTimes(visits);
  const stepCount = useTimelineStep(stepTimes, finalFrameOnly);
  const isClosed = stepCount === stepTimes.length;
  useEffect(() => {
    const visit = visits[stepCount - 1];
    if (audible && visit) playSound(SOUNDS[visit.result], visit.resultIndex);
  }, [stepCount]);
  const countCustomers = (result: VisitResult) =>
    visits
      .slice(0, stepCount)
      .reduce((sum, visit) => sum + (visit.result === result ? visit.customerCount : 0), 0);
  // Dollar cards that change the revenue apply when the stand closes.
  const revenue = isClosed ? sales.revenue : countCustomers("bought") * sales.paid_each;
  const info = scene.seats[seat];
  return (
    <figure class={`ls-street ${finalFrameOnly ? "ls-still" : ""}`}>
      <svg viewBox="0 0 320 200" aria-hidden="true">
        <Backdrop
          sky={day.weather.sky}
          previousSky={scene.view.ledger[day.number - 2]?.weather.sky}
        />
        {sales.plan.signs.map((coin, index) => (
          <g
            key={index}
            transform={`translate(${72 - index * 27} ${126 - index * 2}) scale(${0.7 + coin / 50})`}
          >
            <Shapes shapes={SIGN} />
          </g>
        ))}
        <g transform="translate(90 14)">
          <Stall
            decorations={getSeatDecorations(scene, seat)}
            revenue={revenue}
            colour={getSeatColour(seat)}
            price={sales.plan.price}
            cups={sales.cups - countCustomers("bought")}
            spoiled={isClosed}
          >
            <Vendor seat={seat} info={info} mood={isClosed ? getMood(day, seat) : "calm"} />
          </Stall>
        </g>
        {visits.map((visit, index) => (
          <Customer
            key={index}
            {...{ visit, sales }}
            variant={index + seat + day.number}
            hasDecided={index < stepCount}
          />
        ))}
      </svg>
      <figcaption>
        <PlayerTag seat={seat} info={info && { ...info, deadline: null }} />
        <b class="ls-jar">
          <Picture name="coins" />
          <span class="unseen">{t("stand-step-sales")}</span> {formatCents(revenue, t)}
        </b>
        <span class="ls-tallies">
          {VISIT_RESULTS.filter((result) => result === "bought" || countCustomers(result)).map(
            (result) => (
              <span key={result} data-fate={result}>
                <Picture name={RESULT_PICTURES[result]} />
                <b>{countCustomers(result)}</b>{" "}
                <span>{t(`stand-fate-${result}`, { count: countCustomers(result) })}</span>
              </span>
            ),
          )}
        </span>
      </figcaption>
    </figure>
  );
}

interface CustomerProps {
  visit: Visit;
  sales: Sales;
  variant: number;
  hasDecided: boolean;
}

function Customer({ visit, sales, variant, hasDecided }: CustomerProps) {
  const { result, resultIndex, startSeconds } = visit;
  const t = useTranslate();
  const [startX, stepX] = CROWD_POSITIONS[result];
  const row = Math.floor(resultIndex / CUSTOMERS_PER_ROW);
  const x = startX + stepX * ((resultIndex % CUSTOMERS_PER_ROW) + (row % 2) / 2);
  const y = Math.min((result === "too-late" ? 184 : 160) + row * 11, 198);
  return (
    <g
      class={`ls-customer ls-${result}`}
      style={{ "--at": `${startSeconds}s`, "--x": `${x}px`, "--y": `${y}px` }}
    >
      <g class="ls-stride">
        <Person variant={variant} sad={hasDecided && result !== "bought"} />
        {hasDecided && result === "bought" && <path d="M3-20h8l-1 10H4z" fill={YELLOW} />}
      </g>
      <g class="ls-thought">
        <path d="M-14-58h28q4 0 4 4v9q0 4-4 4H4l-4 4-4-4h-10q-4 0-4-4v-9q0-4 4-4z" fill={WHITE} />
        {result === "too-late" ? (
          <path d="M-5-55H5l-1.500 11h-7z" fill="none" stroke-dasharray="2 2.500" />
        ) : (
          <text y="-45">
            {formatCents(result === "bought" ? sales.paid_each : sales.plan.price, t)}
          </text>
        )}
        {result !== "bought" && <path d="M-13-43l26-13" stroke="#c62f3e" stroke-width="2" />}
      </g>
    </g>
  );
}
