// The game's scene types and their shared accessors.

import type { Translate } from "../../ui/i18n";
import type { OutcomeProps, Scene, TableProps } from "../contract";
import type { ChallengeCard, DealsPack, DealsView, GameEvent, Shop } from "./types.generated";

export type DealsScene = Scene<DealsView, GameEvent, DealsPack>;
export type DealsTableProps = TableProps<DealsView, GameEvent, DealsPack>;
export type DealsOutcomeProps = OutcomeProps<DealsView, GameEvent, DealsPack>;

export const formatMoney = (amount: number, t: Translate) =>
  t(amount < 0 ? "deals-money-lost" : "deals-money", { amount: Math.abs(amount) });

export const formatSignedMoney = (amount: number, t: Translate) =>
  amount > 0 ? t("deals-money-gained", { amount }) : formatMoney(amount, t);

export const findProduct = (pack: DealsPack, product: number) =>
  pack.product.find(({ number }) => number === product);

export const getProductName = (pack: DealsPack, product: number, t: Translate) =>
  t.card(findProduct(pack, product)?.name ?? "");

/** Includes the product's number, which alone determines its rank. */
export const formatProductLabel = (pack: DealsPack, product: number, t: Translate) =>
  t("deals-product", { name: getProductName(pack, product, t), number: product });

export const findChallenge = (pack: DealsPack, card: number | undefined) =>
  pack.challenge.find(({ number }) => number === card);

export const getChallengeKind = ({ tax, amount }: ChallengeCard) =>
  tax ? "tax" : amount < 0 ? "expense" : "earning";

export const getOwnShop = ({ view, seat }: DealsScene): Shop | undefined => view.shops[seat ?? -1];

export const getLatestAuctionEvents = (events: DealsScene["events"]) =>
  events.slice(events.map(({ type }) => type).lastIndexOf("products-shown"));

export const getAuctionBids = ({ events }: DealsScene) =>
  getLatestAuctionEvents(events).filter((event) => event.type === "bid-made");

/** Returns the seat that the latest bid displaced from first rank, if any. */
export function findOutbidSeat(scene: DealsScene): number | undefined {
  const [highestBid, secondBid] = scene.view.leading;
  const latestBid = getAuctionBids(scene).at(-1);
  return highestBid && highestBid.seat === latestBid?.seat ? secondBid?.seat : undefined;
}

export const getUnsoldProducts = ({ notes }: Shop) =>
  notes.flatMap(({ product, check }) => (check === null ? [product] : [])).sort((a, b) => a - b);

/** Totals the shop's notes. `profit` counts only sold products. */
export function computeTotals({ notes }: Shop) {
  const totals = { paid: 0, sales: 0, profit: 0 };
  for (const { price, check } of notes) {
    totals.paid += price;
    totals.sales += check ?? 0;
    totals.profit += check === null ? 0 : check - price;
  }
  return totals;
}

export const getTotalMoney = (shop: Shop) => shop.cash + computeTotals(shop).sales;

/** Returns the numeric arguments of the `moves` that start with `verb`, in ascending order. */
export const getMoveArguments = (moves: readonly string[], verb: string) =>
  moves.flatMap((move) => (move.startsWith(`${verb} `) ? [Number(move.split(" ")[1])] : []));
