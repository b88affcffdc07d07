// Attendance and team assignment for a projector lesson.
import "./team-roster.css";
import { useState } from "preact/hooks";
import { TeamTag } from "../../../games/shared/team-tag";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { useTranslate } from "../../../ui/i18n";
import { getSeatColour } from "../../../ui/player";
import { type DialogProps, useDialog } from "../../../ui/use-dialog";
import { useTeacher } from "../teacher-context";

export function TeamRoster() {
  const t = useTranslate();
  const { board, labels, sendCommand } = useTeacher();
  const [dialog, openDialog] = useDialog();
  const hasMembers = board.teams.some(({ pupils }) => pupils.length);
  return (
    <>
      <AttendanceList />
      <section class="stack">
        <div class="row line-up-top">
          <h2>{t("projector-teams")}</h2>
          {hasMembers && board.phase === "lobby" && (
            <Button icon="again" onClick={() => sendCommand({ type: "teams", shuffle: true })}>
              {t("projector-shuffle")}
            </Button>
          )}
        </div>
        <ol class="plain-list line-up">
          {board.teams.map(({ name, pupils }, team) => (
            <li key={team} class="panel" style={{ borderColor: getSeatColour(team) }}>
              <div class="line-up-name">
                <TeamTag seat={team} name="" />
                <TeamNameInput {...{ team, name }} />
              </div>
              {pupils.map((id) => (
                <button
                  key={id}
                  type="button"
                  class="class-pupil"
                  onClick={() => openDialog(MovePupilDialog, { pupil: id })}
                >
                  <bdi>{labels.get(id)}</bdi>
                </button>
              ))}
            </li>
          ))}
        </ol>
      </section>
      {dialog}
    </>
  );
}

function MovePupilDialog({ pupil, onClose }: DialogProps & { pupil: number }) {
  const t = useTranslate();
  const { board, labels, sendCommand } = useTeacher();
  const movePupil = (team: number) => sendCommand({ type: "teams", team, pupil }).then(onClose);
  return (
    <Dialog title={t("projector-move", { name: labels.get(pupil) ?? "" })} onClose={onClose}>
      {board.teams.map(({ name, pupils }, team) => (
        <Button key={team} inactive={pupils.includes(pupil)} onClick={() => movePupil(team)}>
          <TeamTag seat={team} name={name} />
        </Button>
      ))}
    </Dialog>
  );
}

/** Keeps a local draft, so that board updates do not overwrite the teacher's typing. */
function TeamNameInput({ team, name }: { team: number; name: string }) {
  const { sendCommand } = useTeacher();
  const [draft, setDraft] = useState<string | null>(null);
  const saveName = async () => {
    if (draft !== null && (await sendCommand({ type: "teams", team, name: draft }))) setDraft(null);
  };
  return (
    <input
      class="input"
      aria-label={useTranslate()("projector-name-of", { number: team + 1 })}
      autocomplete="off"
      value={draft ?? name}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onBlur={saveName}
      onKeyDown={({ key }) => key === "Enter" && saveName()}
    />
  );
}

function AttendanceList() {
  const t = useTranslate();
  const { board, labels, sendCommand } = useTeacher();
  const pupils = board.pupils.filter(({ removed }) => !removed);
  // An optimistic update is displayed until `board` confirms it.
  const [pending, setPending] = useState<Record<number, boolean | undefined>>({});
  const isMarkedPresent = (id: number) => pending[id] ?? board.lesson.present.includes(id);
  const confirmedPupil = pupils.find(({ id }) => pending[id] === board.lesson.present.includes(id));
  if (confirmedPupil) setPending({ ...pending, [confirmedPupil.id]: undefined });
  const setAttendance = async (id: number, isPresent: boolean) => {
    setPending((previous) => ({ ...previous, [id]: isPresent }));
    if (await sendCommand({ type: "teams", [isPresent ? "present" : "absent"]: [id] })) return;
    setPending((previous) => ({ ...previous, [id]: undefined }));
  };
  if (!pupils.length) return <p class="panel soft">{t("projector-no-list")}</p>;
  const presentCount = pupils.filter(({ id }) => isMarkedPresent(id)).length;
  return (
    <section class="panel stack">
      <div class="row line-up-top">
        <h2 aria-live="polite">
          {t("projector-register", { count: presentCount, all: pupils.length })}
        </h2>
        <Button
          icon="check"
          inactive={presentCount === pupils.length}
          onClick={() => sendCommand({ type: "teams", present: pupils.map(({ id }) => id) })}
        >
          {t("projector-everyone")}
        </Button>
      </div>
      <div class="line-up-register">
        {pupils.map(({ id }) => (
          <label key={id} class="class-pupil">
            <input
              type="checkbox"
              checked={isMarkedPresent(id)}
              onChange={({ currentTarget }) => setAttendance(id, currentTarget.checked)}
            />
            <bdi>{labels.get(id)}</bdi>
          </label>
        ))}
      </div>
    </section>
  );
}
