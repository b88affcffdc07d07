// Converts marks between points (0 to `MAX_POINTS`) and text on the teacher's scale.
import type { Gradebook } from "../../../api/wire.generated";

export type Scale = Gradebook["scale"];

export const MAX_MARK: Record<Scale, number> = { ten: 10, percent: 100 };
const MAX_POINTS = 1000;

export function formatMark(points: number | null, scale: Scale, language: string): string {
  if (points === null) return "";
  const minimumFractionDigits = scale === "ten" ? 1 : 0;
  return ((points * MAX_MARK[scale]) / MAX_POINTS).toLocaleString(language, {
    minimumFractionDigits,
  });
}

const NUMBER_PATTERN = String.raw`(\d+(?:[.,]\d*)?|[.,]\d+)`;
const MARK_PATTERN = new RegExp(`^${NUMBER_PATTERN}(?:(%)|/${NUMBER_PATTERN})?$`);
const parseDecimal = (text: string) => Number(text.replace(",", "."));

/** Parses 7.5, 7,5, 75% or 3/4. Returns null if `input` is empty, and undefined if invalid. */
export function parseMark(input: string, scale: Scale): number | null | undefined {
  const text = input.replace(/\s/g, "");
  if (!text) return null;
  const [, numerator, percent, denominator] = MARK_PATTERN.exec(text) ?? [];
  const maxMark = percent ? 100 : denominator ? parseDecimal(denominator) : MAX_MARK[scale];
  if (!numerator || !maxMark || parseDecimal(numerator) > maxMark) return undefined;
  return Math.round((parseDecimal(numerator) / maxMark) * MAX_POINTS);
}
