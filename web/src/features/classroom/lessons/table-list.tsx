// The teacher's list of tables. It may be projected, so it shows seats and progress but no cards.
import { useRef } from "preact/hooks";
import type { BoardPupil, BoardSeat, BoardTable } from "../../../api/wire.generated";
import { Button } from "../../../ui/button";
import { useTranslate } from "../../../ui/i18n";
import { Icon, type IconName } from "../../../ui/icon";
import { type OpenDialog, useDialog } from "../../../ui/use-dialog";
import { PupilDialog } from "../roster/pupil-dialog";
import { RemovedPupils } from "../roster/removed-pupils";
import { findTableIndex, isPresent } from "../selectors";
import { useTeacher } from "../teacher-context";

/** The next round starts immediately, so an undebounced double tap would skip two rounds. */
const DEBOUNCE_SECONDS = 1;

export function TableList() {
  const [dialog, openDialog] = useDialog();
  return (
    <>
      <ul class="plain-list class-tables">
        {useTeacher().board.tables.map((table, index) => (
          <TableCard key={index} {...{ table, index, openDialog }} />
        ))}
      </ul>
      {dialog}
    </>
  );
}

function TableCard(props: { table: BoardTable; index: number; openDialog: OpenDialog }) {
  const t = useTranslate();
  const { table, index, openDialog } = props;
  const { board, info, pupils, sendCommand } = useTeacher();
  const { status, deck, round } = table;
  const lastAdvancedAt = useRef(0);
  const advanceTable = () => {
    if (Date.now() - lastAdvancedAt.current < DEBOUNCE_SECONDS * 1000) return;
    lastAdvancedAt.current = Date.now();
    sendCommand({ type: "move-on", table: index });
  };
  const statusText =
    status === "playing" && deck
      ? t(`${board.game}-round-${deck}`, { round })
      : status !== "forming" && t(`class-table-${status}`);
  return (
    <li class={`panel class-table ${status}`}>
      <div class="class-table-top">
        <h3>{t("class-table", { number: index + 1 })}</h3>
        {statusText && <span class="badge">{statusText}</span>}
      </div>
      {table.seats.map((seat, seatIndex) => {
        const pupil = pupils.get(seat.pupil);
        return pupil ? (
          <PupilButton key={seatIndex} {...{ pupil, seat, openDialog }} />
        ) : (
          <span key={seatIndex} class="class-pupil soft">
            <Icon name="bot" />
            {t("class-bot")}
          </span>
        );
      })}
      {status === "playing" && (
        <Button variant="plain" icon="last" onClick={advanceTable}>
          {t(info.real_time ? "class-end-table" : "class-move-on")}
        </Button>
      )}
    </li>
  );
}

function getStatusIcon(seat: BoardSeat | undefined, isOffline: boolean): IconName {
  if (seat?.stand_in) return "bot";
  if (isOffline) return "offline";
  if (seat?.awaited) return "clock";
  return seat ? "check" : "more";
}

function PupilButton(props: { pupil: BoardPupil; seat?: BoardSeat; openDialog: OpenDialog }) {
  const t = useTranslate();
  const { pupil, seat, openDialog } = props;
  // A pupil whose name was released keeps their seat until the game ends.
  const isOffline = (seat !== undefined || isPresent(pupil)) && !pupil.online;
  const statusMessageId = seat?.stand_in ? "player-stood-in" : isOffline && "player-offline";
  return (
    <button
      type="button"
      class={seat?.awaited ? "class-pupil awaited" : "class-pupil"}
      title={pupil.name}
      onClick={() => openDialog(PupilDialog, { id: pupil.id })}
    >
      <Icon name={getStatusIcon(seat, isOffline)} />
      <bdi>{useTeacher().labels.get(pupil.id)}</bdi>
      {statusMessageId && <span class="unseen">, {t(statusMessageId)}</span>}
      {seat?.awaited && <span class="unseen">, {t("class-awaited")}</span>}
    </button>
  );
}

/** Lists pupils without a seat: late arrivals, those who have not joined, and removed pupils. */
export function UnseatedPupils() {
  const t = useTranslate();
  const [dialog, openDialog] = useDialog();
  const { board } = useTeacher();
  const unseatedPupils = board.pupils.filter(({ id }) => findTableIndex(board, id) < 0);
  const groups = {
    late: unseatedPupils.filter(isPresent),
    expected: unseatedPupils.filter(
      ({ joined, removed }) => !joined && !removed && board.phase === "lobby",
    ),
  };
  const removed = unseatedPupils.filter((pupil) => pupil.removed);
  const renderButtons = (pupils: BoardPupil[]) =>
    pupils.map((pupil) => <PupilButton key={pupil.id} {...{ pupil, openDialog }} />);
  return (
    <>
      {Object.entries(groups).map(
        ([name, pupils]) =>
          pupils.length > 0 && (
            <section key={name} class={`panel row class-unseated ${name}`}>
              <h3>{t(`class-group-${name}`)}</h3>
              {renderButtons(pupils)}
            </section>
          ),
      )}
      <RemovedPupils className="panel" names={renderButtons(removed)} />
      {dialog}
    </>
  );
}
