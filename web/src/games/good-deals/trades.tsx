// The animation of a round's trades, which settle one at a time from the lowest to the highest.

import "./trades.css";
import { useEffect } from "preact/hooks";
import { BROWN, box, Drawing, type Shape, TAN } from "../../ui/drawing";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { useSkippableAnimation, useTimelineStep } from "../../ui/motion";
import { playSound } from "../../ui/sound";
import { Discards } from "./discards";
import { Bills, CardBack, Check, Gain, Product, SeatTag } from "./pieces";
import { type DealsOutcomeProps, type DealsScene, formatMoney, getProductName } from "./scene";
import type { ProductsBought, ProductsSold, Trade } from "./types.generated";

/** A sale starts with a drum roll, and every card flips when it ends. */
const [AUCTION_START_SECONDS, CARD_FLIP_SECONDS, SALE_START_SECONDS] = [0.45, 0.9, 1.5];
const [TRADE_INTERVAL_SECONDS, FINAL_PAUSE_SECONDS] = [0.45, 0.6];

const GAVEL: Shape[] = [
  [TAN, "M22 34h36", 4],
  [BROWN, box(6, 18, 20, 32, 3)],
  [TAN, box(4, 14, 24, 8) + box(4, 46, 24, 8)],
];

const getPurchasePrice = ({ view }: DealsScene, { seat, product }: Trade) =>
  view.shops[seat]?.notes.find((note) => note.product === product)?.price ?? 0;

interface Props {
  scene: DealsOutcomeProps;
  event: ProductsBought | ProductsSold;
}

export function Trades({ scene, event }: Props) {
  const { trades } = event;
  const isSale = event.type === "products-sold";
  const startSeconds = isSale ? SALE_START_SECONDS : AUCTION_START_SECONDS;
  const stepTimes = trades.map((_, index) => startSeconds + index * TRADE_INTERVAL_SECONDS);
  const totalSeconds = (stepTimes.at(-1) ?? 0) + FINAL_PAUSE_SECONDS;
  const isAnimating = useSkippableAnimation(scene.mode === "replay" ? 0 : totalSeconds);
  const settledCount = useTimelineStep(stepTimes, !isAnimating);
  useEffect(() => {
    if (!isAnimating && settledCount) return;
    if (settledCount) playSound(isSale ? "coin" : "gavel", isSale ? settledCount - 1 : 0);
    else if (isSale) playSound("drumroll");
  }, [settledCount]);
  useEffect(() => {
    if (!isAnimating) playSound(isSale ? "till" : "card");
  }, [isAnimating]);
  const profits = trades.map((trade) => trade.amount - getPurchasePrice(scene, trade));
  const maxProfit = Math.max(...profits);
  const Row = isSale ? SaleRow : PurchaseRow;
  return (
    <div
      class={`gd-felt ${isAnimating ? "gd-showing" : ""}`}
      style={{ "--turn": `${CARD_FLIP_SECONDS}s` }}
    >
      <ol class="gd-trades" style={{ "--count": trades.length }}>
        {trades.map((trade, rank) => {
          const isSettled = trades.length - rank <= settledCount;
          return (
            <li
              key={trade.seat}
              class={`${trade.seat === scene.seat ? "gd-mine" : ""} ${isSettled ? "gd-settled" : "gd-unsettled"}`}
            >
              <Row {...{ scene, trade, rank, isSettled, maxProfit }} />
            </li>
          );
        })}
      </ol>
      {!isSale && <Discards scene={scene} endIndex={scene.index} />}
    </div>
  );
}

interface RowProps {
  scene: DealsScene;
  trade: Trade;
  rank: number;
  isSettled: boolean;
  maxProfit: number;
}

function PurchaseRow({ scene, trade: { seat, product, amount }, rank, isSettled }: RowProps) {
  const t = useTranslate();
  const mood = rank ? "happy" : "delighted";
  return (
    <>
      <Product pack={scene.pack} product={product} />
      <div class="gd-trade-words">
        <SeatTag scene={scene} seat={seat} mood={isSettled ? mood : "calm"} />
        <span>{getProductName(scene.pack, product, t)}</span>
      </div>
      <span class="gd-hammer" aria-hidden="true">
        <Drawing class="gd-picture" size={64} shapes={GAVEL} />
        <b class="gd-late">{t("deals-stamp-sold")}</b>
      </span>
      <div class="gd-price gd-late">
        <Bills amount={amount} />
        <b>{formatMoney(amount, t)}</b>
      </div>
    </>
  );
}

function SaleRow({ scene, trade, isSettled, maxProfit }: RowProps) {
  const t = useTranslate();
  const { seat, product, amount } = trade;
  const price = getPurchasePrice(scene, trade);
  const isBestDeal = amount - price === maxProfit && maxProfit > 0;
  const mood = isBestDeal ? "delighted" : amount < price ? "sad" : "happy";
  return (
    <>
      <span class="gd-flip">
        <Product pack={scene.pack} product={product} />
        <CardBack />
      </span>
      <div class="gd-trade-words">
        <SeatTag scene={scene} seat={seat} mood={isSettled ? mood : "surprised"} />
        <span class="gd-late">{t("deals-paid", { amount: price })}</span>
        <span class="gd-late">
          {t(amount < price ? "deals-loss" : "deals-notes-profit")} <Gain amount={amount - price} />
        </span>
      </div>
      <Check amount={amount} />
      {isBestDeal && (
        <b class="gd-best-deal gd-late">
          <Icon name="crown" />
          {t("deals-best-deal")}
        </b>
      )}
    </>
  );
}
