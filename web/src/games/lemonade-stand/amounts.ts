// Formatting of money and weather.

import type { Translate } from "../../ui/i18n";
import type { Row, Sales } from "./types.generated";

const FAHRENHEIT_REGIONS = "US AS GU MP PR VI BS BZ FM KY LR MH PW".split(" ");

function detectFahrenheitLocale(): boolean {
  try {
    return FAHRENHEIT_REGIONS.includes(new Intl.Locale(navigator.language).maximize().region ?? "");
  } catch {
    // Some browsers report a tag that is not a valid locale.
    return false;
  }
}

export const usesFahrenheit = detectFahrenheitLocale();

export const toCelsius = (degrees: number) => Math.round(((degrees - 32) * 5) / 9) || 0;

export const formatTemperature = ({ temp_f }: Row, t: Translate) =>
  usesFahrenheit
    ? t("stand-fahrenheit", { degrees: temp_f })
    : t("stand-celsius", { degrees: toCelsius(temp_f) });

export const formatCents = (amount: number, t: Translate) => t("stand-cents", { cents: amount });

export const formatDollars = (amount: number, t: Translate) =>
  t("stand-dollars", {
    dollars: Math.floor(amount / 100),
    cents: String(amount % 100).padStart(2, "0"),
  });

export const getProfit = ({ revenue, cost }: Sales) => revenue - cost;

export const getSignSymbol = (amount: number) => (amount < 0 ? "−" : "+");

export const formatSignedCents = (amount: number, t: Translate) =>
  (amount ? getSignSymbol(amount) : "") + formatCents(Math.abs(amount), t);

export const formatWeather = (row: Row, t: Translate) =>
  t("stand-weather", {
    sky: t(`stand-sky-${row.sky}`),
    temperature: formatTemperature(row, t),
    customers: row.customers,
    demand: row.demand,
  });
