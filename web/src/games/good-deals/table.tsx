// The root component of the game's table.

import "./table.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { type Translate, useTranslate } from "../../ui/i18n";
import { useCardAnimation } from "../../ui/motion";
import { playSound } from "../../ui/sound";
import { Tip } from "../../ui/tip";
import { getSeatName } from "../contract";
import { useDraft } from "../drafts";
import { Auction } from "./auction";
import { getTip } from "./guide";
import { Notes } from "./notes";
import { Sale } from "./sale";
import { type DealsTableProps, findOutbidSeat, getAuctionBids, getOwnShop } from "./scene";
import { getIdleReason, Shops } from "./shops";

export function Table(table: DealsTableProps) {
  const t = useTranslate();
  const { view, mode, result, events } = table;
  const containerRef = useRef<HTMLDivElement>(null);
  // The dialog closes when the round ends, because it would otherwise block the outcome screen.
  const [notesOpenedAtRound, setNotesOpenedAtRound] = useState<number | null>(null);
  const finishedRoundCount = events.filter((event) => "trades" in event).length;
  const notesOpen = notesOpenedAtRound === finishedRoundCount;
  const setNotesOpen = (open: boolean) => setNotesOpenedAtRound(open ? finishedRoundCount : null);
  // The draft is the amount to bid or the product to sell.
  const bid = getOwnShop(table)?.bid;
  const draftState = useDraft<number>(table, `${view.phase} ${view.round} ${bid}`);
  useCardAnimation(containerRef, 380);
  useEffect(() => {
    const type = events.at(-1)?.type;
    if (!type || !containerRef.current?.offsetParent) return;
    if (type !== "bid-made") playSound("card");
    else if (findOutbidSeat(table) === table.seat) playSound("outbid");
    else playSound("bid", getAuctionBids(table).length - 1);
  }, [events.length]);
  const notes = (
    <section class="gd-notes">
      <h2>{t("deals-notes")}</h2>
      <Notes scene={table} />
    </section>
  );
  if (result || view.phase === "over")
    return <div class={`gd gd-finished gd-as-${mode}`}>{notes}</div>;
  const [tip, target = null] = (table.guided && mode === "play" && getTip(table)) || [];
  const Round = view.phase === "buying" ? Auction : Sale;
  return (
    <div ref={containerRef} class={`gd gd-table gd-as-${mode}`}>
      <div class="gd-round">
        <header class={`gd-status ${table.moves.length ? "gd-my-move" : ""}`}>
          <div>
            <span>
              {t(`deals-round-${view.phase}`, { round: view.round, rounds: view.rounds })}
            </span>
            <h2>{formatHeadline(table, t)}</h2>
          </div>
          <Button variant="gd-open-notes" onClick={() => setNotesOpen(true)}>
            {t("deals-notes-open")}
          </Button>
        </header>
        <Shops scene={table} />
        {tip && <Tip>{t(`deals-tip-${tip}`)}</Tip>}
        <Round table={table} target={target} draftState={draftState} />
      </div>
      {notes}
      {notesOpen && (
        <Dialog title={t("deals-notes")} onClose={() => setNotesOpen(false)}>
          <Notes scene={table} />
        </Dialog>
      )}
    </div>
  );
}

function formatHeadline(table: DealsTableProps, t: Translate): string {
  const { view, seat, moves, mode } = table;
  const shop = getOwnShop(table);
  if (moves.length) {
    const action = view.phase === "selling" ? "sell" : moves.includes("pass") ? "raise" : "open";
    // A shared device has no handover screen during an auction, so the prompt names the player.
    return t(`deals-ask-${action}`, { name: getSeatName(table, seat ?? 0) });
  }
  const idleReason = mode === "play" && shop && getIdleReason(view, shop);
  if (idleReason && idleReason !== "passed") return t(`deals-you-${idleReason}`);
  return view.turn === null
    ? t("deals-choosing")
    : t("deals-turn-of", { name: getSeatName(table, view.turn) });
}
