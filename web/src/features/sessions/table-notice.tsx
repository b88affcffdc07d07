// Notifies a player who is on another page that their table's state has changed.
import { useEffect, useState } from "preact/hooks";
import type { TableConnection } from "../../api/table-connection";
import type { TableMessage } from "../../api/wire.generated";
import type { StoredTable } from "../../storage/device";
import { Button } from "../../ui/button";
import { useTranslate } from "../../ui/i18n";
import { Notice } from "../../ui/notice";
import { navigate } from "../../ui/router";
import { playSound } from "../../ui/sound";
import { mapConnectionsBySeat } from "../table/connections";

export interface MonitorProps {
  storedTable: StoredTable;
  /** Whether the table's own page is open, in which case no notice is shown. */
  isCurrentPage: boolean;
}

/** Returns the message id of the highest-priority notice. `MissedResultNotice` reports results. */
function getNoticeId(table: TableMessage, connections: readonly TableConnection[]) {
  const seatConnections = mapConnectionsBySeat(connections);
  const ownSeats = [...seatConnections].filter(([seat]) => table.seats[seat]?.left === false);
  const hasOtherPlayers = table.seats.some(
    (occupant, seat) => occupant && !occupant.bot && !seatConnections.has(seat),
  );
  if (ownSeats.length && table.claims.length && seatConnections.has(table.host))
    return "news-claim";
  const snapshots = ownSeats.map(([, { snapshot }]) => snapshot.value);
  const hasQuestions = snapshots.some(({ exercises }) => exercises?.doing?.table.length);
  if (hasQuestions && table.phase === "over" && table.sums.exit_questions)
    return "news-exit-questions";
  if (!ownSeats.length || table.phase === "over" || !(hasOtherPlayers || table.in_class))
    return null;
  if (table.phase === "lobby") return "news-lobby";
  if (table.in_class?.paused) return "news-paused";
  if (ownSeats.some(([seat]) => table.seats[seat]?.stand_in)) return "news-stand-in";
  return snapshots.some(({ state }) => state?.moves.length) ? "news-your-move" : "news-playing";
}

type Props = MonitorProps & { connections: readonly TableConnection[]; table: TableMessage };

export function TableNotice({ storedTable, isCurrentPage, connections, table }: Props) {
  const { code, game, page = "t" } = storedTable;
  const t = useTranslate();
  const noticeId = getNoticeId(table, connections);
  const { game_number } = table;
  const noticeKey = `${game_number} ${noticeId}`;
  // The notice that was current when the player left the table, or that they dismissed.
  const [acknowledged, setAcknowledged] = useState({ noticeKey: "", game_number });
  const acknowledge = () => setAcknowledged({ noticeKey, game_number });
  useEffect(() => {
    if (isCurrentPage) acknowledge();
  }, [isCurrentPage, noticeKey]);
  const isNewGame =
    game_number > acknowledged.game_number && /playing|your-move/.test(noticeId ?? "");
  const isVisible =
    !isCurrentPage &&
    noticeId !== null &&
    noticeKey !== acknowledged.noticeKey &&
    (isNewGame || noticeId !== "news-playing");
  useEffect(() => {
    if (isVisible) playSound("turn");
  }, [isVisible, game_number]);
  if (!isVisible) return null;
  return (
    <Notice
      text={t(isNewGame ? "news-begun" : noticeId, { game: t(`${game}-name`) })}
      onDismiss={acknowledge}
    >
      <Button guarded variant="go" onClick={() => navigate(`${page}/${code}`)}>
        {t("news-go")}
      </Button>
    </Notice>
  );
}
