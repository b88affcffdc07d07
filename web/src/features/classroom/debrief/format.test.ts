import { expect, test } from "vitest";
import type { Phrase } from "../../../api/wire.generated";
import type { Translate } from "../../../ui/i18n";
import { formatExercisePhrase } from "../../exercises/format";
import { formatAmount, formatPhrase } from "./format";

const t = Object.assign((_id: string, { amount }: { amount: number }) => `${amount}¢`, {
  language: "en",
  phrase: ({ details }: Phrase) => Object.values(details).join(" "),
}) as unknown as Translate;

test.each([
  [13.3, "money", "13¢"],
  [-4, "money", "−4¢"],
  [-0.4, "money", "0¢"],
  [2.46, "count", "2.5"],
  [12.34, "percent", "12.3%"],
] as const)("formatAmount formats %d as %s", (value, unit, expected) => {
  expect(formatAmount(value, unit, t)).toBe(expected);
});

test("a debrief and an exercise each format only their own money details", () => {
  const phrase = { message: "example", details: { money_lost: -3, amount: 5, other: "cups" } };
  expect(formatPhrase(phrase, t)).toBe("−3¢ 5 cups");
  expect(formatExercisePhrase(phrase, t)).toBe("-3 5¢ cups");
});
