// The interface between a game and the pack editor: its decks, and the fields of a card. The
// backend validates the values, with the same code as for a pack file.
import type { ComponentChildren } from "preact";
import type { CardText, Translate } from "../../../ui/i18n";

export type FieldPath = readonly (string | number)[];

export interface FieldOption {
  value: string | number;
  label: string;
  picture?: ComponentChildren;
}

/** Converts a number that is stored in one unit and displayed in another. */
export interface Unit {
  toDisplay: (value: number) => number;
  toStored: (value: number) => number;
}

export type Field = { key: string; label: string } & (
  | { kind: "text" | "long-text" | "switch" }
  | { kind: "number"; signed?: boolean; unit?: Unit }
  | { kind: "choice" | "picture" | "several"; options: readonly FieldOption[] }
  | { kind: "group"; fields: readonly Field[] }
  /** `fresh` is a new entry's value. It makes the list resizable, by a button named `label`. */
  | {
      kind: "list";
      formatEntryLabel: (number: number) => string;
      fields: readonly Field[];
      fresh?: object;
    }
);

export interface Deck<Card = never> {
  key: string;
  label: string;
  fields: readonly Field[];
  title: (card: Card) => string;
  /** Renders `card` as it is printed, at `size`. */
  face: (card: Card) => ComponentChildren;
  size: readonly [number, number];
  /** Creates a new card. If it is undefined, cards cannot be added or removed. */
  fresh?: (cards: readonly Card[]) => Card;
  /** Describes the rule of `card`. The result is its `text` until the author writes one. */
  describeRule?: (card: Card) => string;
}

// biome-ignore lint/suspicious/noExplicitAny: each deck has its own card type.
export type AnyDeck = Deck<any>;

export type Decks = (t: Translate) => readonly AnyDeck[];

/** Returns the lowest positive multiple of `increment` that is not in `usedNumbers`. */
export function findUnusedNumber(usedNumbers: readonly number[], increment = 1): number {
  let number = increment;
  while (usedNumbers.includes(number)) number += increment;
  return number;
}

/** Labels each of `values` with the message `${prefix}-${value}`. */
export const createOptions = (values: readonly string[], prefix: string, t: Translate) =>
  values.map((value): FieldOption => ({ value, label: t(`${prefix}-${value}`) }));

export const getPackName = ({ name }: { name: CardText }, t: Translate) =>
  t.card(name) || t("packs-unnamed");
