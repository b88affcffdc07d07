// The interface between a game and the print page. A game supplies pieces, and no page layout.
import type { ComponentChildren } from "preact";
import type { Translate } from "../../../ui/i18n";

export const PARTS = ["rules", "cards", "money", "notes", "slips"] as const;
export type Part = (typeof PARTS)[number];

/** Width and height in millimetres. At most 178 by 246, which fits both A4 and Letter. */
export type Size = readonly [number, number];

export const CARD: Size = [59, 82];
export const SMALL_CARD: Size = [44.5, 61.5];
export const HALF_PAGE: Size = [178, 123];
export const WHOLE_PAGE: Size = [178, 246];

/** Pieces that share a size and a back. Inside a piece, 1em is 4 mm. */
export interface Pieces {
  part: Part;
  size: Size;
  faces: ComponentChildren[];
  /** The back that identifies the deck, for cards that are played face down. */
  back?: { name: string; picture: ComponentChildren };
}

export interface PrintOrder<Pack> {
  game: string;
  pack: Pack;
  players: number;
  /** Every option of the game, from the URL or else its default. */
  options: Readonly<Record<string, number | string | boolean>>;
  /** Print one reusable slip for each team, instead of one for each round. */
  reuse: boolean;
  t: Translate;
}

export type Paper<Pack> = (order: PrintOrder<Pack>) => Pieces[];

export const generateItems = <Item>(count: number, createItem: (number: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => createItem(index + 1));

/** Returns the print page's path, omitting slips: only lessons use them, and they waste paper. */
export function getPrintPath(game: string, pack?: unknown): string {
  const parts = PARTS.filter((part) => part !== "slips");
  return `print/${game}?only=${parts}${pack ? `&pack=${pack}` : ""}`;
}
