// Converts each type of series in a debrief figure to Observable Plot marks.
import * as Plot from "@observablehq/plot";
import type { Figure, Point, Series } from "../../../api/wire.generated";
import type { Translate } from "../../../ui/i18n";
import { formatAmount } from "./format";

/** Pupils' names by id. It is empty while names are hidden. */
export type PupilNames = ReadonlyMap<number | null, string>;

export interface PlotContext {
  figure: Figure;
  /** The chart's width and the root font size, in pixels. */
  width: number;
  rem: number;
  names: PupilNames;
  t: Translate;
}

const CHANNELS = { x: "x", y: "y" };

export const getColour = ({ tone, mark }: Series) => `var(--tone-${mark === "band" ? mark : tone})`;

export const drawSeries = (series: Series, context: PlotContext): Plot.Markish =>
  ({ band: drawBand, line: drawLine, dots: drawDots, bars: drawBars })[series.mark](
    series,
    context,
  );

function drawBand(series: Series, { rem }: PlotContext) {
  const xBounds = { x1: ({ x }: Point) => x - 0.36, x2: ({ x }: Point) => x + 0.36 };
  const style = { fill: getColour(series), insetTop: -0.3 * rem, insetBottom: -0.3 * rem };
  return Plot.rect(series.points, { ...xBounds, y1: "y", y2: "top", ...style, r: 0.4 * rem });
}

function drawLine(series: Series, { figure, rem }: PlotContext) {
  const { points, tone } = series;
  const stroke = getColour(series);
  const hasCategories = figure.categories.length > 0;
  const dashes = tone === "plain" && { strokeDasharray: `${0.4 * rem}`, strokeLinecap: "butt" };
  // The actual values get a wider line and rings, to stay visible under overlapping lines.
  const isWide = dashes && hasCategories;
  const ring = { stroke, strokeWidth: 0.15 * rem, r: 0.6 * rem };
  const dot = isWide ? ring : { fill: stroke, r: 0.22 * rem };
  const strokeWidth = (isWide ? 0.42 : 0.17) * rem;
  return [
    Plot.line(points, { ...CHANNELS, stroke, strokeWidth, ...dashes }),
    points.length !== 2 || hasCategories ? Plot.dot(points, { ...CHANNELS, ...dot }) : null,
  ];
}

/** A dot's area is proportional to its `count`. */
function drawDots(series: Series, { figure, rem, names }: PlotContext) {
  const counts = figure.series.flatMap(({ points }) => points.map(({ count }) => count));
  const unitRadius = Math.min(0.42 * rem, (1.05 * rem) / Math.sqrt(Math.max(...counts)));
  const r = ({ count }: Point) => Math.max(unitRadius * Math.sqrt(count), 0.2 * rem);
  const text = ({ pupil }: Point) => names.get(pupil);
  const outlined = { ...CHANNELS, stroke: "var(--panel)" };
  const label = { text, dy: -rem, fill: "var(--text)", lineWidth: 9 };
  return [
    Plot.dot(series.points, { ...outlined, r, fill: getColour(series), fillOpacity: 0.8 }),
    Plot.text(series.points.filter(text), { ...outlined, ...label, textOverflow: "ellipsis" }),
  ];
}

function drawBars(series: Series, { figure, width, rem, t }: PlotContext) {
  const barSeries = figure.series.filter(({ mark }) => mark === "bars");
  const thickness = Math.min(0.8 / barSeries.length, 0.5);
  const offset = (barSeries.indexOf(series) - (barSeries.length - 1) / 2) * thickness;
  const x = (point: Point) => point.x + offset;
  const x1 = (point: Point) => x(point) - thickness / 2;
  const x2 = (point: Point) => x(point) + thickness / 2;
  const text = ({ y }: Point) => formatAmount(y, figure.unit, t);
  const style = { fill: getColour(series), inset: 1, ry2: 0.25 * rem };
  const hasRoomForLabels = (thickness * width) / figure.categories.length > 2 * rem;
  return [
    Plot.rect(series.points, { x1, x2, y1: 0, y2: "y", ...style }),
    hasRoomForLabels ? Plot.text(series.points, { x, y: "y", text, dy: -0.6 * rem }) : null,
  ];
}
