// A selling round: the checks, the seats that have sealed a card, and this seat's hand.

import "./sale.css";
import { useTranslate } from "../../ui/i18n";
import { Avatar } from "../../ui/player";
import { playSound } from "../../ui/sound";
import type { DraftState } from "../drafts";
import type { GuideTarget } from "./guide";
import { MoveButton } from "./move-button";
import { CardBack, Check, Product } from "./pieces";
import {
  type DealsTableProps,
  getMoveArguments,
  getOwnShop,
  getProductName,
  getUnsoldProducts,
} from "./scene";

interface Props {
  table: DealsTableProps;
  target: GuideTarget;
  draftState: DraftState<number>;
}

export function Sale({ table, target, draftState }: Props) {
  const t = useTranslate();
  const { view, seats } = table;
  return (
    <>
      <section class="gd-felt" aria-label={t("deals-checks")}>
        {!table.guided && <p class="gd-caption">{t("deals-sale-caption")}</p>}
        <ol class="gd-checks" data-count={view.checks.length}>
          {view.checks.map((amount, rank) => (
            <li key={amount} style={{ "--place": rank }}>
              <span class="gd-rank">{t("deals-rank", { rank: rank + 1 })}</span>
              <Check amount={amount} />
            </li>
          ))}
        </ol>
        <div class="gd-laid" aria-hidden="true">
          {[...view.shops.entries()]
            .filter(([, shop]) => getUnsoldProducts(shop).length > 0)
            .map(([seat, { sealed }]) => (
              <span key={seat} class="gd-slot">
                {sealed && (
                  <span data-card={`laid-${seat}`} data-from={`shop-${seat}`}>
                    <CardBack />
                  </span>
                )}
                <Avatar seat={seat} info={seats[seat]} />
              </span>
            ))}
        </div>
      </section>
      <Hand table={table} target={target} draftState={draftState} />
    </>
  );
}

function Hand({ table, target, draftState: [draftProduct, setDraftProduct] }: Props) {
  const t = useTranslate();
  const { view, pack, moves, mode } = table;
  const shop = getOwnShop(table);
  const hand = shop ? getUnsoldProducts(shop) : [];
  if (hand.length === 0) return null;
  const sellableProducts = getMoveArguments(moves, "sell");
  const isSelected = (number: number) => sellableProducts.length === 1 || number === draftProduct;
  const selectedProduct = view.choice ?? sellableProducts.find(isSelected);
  const product = selectedProduct === undefined ? "" : getProductName(pack, selectedProduct, t);
  const labelId = view.choice ? "deals-selling" : product ? "deals-sell" : "deals-pick";
  const columnCount = hand.length > 6 ? Math.ceil(hand.length / 2) : hand.length;
  const canSelect = (number: number) =>
    sellableProducts.includes(number) && table.pending.length === 0;
  const highlightedControl =
    target === "hand" && (selectedProduct === undefined ? "cards" : "button");
  return (
    <section class="gd-controls" aria-label={t("deals-your-products")}>
      <div
        class={`gd-hand ${highlightedControl === "cards" ? "pointed-at" : ""}`}
        data-count={hand.length}
        style={{ "--count": columnCount, "--all": hand.length }}
      >
        {hand.map((number) => (
          <button
            key={number}
            type="button"
            class={`gd-pick ${number === selectedProduct ? "gd-picked" : ""}`}
            aria-pressed={number === selectedProduct}
            aria-disabled={!canSelect(number)}
            onClick={() => {
              if (!canSelect(number)) return;
              setDraftProduct(number);
              playSound("card");
            }}
          >
            <Product pack={pack} product={number} />
          </button>
        ))}
      </div>
      {mode === "play" && (
        <div class="gd-commits">
          <MoveButton
            table={table}
            move={`sell ${selectedProduct}`}
            className={`primary gd-sell ${highlightedControl === "button" ? "pointed-at" : ""}`}
          >
            <span>{t(labelId, { product })}</span>
          </MoveButton>
        </div>
      )}
    </section>
  );
}
