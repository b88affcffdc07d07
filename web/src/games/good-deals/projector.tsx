// The projector-only lesson: teams bid aloud in turn, and write their sales on slips.

import "./projector.css";
import { useTranslate } from "../../ui/i18n";
import { getSeatName } from "../contract";
import type { BiddingRound, BoardProps, ProjectorModule, SlipRound } from "../projector-contract";
import { TeamTag } from "../shared/team-tag";
import { Discards } from "./discards";
import { Outcome } from "./outcome";
import { Check, Product } from "./pieces";
import { formatMoney, getTotalMoney, getUnsoldProducts } from "./scene";
import { getIdleReason, Stock } from "./shops";
import type { DealsPack, DealsView, GameEvent } from "./types.generated";

export const projector: ProjectorModule<DealsView, GameEvent, DealsPack> = {
  getTitle: ({ phase, round, rounds }, t) =>
    t(`deals-round-${phase === "buying" ? phase : "selling"}`, { round, rounds }),
  getRound(scene, t): BiddingRound | SlipRound {
    const { phase, shops } = scene.view;
    if (phase === "buying") {
      return {
        getPrompt: (seat) =>
          t(`deals-ask-${shops[seat]?.bid ? "raise" : "open"}`, { name: getSeatName(scene, seat) }),
        bidLabel: t("deals-bid-nothing"),
        formatMove: (amount: number) => `bid ${amount}`,
        pass: { label: t("deals-pass"), move: "pass" },
      };
    }
    const getChoices = (seat: number) => (shops[seat] ? getUnsoldProducts(shops[seat]) : []);
    return {
      prompt: t("deals-slip-ask"),
      revealLabel: t("deals-slip-reveal"),
      columns: [{ id: "product", label: t("deals-notes-product"), getChoices }],
      formatResources: (seat) => getChoices(seat).join(" · "),
      formatMove: ({ product }: Record<string, readonly string[]>) => `sell ${product}`,
    };
  },
  Board,
  Outcome: ({ scene, index }) => <Outcome {...scene} index={index} />,
};

function Board({ scene }: BoardProps<DealsView, GameEvent, DealsPack>) {
  const t = useTranslate();
  const { view, pack } = scene;
  const isBuying = view.phase === "buying";
  return (
    <>
      <section class="gd-felt gd-stage" aria-label={t(isBuying ? "deals-on-sale" : "deals-checks")}>
        <ol class={`plain-list ${isBuying ? "gd-stage-lots" : "gd-stage-checks"}`}>
          {view.products.map((product, rank) => {
            const bid = view.leading[rank];
            return (
              <li key={product}>
                <Product pack={pack} product={product} />
                <b>{bid ? formatMoney(bid.amount, t) : "·"}</b>
                {bid && <TeamTag seat={bid.seat} name={getSeatName(scene, bid.seat)} />}
              </li>
            );
          })}
          {view.checks.map((amount, rank) => (
            <li key={amount}>
              {t("deals-rank", { rank: rank + 1 })}
              <Check amount={amount} />
            </li>
          ))}
        </ol>
        {isBuying ? <Discards scene={scene} /> : <p>{t("deals-sale-caption")}</p>}
      </section>
      <ul class="plain-list stage-teams gd-stage-shops" aria-label={t("projector-teams")}>
        {view.shops.map((shop, seat) => {
          const idleReason = getIdleReason(view, shop);
          return (
            <li key={seat} aria-current={view.turn === seat || undefined}>
              <TeamTag seat={seat} name={getSeatName(scene, seat)} />
              <b>{formatMoney(getTotalMoney(shop), t)}</b>
              <Stock shop={shop}>
                {idleReason && <span class="gd-rest">{t(`deals-state-${idleReason}`)}</span>}
              </Stock>
            </li>
          );
        })}
      </ul>
    </>
  );
}
