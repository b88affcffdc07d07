// Parsing and matching of card names: `10H` in Lemon; `red-7`, `green-skip` or `wild` in Limonada.

import type { Translate } from "../../ui/i18n";

export const PILE_SIZE = 4;

/** `suit` is a suit's letter or a colour, and is empty for a wild. */
export function parseCard(card: string): { face: string; suit: string } {
  if (card.startsWith("wild")) return { face: card, suit: "" };
  const [suit = "", face] = card.split("-");
  return face ? { face, suit } : { face: card.slice(0, -1), suit: card.slice(-1) };
}

export const getFace = (card: string) => parseCard(card).face;

/** Whether `card` can be in one set with all of `group`. Only wilds may be duplicates. */
export const fitsSet = (group: readonly string[], card: string) =>
  group.every(
    (other) => getFace(other) === getFace(card) && (other !== card || !parseCard(card).suit),
  );

export const isSet = (cards: readonly string[]) =>
  cards.length === PILE_SIZE && cards.every((card, index) => fitsSet(cards.slice(0, index), card));

export const isSwap = (move = "") => /^(drop|take)/.test(move);

export function formatCard(card: string, t: Translate): string {
  const { face, suit } = parseCard(card);
  if (!suit) return t(`card-${face}`);
  return t(suit.length === 1 ? "card-suited" : "card-coloured", { face, suit });
}

export const formatCards = (cards: readonly string[], t: Translate) =>
  t.list(cards.map((card) => formatCard(card, t)));

/** Returns `cards` without the first occurrence of `card`. */
export function removeCard(cards: readonly string[], card: string): string[] {
  const cardIndex = cards.indexOf(card);
  return cards.filter((_, index) => index !== cardIndex);
}
