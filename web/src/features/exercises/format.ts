// Formats the amounts, phrases and taxes in exercises.
import type { SumLine, Tax } from "../../api/wire.generated";
import type { Translate } from "../../ui/i18n";
import { createPhraseFormatter } from "../../ui/phrase";

export const formatMoney = (amount: number, t: Translate) => t("sums-money", { amount });

const NUMBER_PATTERN = /\d+(?:[.,]\d+)*/;

/** Returns the text around an amount, and whether amounts are displayed in hundredths. */
export function getMoneyFormat(t: Translate) {
  const sample = formatMoney(1, t);
  const [prefix, suffix] = sample.split(NUMBER_PATTERN);
  return { prefix, suffix, usesHundredths: sample.match(NUMBER_PATTERN)?.[0] !== "1" };
}

export const formatExercisePhrase = createPhraseFormatter(/^(amount|other)$/, formatMoney);

type LineFormat = Pick<SumLine, "money" | "signed">;

export function formatLineValue(value: number, line: LineFormat, t: Translate): string {
  const sign = value < 0 ? "−" : line.signed ? "+" : "";
  return sign + (line.money ? formatMoney(Math.abs(value), t) : Math.abs(value));
}

export const formatTax = (tax: Tax | null, t: Translate) =>
  tax
    ? t(`sums-tax-${tax.on}`, { rate: tax.on === "items" ? formatMoney(tax.rate, t) : tax.rate })
    : t("sums-tax-none");
