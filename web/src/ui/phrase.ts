// Formats the backend's phrases whose details include amounts of money.
import type { Phrase } from "../api/wire.generated";
import type { Translate } from "./i18n";

/** Returns a formatter that applies `formatMoney` to each number whose name matches `pattern`. */
export const createPhraseFormatter =
  (pattern: RegExp, formatMoney: (amount: number, t: Translate) => string) =>
  ({ message, details }: Phrase, t: Translate): string => {
    const formattedDetails = Object.entries(details).map(([name, value]) => [
      name,
      typeof value === "number" && pattern.test(name) ? formatMoney(value, t) : value,
    ]);
    return t.phrase({ message, details: Object.fromEntries(formattedDetails) });
  };
