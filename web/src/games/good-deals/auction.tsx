// A buying round: the products in order, the leading bid for each, and this seat's bid controls.

import "./auction.css";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { getSeatColour, PlayerTag } from "../../ui/player";
import { playSound } from "../../ui/sound";
import type { DraftState } from "../drafts";
import { Discards } from "./discards";
import type { GuideTarget } from "./guide";
import { MoveButton } from "./move-button";
import { BILL_VALUES, Bill, Bills, Product } from "./pieces";
import {
  type DealsTableProps,
  findOutbidSeat,
  formatMoney,
  getMoveArguments,
  getOwnShop,
  getProductName,
} from "./scene";
import type { Trade } from "./types.generated";

/** The bid can be edited before the seat's turn, when it snaps to a legal amount. */
function createBidDraft(table: DealsTableProps, [draftAmount, setDraftAmount]: DraftState<number>) {
  const { view, seat, moves } = table;
  const shop = getOwnShop(table);
  const { bid = 0, cash = 0, bidding = false } = shop ?? {};
  const legalAmounts = getMoveArguments(moves, "bid");
  const getRank = (amount: number) =>
    view.leading.filter((rival) => rival.seat !== seat && rival.amount >= amount).length;
  const findCheapestBid = (rank: number) =>
    legalAmounts.find((legalAmount) => getRank(legalAmount) <= rank);
  const suggestedAmount = bid ? (findCheapestBid(getRank(bid) - 1) ?? 0) : 0;
  const requestedAmount = draftAmount ?? suggestedAmount;
  const amount =
    legalAmounts.find((legalAmount) => legalAmount >= requestedAmount) ??
    legalAmounts.at(-1) ??
    Math.max(requestedAmount, bid);
  const previousAmount = legalAmounts.length
    ? legalAmounts.filter((legalAmount) => legalAmount < amount).at(-1)
    : amount - 1;
  return {
    shop,
    amount,
    isDirty: draftAmount !== undefined,
    findCheapestBid,
    rank: legalAmounts.length ? getRank(amount) : null,
    loweredAmount:
      bidding && previousAmount !== undefined && previousAmount >= bid ? previousAmount : undefined,
    getRaisedAmount: (bill: number) =>
      bidding && amount < (legalAmounts.at(-1) ?? cash) ? Math.min(amount + bill, cash) : undefined,
    setAmount(newAmount: number | undefined) {
      if (newAmount === undefined) return;
      setDraftAmount(newAmount);
      playSound("card");
    },
  };
}

type BidDraft = ReturnType<typeof createBidDraft>;

interface Props {
  table: DealsTableProps;
  target: GuideTarget;
}

export function Auction({ table, target, draftState }: Props & { draftState: DraftState<number> }) {
  const t = useTranslate();
  const { view, pack, mode } = table;
  const lotCount = view.products.length;
  const draft = createBidDraft(table, draftState);
  return (
    <>
      <section class="gd-felt" aria-label={t("deals-on-sale")}>
        {!table.guided && <p class="gd-caption">{t("deals-auction-caption")}</p>}
        <ol class="gd-lots" style={{ "--count": lotCount }} data-count={lotCount}>
          {view.products.map((product, rank) => {
            const amount = draft.findCheapestBid(rank);
            const card = <Product pack={pack} product={product} />;
            return (
              <li key={product} class="gd-lot" style={{ "--place": rank }}>
                {mode === "play" ? (
                  // A pointer shortcut only: the bill buttons reach every amount by keyboard.
                  <button
                    type="button"
                    class={`gd-pick ${draft.rank === rank ? "gd-picked" : ""}`}
                    tabIndex={-1}
                    aria-disabled={amount === undefined}
                    onClick={() => draft.setAmount(amount)}
                  >
                    <span class="unseen">{t("deals-aim-at")}</span>
                    {card}
                  </button>
                ) : (
                  card
                )}
                <StandingBid table={table} trade={view.leading[rank]} />
              </li>
            );
          })}
        </ol>
        <Discards scene={table} />
      </section>
      {mode === "play" && <BidControls table={table} target={target} draft={draft} />}
    </>
  );
}

function StandingBid({ table, trade }: { table: DealsTableProps; trade: Trade | undefined }) {
  const t = useTranslate();
  if (!trade)
    return (
      <div class="gd-bid gd-no-bid">
        <span>{t("deals-no-bid")}</span>
      </div>
    );
  const { seat, amount } = trade;
  return (
    <div
      key={seat}
      class={`gd-bid ${seat === table.seat ? "gd-mine" : ""} ${seat === findOutbidSeat(table) ? "gd-outbid" : ""}`}
      style={{ "--seat": getSeatColour(seat) }}
      data-card={`bid-${seat}`}
      data-from={`shop-${seat}`}
    >
      <b key={amount} class="gd-bid-amount">
        {formatMoney(amount, t)}
      </b>
      <Bills amount={amount} />
      <PlayerTag seat={seat} info={table.seats[seat]} />
    </div>
  );
}

function BidControls({ table, target, draft }: Props & { draft: BidDraft }) {
  const t = useTranslate();
  const { shop, amount, rank } = draft;
  const product = rank === null ? undefined : table.view.products[rank];
  const activeTarget = target === "bills" && draft.isDirty ? "bid" : target;
  const getHighlightClass = (name: GuideTarget) => (activeTarget === name ? "pointed-at" : "");
  return (
    <section class="gd-controls" aria-label={t("deals-your-bid")}>
      <div class="gd-purse">
        {shop && (
          <div class="gd-cash">
            <Bills amount={shop.cash} />
            <b>{t("deals-you-have", { amount: shop.cash })}</b>
          </div>
        )}
        <p aria-live="polite">
          {product !== undefined &&
            t("deals-would-win", { amount, product: getProductName(table.pack, product, t) })}
        </p>
      </div>
      <div class={`gd-wallet ${getHighlightClass("bills")}`}>
        <button
          type="button"
          class="button gd-less"
          aria-label={t("deals-less")}
          aria-disabled={draft.loweredAmount === undefined}
          onClick={() => draft.setAmount(draft.loweredAmount)}
        >
          <Icon name="minus" />
        </button>
        {BILL_VALUES.map((bill) => (
          <button
            key={bill}
            type="button"
            class="gd-add"
            aria-label={t("deals-add", { amount: bill })}
            aria-disabled={draft.getRaisedAmount(bill) === undefined}
            onClick={() => draft.setAmount(draft.getRaisedAmount(bill))}
          >
            <Icon name="plus" />
            <Bill value={bill} label={formatMoney(bill, t)} />
          </button>
        ))}
      </div>
      <div class="gd-commits">
        <MoveButton table={table} move="pass" className={`gd-pass ${getHighlightClass("pass")}`}>
          {t("deals-pass")}
        </MoveButton>
        <MoveButton
          table={table}
          move={`bid ${amount}`}
          className={`primary gd-offer ${getHighlightClass("bid")}`}
        >
          {amount ? t("deals-bid", { amount }) : t("deals-bid-nothing")}
        </MoveButton>
      </div>
    </section>
  );
}
