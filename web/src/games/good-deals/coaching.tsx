// Illustrations for the coach's hints and reviews.

import "./coaching.css";
import { useTranslate } from "../../ui/i18n";
import { Strip } from "../../ui/strip";
import type { ChoiceProps, MoveProps } from "../contract";
import { Bills, Check, Product } from "./pieces";
import { type DealsScene, formatMoney, formatProductLabel } from "./scene";
import type { DealsPack, DealsView, GameEvent } from "./types.generated";

export function Move({ move, view, pack }: MoveProps<DealsView, DealsPack>) {
  const t = useTranslate();
  const [verb, argument] = move.split(" ");
  if (verb === "sell") return <Product pack={pack} product={Number(argument)} />;
  const amount = verb === "pass" ? (view.shops[view.seat ?? -1]?.bid ?? 0) : Number(argument);
  return (
    <>
      <b class="gd-coached">{verb === "pass" ? t("coach-passing") : formatMoney(amount, t)}</b>
      <Bills amount={amount} />
    </>
  );
}

interface CardsProps {
  pack: DealsPack;
  products: readonly number[];
  checks?: readonly number[];
}

export const Cards = ({ pack, products, checks }: CardsProps) => (
  <span class="gd-on-table">
    {products.map((product) => (
      <Product key={product} {...{ pack, product }} />
    ))}
    {checks?.map((amount) => (
      <Check key={amount} amount={amount} />
    ))}
  </span>
);

export function TableCards({ view, pack }: Pick<DealsScene, "view" | "pack">) {
  const { products, checks } = view;
  const t = useTranslate();
  const labels = [
    ...products.map((product) => formatProductLabel(pack, product, t)),
    ...checks.map((amount) => formatMoney(amount, t)),
  ];
  return (
    <Strip label={t("coach-on-table")} description={t.list(labels)}>
      <Cards {...{ pack, products, checks }} />
    </Strip>
  );
}

export function Choice({ grade, hasBetterMove, view, pack }: ChoiceProps<DealsView, DealsPack>) {
  const t = useTranslate();
  return (
    <>
      <TableCards {...{ view, pack }} />
      <Strip label={t("review-you")} description={t.phrase(grade.played)} good={!hasBetterMove}>
        <Move move={grade.move} {...{ view, pack }} />
      </Strip>
      {hasBetterMove && (
        <Strip label={t("review-try")} description={t.phrase(grade.better)} good>
          <Move move={grade.best} {...{ view, pack }} />
        </Strip>
      )}
    </>
  );
}

export function getRoundEarnings(events: readonly GameEvent[], seat: number): number[] {
  return events.flatMap((event) => {
    if (event.type === "challenge-drawn") return event.seat === seat ? [event.amount] : [];
    if (event.type !== "products-bought" && event.type !== "products-sold") return [];
    const amount = event.trades.find((trade) => trade.seat === seat)?.amount ?? 0;
    return [event.type === "products-sold" ? amount : -amount];
  });
}
