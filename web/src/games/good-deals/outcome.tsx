// The outcome screens of an auction, a sale and the challenge.

import "./outcome.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useTranslate } from "../../ui/i18n";
import { playSound } from "../../ui/sound";
import { CHALLENGE_PICTURES, Picture } from "./pictures";
import { Gain, SeatTag } from "./pieces";
import {
  computeTotals,
  type DealsOutcomeProps,
  type DealsScene,
  findChallenge,
  formatMoney,
  getChallengeKind,
} from "./scene";
import { Trades } from "./trades";
import type { ChallengeDrawn } from "./types.generated";

/** Consecutive `challenge-drawn` events form one outcome, at the index of the last. */
export function isOutcome(index: number, events: DealsScene["events"]): boolean {
  const type = events[index]?.type;
  if (type === "challenge-drawn") return events[index + 1]?.type !== type;
  return type === "products-bought" || type === "products-sold";
}

export function Outcome(scene: DealsOutcomeProps) {
  const t = useTranslate();
  const { events, index, mode, seat } = scene;
  const event = events[index];
  useEffect(() => {
    if (event?.type === "challenge-drawn") playSound("good");
  }, []);
  const renderFrame = (title: string, body: ComponentChildren) => (
    <div class={`gd gd-outcome gd-as-${mode}`}>
      <h2>{title}</h2>
      {body}
    </div>
  );
  if (event?.type !== "products-bought" && event?.type !== "products-sold") {
    const draws = events.filter((draw) => draw.type === "challenge-drawn");
    draws.sort((a, b) => Number(b.seat === seat) - Number(a.seat === seat));
    return renderFrame(
      t("deals-challenge"),
      <ul class="gd-challenges" data-count={draws.length}>
        {draws.map((draw) => (
          <Challenge key={draw.seat} scene={scene} draw={draw} />
        ))}
      </ul>,
    );
  }
  const title = event.type === "products-sold" ? "deals-sale-over" : "deals-auction-over";
  return renderFrame(t(title, { round: event.round }), <Trades scene={scene} event={event} />);
}

function Challenge({ scene, draw }: { scene: DealsScene; draw: ChallengeDrawn }) {
  const t = useTranslate();
  const card = findChallenge(scene.pack, draw.card);
  const shop = scene.view.shops[draw.seat];
  if (!card || !shop) return null;
  const { sales, profit } = computeTotals(shop);
  const kind = getChallengeKind(card);
  const details = {
    rate: Math.abs(card.amount),
    count: shop.notes.length,
    sales: formatMoney(sales, t),
    profit: formatMoney(profit, t),
  };
  return (
    <li class={draw.seat === scene.seat ? "gd-mine" : undefined}>
      <SeatTag scene={scene} seat={draw.seat} mood={draw.amount < 0 ? "sad" : "happy"} />
      <div class={`gd-challenge gd-${kind}`}>
        <span class="gd-challenge-kind">{t(`deals-kind-${kind}`)}</span>
        <h3>
          {t.card(card.name)}
          <Picture name={CHALLENGE_PICTURES[kind]} />
        </h3>
        <p>{t.card(card.text)}</p>
        <p class="gd-challenge-sum">
          {card.kind !== "fixed" && <span>{t(`deals-sum-${card.kind}`, details)}</span>}
          <Gain amount={draw.amount} />
        </p>
      </div>
    </li>
  );
}
