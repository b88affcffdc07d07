// The charts of a money game's review.
import { barX, text, tickX } from "@observablehq/plot";
import { useAsync } from "../../../api/hooks";
import type { MoneyReview } from "../../../api/wire.generated";
import { Chart } from "../../../ui/chart";
import { useTranslate } from "../../../ui/i18n";
import type { ReviewContext } from "../../contract";
import { fetchPosition } from "./position";
import { buildSeatLegend, buildSeatLines } from "./seat-lines";

const COLOURS = { luck: "#3f8fc9", choices: "#e08a00" };

interface Props {
  review: MoneyReview;
  context: ReviewContext;
  formatMoney: (amount: number) => string;
}

export function formatSigned(amount: number, formatMoney: Props["formatMoney"]): string {
  const magnitude = Math.round(Math.abs(amount));
  return `${magnitude ? (amount > 0 ? "+" : "−") : ""}${formatMoney(magnitude)}`;
}

/** Returns each seat's balance at the start and after each round, or undefined while loading. */
function useBalances({ seats }: MoneyReview, context: ReviewContext): number[][] | undefined {
  const getEarnings = context.module.coaching?.getRoundEarnings;
  const load = async () => {
    if (!getEarnings) return seats.map(({ history }) => history);
    const moveCount = seats.reduce((count, { decisions }) => count + decisions.length, 0);
    const { events } = await fetchPosition(context, moveCount);
    return seats.map(({ history: [start = 0] }, seat) => {
      const balances = [start];
      for (const amount of getEarnings(events, seat))
        balances.push((balances.at(-1) ?? 0) + amount);
      return balances;
    });
  };
  return useAsync(load, []).data;
}

export function MoneyChart({ review, context, formatMoney }: Props) {
  const t = useTranslate();
  const { names, steps } = review;
  const balances = useBalances(review, context);
  if (!balances) return null;
  const labels = steps.slice(0, balances[0]?.length).map(t.phrase);
  const lastIndex = labels.length - 1;
  const points = balances.map((amounts) => [...amounts.entries()]);
  const getTicks = (width: number) => {
    const interval = Math.ceil(lastIndex / Math.floor(width / 110)) || 1;
    return [...labels.keys()].filter((step) => (lastIndex - step) % interval === 0);
  };
  return (
    <Chart
      title={t("review-money")}
      note={t.has("coach-money-note") ? t("coach-money-note") : undefined}
      legend={buildSeatLegend(names)}
      columns={[t("review-when"), ...names]}
      rows={labels.map((label, step) => [
        label,
        ...balances.map((amounts) => formatMoney(amounts[step] ?? 0)),
      ])}
      getPlotOptions={(width) => ({
        height: 230,
        marginLeft: 50,
        marginRight: 24,
        x: { label: null, ticks: getTicks(width), tickFormat: (step: number) => labels[step] },
        y: { label: null, grid: true, nice: true, ticks: 5, tickSize: 0, tickFormat: formatMoney },
        marks: buildSeatLines(points, context.seat),
      })}
    />
  );
}

export function BalanceChart({ review: { names, headlines }, context, formatMoney }: Props) {
  const t = useTranslate();
  const bars = headlines.flatMap(({ luck, choices }, seat) => [
    { row: `${seat} luck`, amount: luck, colour: COLOURS.luck },
    { row: `${seat} choices`, amount: choices, colour: COLOURS.choices },
  ]);
  const amounts = [0, 1, ...bars.map(({ amount }) => amount)];
  const formatLabel = (bar: (typeof bars)[number]) => formatSigned(bar.amount, formatMoney);
  const gains = bars.filter(({ amount }) => amount >= 0.5);
  const losses = bars.filter((bar) => !gains.includes(bar));
  const buildNameLabel = (seat: number) =>
    text([names[seat]], {
      y: () => `${seat} name`,
      frameAnchor: "left",
      dx: -52,
      dy: 2,
      fontSize: 14,
      fontWeight: seat === context.seat ? 700 : 400,
      lineWidth: 18,
      textOverflow: "ellipsis",
    });
  return (
    <Chart
      title={t("review-balance")}
      legend={Object.entries(COLOURS).map(([term, colour]) => ({
        label: t(`review-${term}`),
        colour,
      }))}
      columns={[t("review-player"), t("review-luck"), t("review-choices")]}
      rows={headlines.map(({ luck, choices }, seat) => [
        names[seat] ?? "",
        formatSigned(luck, formatMoney),
        formatSigned(choices, formatMoney),
      ])}
      getPlotOptions={() => ({
        height: 68 * names.length,
        margin: 0,
        marginLeft: 52,
        marginRight: 52,
        x: { axis: null, domain: [Math.min(...amounts), Math.max(...amounts)] },
        y: {
          axis: null,
          domain: names.flatMap((_, seat) =>
            ["gap", "name", "luck", "choices"].map((row) => `${seat} ${row}`),
          ),
        },
        color: { type: "identity" },
        marks: [
          barX(bars, { x: "amount", y: "row", fill: "colour", rx: 4 }),
          tickX(bars, { x: () => 0, y: "row" }),
          text(gains, { x: "amount", y: "row", text: formatLabel, textAnchor: "start", dx: 4 }),
          text(losses, { x: "amount", y: "row", text: formatLabel, textAnchor: "end", dx: -4 }),
          ...names.map((_, seat) => buildNameLabel(seat)),
        ],
      })}
    />
  );
}
