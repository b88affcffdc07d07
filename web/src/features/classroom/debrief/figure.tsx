// Draws a debrief figure with Observable Plot.
import * as Plot from "@observablehq/plot";
import type { Figure, Point } from "../../../api/wire.generated";
import { Chart, type TableData } from "../../../ui/chart";
import { type Translate, useTranslate } from "../../../ui/i18n";
import { range } from "../../../ui/range";
import { drawSeries, getColour, type PupilNames } from "./figure-marks";
import { computeMean, formatAmount, formatPhrase, type Unit } from "./format";

export function FigureChart({ figure, names }: { figure: Figure; names: PupilNames }) {
  const t = useTranslate();
  const series = figure.series.filter(({ points }) => points.length);
  return (
    <Chart
      title={formatPhrase(figure.title, t)}
      legend={series.map((item) => ({
        label: formatPhrase(item.label, t),
        colour: getColour(item),
      }))}
      getPlotOptions={(width) => buildPlotOptions({ ...figure, series }, width, names, t)}
      {...buildDataTable(figure, t)}
    />
  );
}

function buildPlotOptions(figure: Figure, width: number, names: PupilNames, t: Translate) {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const { categories, series } = figure;
  const points = series.flatMap((item) => item.points);
  const categoryLabels = categories.map((category) => formatPhrase(category, t));
  // The tabs may wrap to two rows, and the legend must still fit in the viewport.
  const chartTop = document.querySelector<HTMLElement>(".debrief-screen")?.offsetTop ?? 0;
  const height = Math.max(14 * rem, Math.min(innerHeight - chartTop - 14.2 * rem, 26 * rem));
  const createIntegerTickFormatter = (unit: Unit) => (value: number) =>
    value % 1 ? "" : formatAmount(value, unit, t);
  const xAxis = categoryLabels.length
    ? Plot.axisX(range(categories.length), {
        text: (index: number) => categoryLabels[index],
        tickSize: 0,
        tickPadding: 0.5 * rem,
        lineWidth: Math.max((width - 5 * rem) / categoryLabels.length / rem, 4),
        fontSize: Math.min(0.95 * rem, (width - 5 * rem) / categoryLabels.length / 4),
        label: null,
      })
    : Plot.axisX({
        tickFormat: createIntegerTickFormatter(figure.x_unit),
        tickSpacing: 6 * rem,
        labelAnchor: "center",
      });
  const hasNegativeX = figure.x !== null && points.some(({ x }) => x < 0);
  return {
    height,
    marginTop: 2.2 * rem,
    marginRight: (categoryLabels.length ? 0.5 : 2) * rem,
    marginBottom: 3 * rem,
    marginLeft: 4 * rem,
    r: { type: "identity" },
    x: categoryLabels.length
      ? { type: "linear", domain: [-0.5, categoryLabels.length - 0.5] }
      : { label: figure.x && formatPhrase(figure.x, t), nice: true, inset: rem },
    y: {
      label: formatPhrase(figure.y, t),
      labelArrow: false,
      domain: getYDomain(points),
      grid: true,
      ticks: 4,
      tickSize: 0,
      tickFormat: createIntegerTickFormatter(figure.unit),
      insetTop: 0.8 * rem,
      insetBottom: series.some(({ mark }) => mark === "bars") ? 0 : 0.6 * rem,
    },
    marks: [
      xAxis,
      Plot.ruleY([0], { strokeOpacity: 0.5 }),
      hasNegativeX ? Plot.ruleX([0], { strokeOpacity: 0.5 }) : null,
      ...series.map((item) => drawSeries(item, { figure, width, rem, names, t })),
    ],
  } satisfies Plot.PlotOptions;
}

function getYDomain(points: readonly Point[]): [number, number] {
  const ys = points.flatMap(({ y, top }) => [y, top ?? y]);
  const [low, high] = [Math.min(0, ...ys), Math.max(0, ...ys)];
  return [low, low === high ? 1 : high];
}

/** Returns a row for each category, averaging its dots, or for each point if `x` is numeric. */
function buildDataTable(figure: Figure, t: Translate): TableData {
  const { categories, series, unit, x, x_unit, y } = figure;
  if (x) {
    const rows = series.flatMap(({ label, points }) =>
      points.map((point) => [
        formatPhrase(label, t) + (point.count > 1 ? ` × ${point.count}` : ""),
        formatAmount(point.x, x_unit, t),
        formatAmount(point.y, unit, t),
      ]),
    );
    return { columns: [t("debrief-the-class"), formatPhrase(x, t), formatPhrase(y, t)], rows };
  }
  const formatCell = (points: Point[]) => {
    const [firstPoint] = points;
    if (!firstPoint) return "";
    if (firstPoint.top !== null)
      return `${formatAmount(firstPoint.y, unit, t)}–${formatAmount(firstPoint.top, unit, t)}`;
    const values = points.flatMap((point) => Array(point.count).fill(point.y));
    return formatAmount(computeMean(values), unit, t);
  };
  return {
    columns: [formatPhrase(y, t), ...series.map(({ label }) => formatPhrase(label, t))],
    rows: categories.map((category, index) => [
      formatPhrase(category, t),
      ...series.map(({ points }) => formatCell(points.filter((point) => point.x === index))),
    ]),
  };
}
