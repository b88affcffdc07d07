// The compact view of a puzzle's position.

import { useTranslate } from "../../ui/i18n";
import { Strip } from "../../ui/strip";
import { Cards, TableCards } from "./coaching";
import { Bills } from "./pieces";
import { type DealsScene, formatMoney, formatProductLabel, getUnsoldProducts } from "./scene";
import type { Shop } from "./types.generated";

export function PuzzlePosition({ view, pack, seat }: DealsScene) {
  const t = useTranslate();
  const isBuying = view.phase === "buying";
  const formatProducts = (products: number[]) =>
    t.list(products.map((product) => formatProductLabel(pack, product, t)));
  const formatBidStatus = ({ cash, bid, bidding }: Shop) =>
    t(bid ? (bidding ? "puzzle-has-bid" : "puzzle-has-passed") : "puzzle-has", {
      cash: formatMoney(cash, t),
      bid: formatMoney(bid, t),
    });
  const shops = [...view.shops.entries()].sort(
    ([a], [b]) => Number(a === seat) - Number(b === seat),
  );
  return (
    <>
      <p>{t(`deals-round-${view.phase}`, { round: view.round, rounds: view.rounds })}</p>
      <TableCards {...{ view, pack }} />
      {shops.map(([shopSeat, shop]) => {
        const [isOwn, products] = [shopSeat === seat, getUnsoldProducts(shop)];
        const label = t(isOwn ? "review-you" : "puzzle-rival");
        const description = isBuying ? formatBidStatus(shop) : formatProducts(products);
        return (
          <Strip key={shopSeat} label={label} description={description} good={isOwn}>
            {isBuying ? description : <Cards pack={pack} products={products} />}
            {isBuying && isOwn && <Bills amount={shop.cash} />}
          </Strip>
        );
      })}
    </>
  );
}
