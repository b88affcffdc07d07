// The actions below a result, including the host's rematch buttons and readiness list.
import { useContext, useState } from "preact/hooks";
import { useAction } from "../../api/hooks";
import type { Command } from "../../api/table-connection";
import type { SeatInfo } from "../../api/wire.generated";
import { getSeatName } from "../../games/contract";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useTranslate } from "../../ui/i18n";
import { PlayerTag } from "../../ui/player";
import { Link } from "../../ui/router";
import { TableExtensions } from "./extensions";
import { getPathAfterTutorial } from "./open-table";
import { useSession } from "./session";

export function NextGame() {
  const session = useSession();
  const { HomeworkSubmission } = useContext(TableExtensions);
  const t = useTranslate();
  const { info, table, localSeats, isHost, ending } = session;
  if (ending.retained) {
    return (
      <Button guarded variant="go big" icon="play" onClick={ending.release}>
        {t("continue")}
      </Button>
    );
  }
  if (table.policy.hands_in)
    return localSeats.length > 0 && HomeworkSubmission && <HomeworkSubmission session={session} />;
  if (table.deal === "guided") {
    return (
      <Link guarded to={getPathAfterTutorial(info.name)} class="button go big">
        {t("result-play-for-real")}
      </Link>
    );
  }
  if (table.in_class) {
    return <p class="soft">{t(table.in_class.finished ? "class-waiting-over" : "class-held")}</p>;
  }
  if (isHost) return <HostActions />;
  return <p class="soft">{t("result-waiting", { name: getSeatName(table, table.host) })}</p>;
}

type Rematch = Extract<Command, { type: "rematch" }>;

const getReadiness = ({ left, attention }: SeatInfo) =>
  left ? "left" : attention === "table" ? "ready" : (attention ?? "offline");

function HostActions() {
  const { table, seatConnections, ending, sendCommand } = useSession();
  const t = useTranslate();
  const { run, busy } = useAction();
  const [pendingRematch, setPendingRematch] = useState<Rematch | null>(null);
  const remotePlayers = table.seats.flatMap((occupant, seat) =>
    occupant && !occupant.bot && !seatConnections.has(seat)
      ? [{ seat, occupant, state: getReadiness(occupant) }]
      : [],
  );
  const unreadyPlayers = remotePlayers.filter(({ state }) => state !== "ready" && state !== "left");
  const unreadyCount = unreadyPlayers.length;
  const submitCommand = (command: Command) => {
    ending.release();
    return run(() => sendCommand(command));
  };
  const requestRematch = (same_deal: boolean) =>
    (unreadyCount ? setPendingRematch : submitCommand)({ type: "rematch", same_deal });
  const openLobby = () => submitCommand({ type: "lobby" });
  const cancelRematch = () => setPendingRematch(null);

  // Players on other pages are notified of a lobby, but opening one discards the deal.
  const canCallPlayers =
    !pendingRematch?.same_deal && unreadyPlayers.some(({ state }) => state === "elsewhere");
  const actionProps = { guarded: true, inactive: busy };
  const playerList = remotePlayers.length > 0 && (
    <ul class="plain-list seat-list" aria-label={t("ready-list")} aria-live="polite">
      {remotePlayers.map(({ seat, occupant, state }) => (
        <li key={seat} class="seat-row">
          <PlayerTag seat={seat} info={occupant} />
          <span class={state === "ready" ? "badge bright" : "badge"}>{t(`player-${state}`)}</span>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <Button {...actionProps} variant="go big" icon="again" onClick={() => requestRematch(false)}>
        {t("result-rematch")}
      </Button>
      {playerList}
      <div class="result-more">
        <Button {...actionProps} onClick={() => requestRematch(true)}>
          {t("same-deal")}
        </Button>
        <Button {...actionProps} onClick={openLobby}>
          {t("result-lobby")}
        </Button>
      </div>
      {pendingRematch && (
        <Dialog title={t("ready-title", { count: unreadyCount })} onClose={cancelRematch}>
          {playerList}
          <Button
            {...actionProps}
            variant="go big"
            icon="play"
            onClick={() => submitCommand(pendingRematch)}
          >
            {t("ready-start", { count: unreadyCount })}
          </Button>
          {canCallPlayers && (
            <Button {...actionProps} onClick={openLobby}>
              {t("ready-call")}
            </Button>
          )}
          <Button onClick={cancelRematch}>{t("ready-wait")}</Button>
        </Dialog>
      )}
    </>
  );
}
