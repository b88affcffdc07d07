// Product cards, bills and checks. Each scales with its font size.

import "./pieces.css";
import type { Mood } from "../../ui/face";
import { useTranslate } from "../../ui/i18n";
import { PlayerTag } from "../../ui/player";
import { range } from "../../ui/range";
import { Picture } from "./pictures";
import {
  type DealsScene,
  findProduct,
  formatMoney,
  formatProductLabel,
  formatSignedMoney,
  getProductName,
} from "./scene";
import type { DealsPack } from "./types.generated";

export const BILL_VALUES = [1, 5, 10];

const PRODUCTS_PER_TINT = 6;

export const getTintClass = (product: number) =>
  `gd-tint-${Math.ceil(product / PRODUCTS_PER_TINT)}`;

export function CardFace(card: { number: number; picture: string; name?: string }) {
  const { number, picture, name } = card;
  return (
    <span class={`gd-card ${getTintClass(number)}`} aria-hidden="true">
      <b class="gd-card-number">{number}</b>
      <Picture name={picture} />
      {name && <span class="gd-card-name">{name}</span>}
    </span>
  );
}

export function Product({ pack, product }: { pack: DealsPack; product: number }) {
  const t = useTranslate();
  const label = formatProductLabel(pack, product, t);
  const picture = findProduct(pack, product)?.picture ?? "";
  return (
    <span class="gd-product" role="img" aria-label={label} title={label}>
      <CardFace number={product} picture={picture} name={getProductName(pack, product, t)} />
    </span>
  );
}

export const CardBack = () => (
  <span class="gd-card gd-back" aria-hidden="true">
    <Picture name="" />
  </span>
);

export const Bill = ({ value, label }: { value: number; label?: string }) => (
  <span class={`gd-bill gd-bill-${value}`} data-value={label ?? value} aria-hidden="true" />
);

/** Draws `amount` with the fewest bills. Screen readers skip it, so callers must add text. */
export function Bills({ amount }: { amount: number }) {
  let remainder = amount;
  const bills = [...BILL_VALUES].reverse().flatMap((value) => {
    const count = Math.floor(remainder / value);
    remainder %= value;
    return range(count).map((index) => <Bill key={`${value} ${index}`} value={value} />);
  });
  return (
    <span class="gd-bills" style={{ "--overlaps": Math.max(bills.length - 1, 1) }}>
      {bills}
    </span>
  );
}

export function Check({ amount }: { amount: number }) {
  const t = useTranslate();
  return (
    <span class="gd-check">
      <span class="gd-check-title">{t("deals-check")}</span>
      <b>{formatMoney(amount, t)}</b>
      <svg viewBox="0 0 100 16" aria-hidden="true">
        <path d="M2 7h34M2 13h22M50 14h48" stroke="#8aa6a0" />
        <path d="M54 11c10-14 6 6 2-2s8 6 12-2c-2 8 4 4 7 0-1 7 8 2 19 0" stroke="#1d4fa8" />
      </svg>
    </span>
  );
}

export function Gain({ amount }: { amount: number }) {
  return (
    <b class={amount < 0 ? "gd-loss" : "gd-gain"}>{formatSignedMoney(amount, useTranslate())}</b>
  );
}

export function SeatTag({ scene, seat, mood }: { scene: DealsScene; seat: number; mood?: Mood }) {
  return <PlayerTag seat={seat} info={scene.seats[seat]} you={seat === scene.seat} mood={mood} />;
}
