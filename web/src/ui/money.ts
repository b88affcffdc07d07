// Currency symbol substitution. Catalogs and cards use a game's native symbols (A$12, 25¢, $1.25),
// and `Translate` replaces them with the active symbol. Code never writes a symbol.

import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import { StoredSignal } from "../platform/stored-signal";

/** This device's preference: "" for each game's native symbols, or null if unset. */
export const preferredSymbol = new StoredSignal("money", v.nullable(v.string()), null);
/** The symbol of the latest table or class, so that a pupil's review matches the lesson. */
const lastRoomSymbol = new StoredSignal("money-met", v.string(), "");
const roomSymbol = signal<string | null>(null);

export const MAX_SYMBOL_LENGTH = 4;

export const isSymbol = (text: unknown): text is string =>
  typeof text === "string" && text.length <= MAX_SYMBOL_LENGTH && /^[\p{L}\p{S}./]*$/u.test(text);

export const activeSymbol = computed(
  () => roomSymbol.value ?? preferredSymbol.value ?? lastRoomSymbol.value,
);

let isSubstitutionDisabled = false;
const getDisplaySymbol = () => (isSubstitutionDisabled ? "" : activeSymbol.value);

/** Call `format` without substitution, for stored text that must work with any later symbol. */
export function withNativeSymbols(format: () => string): string {
  isSubstitutionDisabled = true;
  try {
    return format();
  } finally {
    isSubstitutionDisabled = false;
  }
}

/** Use a room's `symbol` while mounted. If the room has none, the device's preference applies. */
export function useRoomSymbol(symbol: string | null | undefined): void {
  useLayoutEffect(() => {
    if (typeof symbol !== "string") return;
    roomSymbol.value = symbol;
    lastRoomSymbol.set(symbol);
    return () => {
      roomSymbol.value = null;
    };
  }, [symbol]);
}

// Unicode noncharacters replace a catalog's symbols, so that symbols in names are unaffected.
const [UNIT_PLACEHOLDER, CENT_PLACEHOLDER] = ["\ufdd0", "\ufdd1"];
const NUMBER = String.raw`\d+(?:[.,]\d+)*`;
const AMOUNT = new RegExp(
  `${UNIT_PLACEHOLDER}(?:([-−]?)(${NUMBER}))?|(${NUMBER})?${CENT_PLACEHOLDER}`,
  "g",
);

export function insertSymbolPlaceholders(text: string): string {
  if (!getDisplaySymbol()) return text;
  const template = text
    .replace(/([A-Za-z]*)\$/g, (sign, letters) => (/^A?$/.test(letters) ? UNIT_PLACEHOLDER : sign))
    .replaceAll("¢", CENT_PLACEHOLDER);
  // With any symbol but "$", the word "dollar" becomes one unit: "an R$1 card".
  const dollar = /\b(?:a|um|un) d[oó]ll?ar\b(?! card)|\bd[oó]ll?ar\b/gi;
  return getDisplaySymbol() === "$" ? template : template.replace(dollar, `${UNIT_PLACEHOLDER}1`);
}

/** In every supported language, a separator before three digits is a thousands separator. */
const parseNumber = (text: string) =>
  Number(text.replace(/[.,](?=\d{3}(?!\d))/g, "").replace(",", "."));

/** `getCentsLabel` supplies the text for a ¢ without a number, as in a column heading. */
export function replaceSymbolPlaceholders(
  template: string,
  language: string,
  getCentsLabel: () => string,
): string {
  const symbol = getDisplaySymbol();
  if (!symbol) return template;
  const gap = language === "pt-BR" || /\p{L}$/u.test(symbol) ? "\u00a0" : "";
  const formatAmount = (amount: number, decimals: number) => {
    const digits = amount.toLocaleString(language, { minimumFractionDigits: decimals });
    return language === "es" && symbol === "€" ? `${digits}\u00a0€` : symbol + gap + digits;
  };
  return template.replace(AMOUNT, (sign, minus, units, cents) => {
    if (units) return minus + formatAmount(parseNumber(units), /[.,]\d\d?$/.test(units) ? 2 : 0);
    if (cents) return formatAmount(parseNumber(cents) / 100, 2);
    return sign === UNIT_PLACEHOLDER ? symbol : getCentsLabel();
  });
}
