// Sentences that describe the game's events to a screen reader, and explain its result.

import type { Over } from "../../api/wire.generated";
import type { Translate } from "../../ui/i18n";
import { getSeatName, wasStopped } from "../contract";
import {
  type DealsScene,
  findChallenge,
  formatMoney,
  formatProductLabel,
  formatSignedMoney,
  getUnsoldProducts,
} from "./scene";
import type { GameEvent } from "./types.generated";

export function describeEvent(event: GameEvent, scene: DealsScene, t: Translate): string {
  const formatProduct = (product: number) => formatProductLabel(scene.pack, product, t);
  const messageId = `deals-event-${event.type}`;
  const name = "seat" in event ? getSeatName(scene, event.seat) : "";
  switch (event.type) {
    case "products-shown": {
      const { round, products, unseen } = event;
      const text = t(messageId, { round, products: t.list(products.map(formatProduct)) });
      return unseen ? `${text} ${t("deals-discarded-unseen", { count: unseen })}` : text;
    }
    case "checks-shown": {
      const checks = t.list(event.checks.map((amount) => formatMoney(amount, t)));
      return t(messageId, { round: event.round, checks });
    }
    case "bid-made":
      return t(messageId, { name, amount: event.amount });
    case "passed":
      return t(event.forced ? "deals-event-outbid" : messageId, { name });
    case "sat-out":
      return t(messageId, { name, product: formatProduct(event.discarded) });
    case "sale-sealed":
      return t(messageId, { name });
    case "products-bought":
    case "products-sold":
      return event.trades
        .map(({ seat, product, amount }) =>
          t(messageId, { name: getSeatName(scene, seat), product: formatProduct(product), amount }),
        )
        .join(" ");
    case "challenge-drawn": {
      const card = findChallenge(scene.pack, event.card);
      const [title, text] = [t.card(card?.name ?? ""), t.card(card?.text ?? "")];
      return t(messageId, { name, title, text, result: formatSignedMoney(event.amount, t) });
    }
  }
}

export function describeEnding({ winners }: Over, scene: DealsScene, t: Translate): string | null {
  const { shops } = scene.view;
  const hasUnsoldProducts = shops.some((shop) => getUnsoldProducts(shop).length);
  if (wasStopped(scene)) return hasUnsoldProducts ? t("deals-ending-unsold") : null;
  const priorScores = shops.map(({ score, challenge }) => score - (challenge?.amount ?? 0));
  const bestScore = Math.max(...priorScores);
  const priorLeaders = [...shops.keys()].filter((seat) => priorScores[seat] === bestScore);
  return priorLeaders.join() === winners.join() ? null : t("deals-ending-challenge");
}
