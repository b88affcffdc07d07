// Formats the debrief's amounts and phrases.
import type { Stat } from "../../../api/wire.generated";
import type { Translate } from "../../../ui/i18n";
import { createPhraseFormatter } from "../../../ui/phrase";

export type Unit = Stat["unit"];

export function formatAmount(value: number, unit: Unit, t: Translate): string {
  if (unit === "percent") return (value / 100).toLocaleString(t.language, PERCENT_FORMAT);
  // Round money to whole cents, or it would be displayed as R$ 0,133.
  const precision = unit === "money" ? 1 : 10;
  const magnitude = Math.round(Math.abs(value) * precision) / precision;
  const text =
    unit === "money"
      ? t("coach-money", { amount: magnitude })
      : magnitude.toLocaleString(t.language);
  return value < 0 && magnitude ? `−${text}` : text;
}

const PERCENT_FORMAT = { style: "percent", maximumFractionDigits: 1 } as const;

/** Formats each detail whose name starts with `money_` as a possibly negative amount. */
export const formatPhrase = createPhraseFormatter(/^money_/, (amount, t) =>
  formatAmount(amount, "money", t),
);

export const computeMean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
