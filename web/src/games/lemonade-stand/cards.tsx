// The faces of coin, price and dollar cards. They are not interactive; callers add the button.

import "./cards.css";
import { Drawing } from "../../ui/drawing";
import { useTranslate } from "../../ui/i18n";
import { formatCents, formatSignedCents } from "./amounts";
import { DOLLAR_PICTURES } from "./dollar-pictures";
import type { CoinUse } from "./draft";
import { Picture, Pictures } from "./pictures";
import { SKIES } from "./scene";
import type { CoinCard, DollarCard, PriceCard } from "./types.generated";

const MAX_CUPS_DRAWN = 8;
const EFFECT_PICTURES = {
  cents: "coins",
  cups: "cup",
  customers: "customer",
  demand: "tag",
  scale_customers: "customer",
  waive_penalty: "heart",
} as const;

export function Coin({ amount }: { amount: number }) {
  const t = useTranslate();
  const text = formatCents(amount, t);
  // An amount with decimals is too wide for one line.
  const lines = text.split(/(\d[.,]\d+)/).filter((part) => part.trim());
  return (
    <span class={`ls-coin ls-coin-${amount}`}>
      {lines.length > 1 ? lines.map((line) => <small key={line}>{line.trim()}</small>) : text}
    </span>
  );
}

/** For narrow containers. Long amounts, such as those with decimals, use a smaller font. */
export function Amount({ amount }: { amount: number }) {
  const text = formatCents(amount, useTranslate());
  return text.length > 4 ? <span class="ls-long-amount">{text}</span> : text;
}

export function Profit({ amount }: { amount: number }) {
  const t = useTranslate();
  return <b class={amount < 0 ? "ls-loss" : "ls-gain"}>{formatSignedCents(amount, t)}</b>;
}

/** As on the physical card, the selected `use` is at the top and the other is upside down. */
export function CoinFace(props: { card: CoinCard; use: CoinUse; oneSided?: boolean }) {
  const { card, use, oneSided } = props;
  const t = useTranslate();
  return (
    <span
      class={`ls-card ls-coin-card ls-as-${use} ${oneSided ? "ls-one-sided" : ""}`}
      role="img"
      aria-label={t(`stand-coin-as-${use}`, { cents: card.cents, cups: card.cups, ...card.sign })}
    >
      <span class="ls-half ls-cups-half">
        <b>{t("stand-cups", { count: card.cups })}</b>
        <span class={card.cups > 3 ? "ls-cups ls-many" : "ls-cups"}>
          <Pictures name="cup" count={Math.min(card.cups, MAX_CUPS_DRAWN)} />
        </span>
      </span>
      <span class="ls-half ls-sign-half">
        <b>
          <Picture name="sign" /> {t("stand-sign")}
        </b>
        <span class="ls-bonuses">
          {SKIES.map((sky) => (
            <span key={sky}>
              <Picture name={sky} />+{card.sign[sky]}
            </span>
          ))}
        </span>
      </span>
      <Coin amount={card.cents} />
    </span>
  );
}

export function PriceFace({ card, hidePenalty }: { card: PriceCard; hidePenalty?: boolean }) {
  const t = useTranslate();
  return (
    <span class="ls-card ls-price-card" role="img" aria-label={t("stand-price-card", { ...card })}>
      <Picture name="cup" />
      <b>
        <Amount amount={card.cents} />
      </b>
      <small>
        {!hidePenalty && card.penalty > 0 && (
          <>
            −{card.penalty}
            <Picture name="customer" />?
          </>
        )}
      </small>
    </span>
  );
}

/** `small` omits the card's text, which the enclosing control must provide. */
export function DollarFace({ card, small }: { card: DollarCard | undefined; small?: boolean }) {
  const t = useTranslate();
  if (!card) return null;
  return (
    <span class={`ls-card ls-dollar-card ${small ? "ls-small" : ""}`}>
      <span class="ls-dollar-top">
        {small ? <CardPicture card={card} /> : <Picture name="bill" />}
        {t("stand-card-number", { number: card.number })}
      </span>
      {!small && (
        <span class="ls-dollar-art">
          <CardPicture card={card} />
        </span>
      )}
      <b>{t.card(card.name)}</b>
      {!small && <span>{t.card(card.text)}</span>}
    </span>
  );
}

/** Falls back to the icon of the first effect, so that cards from any pack have a picture. */
export function CardPicture({ card: { picture, effects } }: { card: DollarCard }) {
  const drawing = DOLLAR_PICTURES.get(picture);
  if (!drawing) return <Picture name={effects[0] ? EFFECT_PICTURES[effects[0].kind] : "bill"} />;
  return <Drawing class="ls-picture ls-drawing" size={64} shapes={drawing} />;
}
