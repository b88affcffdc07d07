// The guided game's tips. Each depends only on the current view and legal moves.

import { type DealsTableProps, getOwnShop } from "./scene";

/** The control that a tip highlights. */
export type GuideTarget = "bills" | "bid" | "pass" | "hand" | null;

const SALE_TIPS = ["first-sale", "close-checks", "wide-checks"];

export function getTip(table: DealsTableProps): [tip: string, target: GuideTarget] | null {
  const { view, moves } = table;
  const shop = getOwnShop(table);
  if (!shop) return null;
  if (view.phase === "selling") {
    if (moves.length === 0) return shop.sealed ? ["sealed", null] : null;
    return [moves.length === 1 ? "last-sale" : (SALE_TIPS[view.round - 1] ?? "first-sale"), "hand"];
  }
  if (shop.cash === 0) return ["broke", null];
  if (moves.length === 0) return [shop.bid && !shop.bidding ? "passed" : "watch", null];
  if (view.round === view.rounds) return ["last-auction", "bills"];
  if (shop.bid) return view.round === 2 ? ["save", "pass"] : ["raise", "bid"];
  if (view.round === 1) return ["first-bid", "bills"];
  return view.round === 2 ? ["close-products", "bid"] : ["aim", null];
}
