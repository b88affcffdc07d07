// Status notices for a table: connection, seat claims, stand-ins and class pauses.

import { useEffect, useState } from "preact/hooks";
import type { ConnectionSnapshot } from "../../api/connection";
import { getReconnectMessageId } from "../../api/reconnecting-socket";
import type { TableConnection } from "../../api/table-connection";
import type { SeatClaim } from "../../api/wire.generated";
import { getSeatName } from "../../games/contract";
import { removeToken } from "../../storage/device";
import { Button } from "../../ui/button";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { Notice } from "../../ui/notice";
import { showToast } from "../../ui/toast";
import { getPendingExercises } from "./exercises/gate";
import { StopDialog } from "./menu";
import { useSession } from "./session";

export function Notices(props: { connections: readonly TableConnection[]; onJoin?: () => void }) {
  const { connections, onJoin } = props;
  const t = useTranslate();
  const session = useSession();
  const { roomCode, table, info, localSeats, ending, isHost, sendCommand } = session;
  useStandInToast();
  const awaySeats = localSeats.filter((seat) => table.seats[seat]?.stand_in);
  // On a shared device, a departed player's notice must not obstruct the remaining players.
  const notifiedSeats = awaySeats.filter(
    (seat) => awaySeats.length === localSeats.length || !table.seats[seat]?.left,
  );
  const claimToken = connections.find(
    ({ token, isSpectator, snapshot }) =>
      token && !isSpectator && snapshot.value.state?.seat === null,
  )?.token;
  const host = table.seats[table.host];
  const claimMessageId = host?.attention ? "notice-claiming" : "notice-host-away";
  if (ending.retained) {
    return (
      <div class="notices" role="status">
        <Notice text={t("notice-moved-on")} />
      </div>
    );
  }
  return (
    <>
      <div class="notices" role="status">
        <ConnectionNotice snapshots={connections.map(({ snapshot }) => snapshot.value)} />
        {table.in_class?.held && !table.in_class.paused && <Notice text={t("class-held")} />}
        {table.phase === "playing" && localSeats.length > 0 && <ExerciseNotice />}
        {claimToken && (
          <Notice text={t(claimMessageId, { name: host?.name ?? "" })}>
            <Button onClick={() => removeToken(roomCode, claimToken)}>{t("cancel")}</Button>
          </Notice>
        )}
        {notifiedSeats.map((seat) => (
          <Notice key={seat} text={t("notice-away", { name: getSeatName(table, seat) })}>
            <Button guarded variant="primary" onClick={() => sendCommand({ type: "return" }, seat)}>
              {t("notice-return")}
            </Button>
          </Notice>
        ))}
        {isHost && table.claims.map((claim) => <ClaimNotice key={claim.id} {...claim} />)}
        {isHost && info.real_time && table.can_stop && <StallNotice />}
      </div>
      {table.in_class?.paused && (
        <div class="paused" role="alert">
          <Icon name="pause" />
          {t("refused-paused")}
        </div>
      )}
      {!session.isSharedScreen && !session.token && (
        <div class="row centred watching">
          {t("notice-watching")}
          <Button onClick={onJoin}>{t("notice-find-seat")}</Button>
        </div>
      )}
    </>
  );
}

function ConnectionNotice({ snapshots }: { snapshots: ConnectionSnapshot[] }) {
  const t = useTranslate();
  const statuses = snapshots.map(({ status }) => status);
  if (statuses.includes("blocked")) return <Notice text={t("refused-sockets-blocked")} />;
  if (!statuses.includes("reconnecting")) return null;
  return <Notice text={t(getReconnectMessageId(snapshots[0]?.disconnectReason))} />;
}

/** Names the players who are still doing exercises, once no local player is. */
function ExerciseNotice() {
  const t = useTranslate();
  const session = useSession();
  const seats = getPendingExercises(session).map(({ seat }) => seat);
  if (!seats.length || seats.some((seat) => session.localSeats.includes(seat))) return null;
  const names = t.list(seats.map((seat) => getSeatName(session.table, seat)));
  return <Notice text={t("sums-busy", { names })} />;
}

function ClaimNotice({ id, seat, name }: SeatClaim) {
  const t = useTranslate();
  const { table, sendCommand } = useSession();
  const messageId = name === table.seats[seat]?.name ? "notice-claim-own" : "notice-claim";
  const answer = (approve: boolean) => sendCommand({ type: "answer-claim", claim: id, approve });
  return (
    <Notice text={t(messageId, { name, seat: getSeatName(table, seat) })}>
      <Button guarded variant="primary" onClick={() => answer(true)}>
        {t("allow")}
      </Button>
      <Button guarded onClick={() => answer(false)}>
        {t("deny")}
      </Button>
    </Notice>
  );
}

/** Hidden in guided games, where slow play is expected and the tips need the space. */
function StallNotice() {
  const { table } = useSession();
  const t = useTranslate();
  const [answer, setAnswer] = useState<"stop" | "dismissed" | null>(null);
  if (answer === "dismissed" || table.deal === "guided") return null;
  if (answer === "stop") return <StopDialog onClose={() => setAnswer("dismissed")} />;
  return (
    <Notice text={t("notice-stalled")} onDismiss={() => setAnswer("dismissed")}>
      <Button guarded onClick={() => setAnswer("stop")}>
        {t("stop-game")}
      </Button>
    </Notice>
  );
}

/** Tell a returning player how many moves a stand-in made for them. */
function useStandInToast(): void {
  const t = useTranslate();
  const { table, seatConnections } = useSession();
  const reports = [...seatConnections].flatMap(([seat, { snapshot }]) => {
    const [info, count] = [table.seats[seat], snapshot.value.state?.made_for_you];
    return info && count && !info.stand_in ? [{ name: info.name, count }] : [];
  });
  useEffect(() => {
    if (reports.length) showToast(reports.map((report) => t("stood-in-for", report)).join(" "));
  }, [JSON.stringify(reports)]);
}
