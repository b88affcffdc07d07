// The controls for planning a day: coins, price, dollar cards and the submit button.

import "./planner.css";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/button";
import { type Translate, useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { useCardAnimation } from "../../ui/motion";
import { playSound } from "../../ui/sound";
import { getSeatName } from "../contract";
import { Coin, CoinFace, PriceFace } from "./cards";
import { Dollars } from "./dollars";
import { canAddCoin, type Draft, formatMove, getDraftCoins, replaceSlot } from "./draft";
import { type GuideStep, isIntroduced } from "./guide";
import type { StandProps } from "./scene";
import type { StandHand } from "./types.generated";

interface Props {
  table: StandProps;
  hand: StandHand;
  draft: Draft;
  onChange: (draft: Draft) => void;
  step: GuideStep | null;
}

const sortByCents = <Card extends { cents: number }>(cards: Card[]) =>
  [...cards].sort((a, b) => a.cents - b.cents);

export function Planner({ table, hand, draft, onChange, step }: Props) {
  const t = useTranslate();
  const { view, pack, moves, pending, options } = table;
  const target = step?.target;
  const canRotate = isIntroduced(step, "signs");
  const containerRef = useRef<HTMLDivElement>(null);
  useCardAnimation(containerRef);
  const isLocked = !moves.length || pending.some(({ move }) => move.startsWith("price"));
  const cash = view.stands[view.seat ?? 0]?.cash ?? 0;
  const cost = getDraftCoins(draft).reduce((sum, { cents }) => sum + cents, 0);
  const getControlProps = (name: string, className: string, nextDraft: Draft | false) => ({
    type: "button" as const,
    class: `${className} ${name === target ? "pointed-at" : ""}`,
    "data-control": name,
    "aria-disabled": isLocked || !nextDraft,
    onClick: () => {
      if (isLocked || !nextDraft) return;
      playSound(name.startsWith("coin") ? "coin" : "card");
      onChange(nextDraft);
    },
  });
  const tryAddCoin = (cents: number) =>
    canAddCoin(draft, cents, moves) &&
    replaceSlot(draft, draft.slots.indexOf(null), { cents, use: "cups" });
  const move = formatMove(draft);
  return (
    <div class="ls-planner" ref={containerRef}>
      <div class="ls-felt">
        <section class="ls-spending" aria-label={t("stand-spend")}>
          <h3>{t("stand-spend")}</h3>
          <p class="ls-purse" aria-live="polite">
            <span class="ls-pile">
              {hand.coins.map((cents, index) => (
                <i key={index} class={`ls-coin ls-coin-${cents}`} />
              ))}
            </span>
            {cost ? t("stand-spending", { cost, cash }) : t("stand-cash", { cash })}
          </p>
          <div class="ls-bank">
            {sortByCents(pack.coin).map(({ cents, cups }) => (
              <button
                key={cents}
                data-card={`coin ${cents}`}
                aria-label={t("stand-add-coin", { cents, cups })}
                {...getControlProps(`coin ${cents}`, "ls-pick", tryAddCoin(cents))}
              >
                <Coin amount={cents} />
              </button>
            ))}
          </div>
          {draft.slots.map((coin, slot) => {
            const card = pack.coin.find(({ cents }) => cents === coin?.cents);
            if (!coin || !card) {
              const showsPrompt = !isLocked && !cost && slot === 0;
              return (
                <p key={`gap ${slot}`} class="ls-gap">
                  {showsPrompt && t("stand-tap-coin")}
                </p>
              );
            }
            const rotatedCoin = { ...coin, use: coin.use === "cups" ? "signs" : "cups" } as const;
            const rotatedDraft = canRotate && replaceSlot(draft, slot, rotatedCoin);
            const reducedDraft = replaceSlot(draft, slot, null);
            const removeButtonProps = getControlProps(`back ${slot}`, "ls-take-back", reducedDraft);
            const oneSided = !canRotate && coin.use === "cups";
            return (
              <div
                key={slot}
                class="ls-slot"
                data-card={`slot ${slot}`}
                data-from={`coin ${coin.cents}`}
              >
                <button {...getControlProps(`slot ${slot}`, "ls-pick", rotatedDraft)}>
                  <CoinFace card={card} use={coin.use} oneSided={oneSided} />
                  {!isLocked && canRotate && (
                    <span class="ls-turn">
                      <Icon name="again" />
                      {t("stand-turn")}
                    </span>
                  )}
                </button>
                {!isLocked && (
                  <button
                    {...removeButtonProps}
                    aria-label={t("stand-take-back", { cents: coin.cents })}
                    onClick={() => {
                      containerRef.current
                        ?.querySelector<HTMLElement>(`[data-card="coin ${coin.cents}"]`)
                        ?.focus();
                      removeButtonProps.onClick();
                    }}
                  >
                    <Icon name="close" />
                  </button>
                )}
              </div>
            );
          })}
        </section>
        <section
          class="ls-prices"
          hidden={!isIntroduced(step, "price")}
          aria-label={t("stand-set-price")}
        >
          <h3>{t("stand-set-price")}</h3>
          <div class="ls-fan">
            {sortByCents(pack.price).map((card) => (
              <button
                key={card.cents}
                title={t("stand-price-card", { ...card })}
                aria-pressed={card.cents === draft.price}
                {...getControlProps(
                  `price ${card.cents}`,
                  card.cents === draft.price ? "ls-pick ls-chosen" : "ls-pick",
                  { ...draft, price: card.cents },
                )}
              >
                <PriceFace card={card} hidePenalty={!isIntroduced(step, "penalty")} />
                {card.cents === draft.price && (
                  <span class="ls-tick">
                    <Icon name="check" />
                  </span>
                )}
              </button>
            ))}
          </div>
        </section>
        {options.dollar_effects !== false && isIntroduced(step, "dollars") && (
          <Dollars table={table} hand={hand} highlighted={target === "dollar"} />
        )}
      </div>
      {table.mode === "play" && (
        <Button
          variant={`go ls-open ${target === "open" ? "pointed-at" : ""}`}
          icon={hand.plan ? "lock" : undefined}
          inactive={!moves.includes(move) || pending.length > 0}
          onClick={() => {
            playSound("good");
            void table.play(move);
          }}
        >
          <span>{getSubmitLabel(table, draft, t)}</span>
        </Button>
      )}
    </div>
  );
}

/** The label names what the draft lacks, so a disabled button always has an explanation. */
function getSubmitLabel(table: StandProps, draft: Draft, t: Translate): string {
  const { view, moves } = table;
  if (view.hand?.plan) {
    const unsealedSeats = [...view.stands.keys()].filter((seat) => !view.stands[seat]?.sealed);
    const name = getSeatName(table, unsealedSeats[0] ?? 0);
    return t("stand-waiting", { count: unsealedSeats.length, name });
  }
  if (!getDraftCoins(draft).length) return t("stand-need-coin");
  if (draft.price === null) return t("stand-need-price");
  return t(moves.includes(formatMove(draft)) ? "stand-open" : "stand-need-less");
}
