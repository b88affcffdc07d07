// The list of players, with each one's money, products and status.

import type { ComponentChildren } from "preact";
import type { Mood } from "../../ui/face";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { PlayerTag } from "../../ui/player";
import { Bill, getTintClass } from "./pieces";
import {
  type DealsScene,
  findOutbidSeat,
  formatMoney,
  getTotalMoney,
  getUnsoldProducts,
} from "./scene";
import type { DealsView, Shop } from "./types.generated";

/** Returns why `shop` has no move in this round, or null if it is still active. */
export function getIdleReason({ phase }: DealsView, shop: Shop): string | null {
  if (phase === "selling")
    return shop.sealed ? "sealed" : getUnsoldProducts(shop).length ? null : "sold-out";
  if (shop.bidding) return null;
  return shop.bid ? "passed" : shop.cash ? "sat-out" : "broke";
}

function getMood(scene: DealsScene, seat: number, isActive: boolean): Mood {
  const { phase, leading } = scene.view;
  if (phase === "buying" && seat === findOutbidSeat(scene)) return "surprised";
  if (isActive) return "thinking";
  return phase === "buying" && seat === leading[0]?.seat ? "happy" : "calm";
}

export function Shops({ scene }: { scene: DealsScene }) {
  const t = useTranslate();
  const { view, seats } = scene;
  return (
    <ul class="gd-shops" aria-label={t("players")} data-count={seats.length}>
      {view.shops.map((shop, seat) => {
        const idleReason = getIdleReason(view, shop);
        const isActive = view.phase === "selling" ? !idleReason : view.turn === seat;
        return (
          <li
            key={seat}
            class={`gd-shop ${isActive ? "gd-moving" : ""} ${seat === scene.seat ? "gd-mine" : ""}`}
            data-card={`shop-${seat}`}
          >
            <PlayerTag seat={seat} info={seats[seat]} mood={getMood(scene, seat, isActive)} />
            <span class="gd-shop-money">
              {!idleReason && <Bill value={1} />}
              <b>{formatMoney(getTotalMoney(shop), t)}</b>
              {idleReason && (
                <span class={`gd-rest gd-${idleReason}`}>
                  {idleReason === "sealed" && <Icon name="check" />}
                  {t(`deals-state-${idleReason}`)}
                </span>
              )}
            </span>
            <Stock shop={shop} />
          </li>
        );
      })}
    </ul>
  );
}

/** Lists the numbers of the shop's unsold products. */
export function Stock({ shop, children }: { shop: Shop; children?: ComponentChildren }) {
  const t = useTranslate();
  return (
    <span class="gd-stock">
      <span class="unseen">{t("deals-holds", { count: getUnsoldProducts(shop).length })}</span>
      {getUnsoldProducts(shop).map((product) => (
        <span key={product} class={getTintClass(product)}>
          {product}{" "}
        </span>
      ))}
      {children}
    </span>
  );
}
