// The player's own area: the pile in their hand, and their other piles.

import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { getSeatColour } from "../../ui/player";
import { getSeatName } from "../contract";
import { Card, Cards } from "./card";
import type { CardLayout } from "./card-layout";
import { formatCard, formatCards, getFace } from "./cards";
import { HAND_KEYS, PILE_KEYS } from "./keys";
import {
  findPartnerHolding,
  getKnownPiles,
  getOwnPiles,
  type Position,
  type RaceScene,
} from "./position";
import { AnimatedCard, type Controls, SlotButton } from "./slot-button";

interface Props {
  position: Position;
  controls: Controls | null;
}

export function Hand({ layout, position, controls }: Props & { layout: CardLayout }) {
  const t = useTranslate();
  return (
    <section class="race-hand" aria-label={t("race-hand")} data-card="hand">
      {layout.hand.map((slot, index) => {
        const { instance } = slot;
        const name = instance && formatCard(instance.card, t);
        return (
          <SlotButton
            key={index}
            controls={controls}
            label={!name ? t("race-empty") : controls ? t("race-drop", { card: name }) : name}
            move={instance && `drop ${instance.card}`}
            shortcut={HAND_KEYS[index]}
            onTap={() => {
              const card = layout.resolveTap(slot, false);
              if (card) controls?.sendMove(`drop ${card}`);
            }}
          >
            {instance && <AnimatedCard instance={instance} />}
            {!position.hand && (
              <span
                class="race-token"
                data-card={`back-${index}`}
                data-from={`pile-${position.holding}`}
              >
                <Card />
              </span>
            )}
          </SlotButton>
        );
      })}
    </section>
  );
}

function OpenPile({ cards }: { cards: readonly string[] }) {
  const sortedCards = [...cards].sort((a, b) => getFace(a).localeCompare(getFace(b)));
  return (
    <span class="race-open">
      <Cards cards={sortedCards} small />
    </span>
  );
}

export function Piles({ scene, position, controls }: Props & { scene: RaceScene }) {
  const t = useTranslate();
  const { view } = scene;
  const piles = getOwnPiles(scene);
  const columnCount = piles.length > 8 ? Math.ceil(piles.length / 2) : piles.length;
  const isHelped = view.face_down.length > 0;
  // After a pile is put down, `view` is out of date until the backend replies.
  const knownPiles = isHelped ? getKnownPiles(scene) : undefined;
  return (
    <section
      class={`race-piles ${isHelped ? "helped" : ""} ${columnCount < piles.length ? "two-rows" : ""}`}
      aria-label={t("race-piles")}
      style={{ "--columns": columnCount }}
    >
      {piles.map((cards, index) => {
        const pile = index + 1;
        const partner = findPartnerHolding(scene, pile);
        const isHeld = position.holding === pile;
        const state = cards ? "done" : isHeld ? "held" : partner >= 0 ? "lent" : "down";
        const visibleCards =
          state === "down" ? (view.face_down[index] ?? knownPiles?.get(pile)) : undefined;
        const details = {
          pile,
          cards: formatCards(cards ?? visibleCards ?? [], t),
          name: getSeatName(scene, partner),
        };
        return (
          <SlotButton
            key={pile}
            controls={controls}
            className={state}
            label={t(`race-pile-${visibleCards ? "open" : state}`, details)}
            move={`look ${pile}`}
            shortcut={cards ? undefined : PILE_KEYS[index]}
            onTap={() => isHeld || cards || controls?.sendMove(`look ${pile}`)}
          >
            <span
              class="race-token"
              data-card={`${cards ? "done" : "pile"}-${pile}`}
              data-from="hand"
            >
              {visibleCards ? (
                <OpenPile cards={visibleCards} />
              ) : (
                !isHeld && <Card card={cards?.[0]} small />
              )}
            </span>
            {!cards && !isHelped && <b class="race-number">{pile}</b>}
            {cards && (
              <span class="race-tick">
                <Icon name="check" />
              </span>
            )}
            {partner >= 0 && (
              <span class="avatar" style={{ background: getSeatColour(partner) }}>
                <Icon name="people" />
              </span>
            )}
          </SlotButton>
        );
      })}
    </section>
  );
}
