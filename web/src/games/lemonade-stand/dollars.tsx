// A player's dollar cards. Buying and laying a card cannot be undone, so both need confirmation.

import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useFallbackFocus } from "../../ui/focus";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { playSound } from "../../ui/sound";
import { DollarFace } from "./cards";
import { Picture } from "./pictures";
import { findDollarCard, type StandProps } from "./scene";
import type { StandHand } from "./types.generated";

interface Props {
  table: StandProps;
  hand: StandHand;
  highlighted: boolean;
}

export function Dollars({ table: { pack, view, moves, pending, play }, hand, highlighted }: Props) {
  const t = useTranslate();
  const [dialog, setDialog] = useState<"buy" | { number: number; laid: boolean } | null>(null);
  // With five or more players the deck has duplicates, so the number alone is not a unique key.
  const cards = [...hand.laid, ...hand.dollars].map((number, index, numbers) => ({
    number,
    laid: index < hand.laid.length,
    id: `dollar ${number} ${numbers.slice(0, index).filter((other) => other === number).length}`,
  }));
  cards.sort((a, b) => a.number - b.number);
  // The deck's button can unmount after a purchase, which would otherwise lose the focus.
  const [hasPlayed, setHasPlayed] = useState(false);
  const containerRef = useRef<HTMLElement>(null);
  useFallbackFocus(containerRef, hasPlayed && cards.length);
  const closeDialog = () => setDialog(null);
  const renderConfirmButton = (move: string, labelId: string) => (
    <Button
      guarded
      variant={`go big ls-confirm ${highlighted ? "pointed-at" : ""}`}
      inactive={!moves.includes(move) || pending.length > 0}
      onClick={() => {
        playSound("card");
        closeDialog();
        setHasPlayed(true);
        void play(move);
      }}
    >
      {t(labelId)}
    </Button>
  );
  return (
    <section
      ref={containerRef}
      tabIndex={-1}
      class="ls-dollars"
      aria-label={t("stand-dollar-cards")}
    >
      <h3>{t("stand-dollar-cards")}</h3>
      <div class="ls-fan">
        {moves.includes("buy") && (
          <button type="button" class="ls-pick" data-card="deck" onClick={() => setDialog("buy")}>
            <span class="ls-card ls-back">
              <Picture name="bill" />
              <b>{t("stand-buy-short")}</b>
            </span>
          </button>
        )}
        {cards.map((card, index) => (
          <button
            key={card.id}
            type="button"
            class={`ls-pick ${card.laid ? "ls-chosen" : "ls-held"} ${highlighted && !index ? "pointed-at" : ""}`}
            data-card={card.id}
            data-from="deck"
            onClick={() => setDialog(card)}
          >
            <DollarFace small card={findDollarCard(pack, card.number)} />
            {card.laid && (
              <span class="ls-tick">
                <Icon name="check" />
                <span class="unseen">{t("stand-laid")}</span>
              </span>
            )}
          </button>
        ))}
        {!cards.length && !moves.includes("buy") && <p class="ls-gap">{t("stand-no-dollars")}</p>}
      </div>
      {dialog === "buy" && (
        <Dialog title={t("stand-buy-title")} onClose={closeDialog}>
          <p>{t("stand-buy-text", { count: view.dollars_left })}</p>
          {renderConfirmButton("buy", "stand-buy")}
        </Dialog>
      )}
      {dialog && dialog !== "buy" && (
        <Dialog title={t("stand-dollar-card")} onClose={closeDialog}>
          <div class="ls-close-up">
            <DollarFace card={findDollarCard(pack, dialog.number)} />
          </div>
          <p>{t(dialog.laid ? "stand-laid" : "stand-lay-text")}</p>
          {!dialog.laid &&
            moves.length > 0 &&
            renderConfirmButton(`dollar ${dialog.number}`, "stand-lay")}
        </Dialog>
      )}
    </section>
  );
}
