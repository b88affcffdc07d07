// The teacher's page for a lesson on devices: the lobby, the live board and the debrief.
import { useState } from "preact/hooks";
import { Button } from "../../../ui/button";
import { useTranslate } from "../../../ui/i18n";
import { type OpenDialog, useDialog } from "../../../ui/use-dialog";
import { Share } from "../../table/share";
import { TeacherLayout } from "../layout";
import { PendingNames } from "../roster/pending-names";
import { isPresent } from "../selectors";
import { useTeacher } from "../teacher-context";
import { ClassMenu, PaceChoice } from "./class-menu";
import {
  CommandButton,
  EndGameDialog,
  LazyDebrief,
  LessonMenus,
  PastLessonNotice,
  PlayAgainButton,
  PrivateLinkButton,
  StartButton,
  useLessonTitle,
} from "./controls";
import { ExerciseBadge, ExerciseGate, ExitQuestions } from "./exercises";
import { TableList, UnseatedPupils } from "./table-list";

export function DeviceLesson() {
  const t = useTranslate();
  const { code, board } = useTeacher();
  const { phase, games_played } = board;
  const [dialog, openDialog] = useDialog();
  const [isViewingDebrief, setIsViewingDebrief] = useState(false);
  const hasPastDebrief = phase === "lobby" && games_played > 0;
  const showsDebrief = phase === "over" || (hasPastDebrief && isViewingDebrief);
  const toolbar = (
    <>
      {phase === "playing" && <span class="class-code">{t("class-title", { code })}</span>}
      <ExitQuestions position="in-bar" />
      <PlayAgainButton />
      {hasPastDebrief && (
        <Button
          icon={isViewingDebrief ? "people" : "back"}
          onClick={() => setIsViewingDebrief(!isViewingDebrief)}
        >
          {t(isViewingDebrief ? "class-seating" : "class-last-debrief")}
        </Button>
      )}
      <LessonMenus onMenu={() => openDialog(ClassMenu, { openDialog })} />
    </>
  );
  return (
    <div class="projected">
      <TeacherLayout title={useLessonTitle()} layout="table" toolbar={toolbar}>
        <PastLessonNotice />
        {phase === "lobby" && !showsDebrief && <Lobby openDialog={openDialog} />}
        {phase === "playing" && <LiveBoard onEnd={() => openDialog(EndGameDialog)} />}
        {showsDebrief && (
          <ExerciseGate>
            <LazyDebrief key={games_played} />
          </ExerciseGate>
        )}
      </TeacherLayout>
      {dialog}
    </div>
  );
}

function Lobby({ openDialog }: { openDialog: OpenDialog }) {
  const t = useTranslate();
  const { code, board } = useTeacher();
  const presentCount = board.pupils.filter(isPresent).length;
  return (
    <div class="class-lobby">
      <section class="panel stack">
        <Share path={`c/${code}`} code={code} />
        <PendingNames />
      </section>
      <div class="stack">
        <div class="class-controls panel">
          <h2 aria-live="polite">{t("class-count", { count: presentCount })}</h2>
          <PrivateLinkButton openDialog={openDialog} />
          <StartButton />
        </div>
        <TableList />
        <UnseatedPupils />
      </div>
    </div>
  );
}

function LiveBoard({ onEnd }: { onEnd(): void }) {
  const t = useTranslate();
  const { info, board, sendCommand } = useTeacher();
  const { settings, held_at } = board;
  const unfinishedTables = board.tables.filter(
    ({ status }) => status === "playing" || status === "held",
  );
  const areOnlyLateTablesLeft =
    unfinishedTables.length > 0 && unfinishedTables.every(({ late }) => late);
  return (
    <div class="class-live stack">
      <div class="class-controls panel">
        <CommandButton
          variant={settings.paused ? "go" : ""}
          icon={settings.paused ? "play" : "pause"}
          command={{ type: "set", paused: !settings.paused }}
        >
          {t(settings.paused ? "class-resume" : "class-pause")}
        </CommandButton>
        {!info.real_time && <PaceChoice />}
        {settings.pace === "held" && !info.real_time && (
          <Button
            variant="primary"
            icon="next"
            inactive={held_at === null}
            onClick={() => sendCommand({ type: "next", step: held_at ?? 0 })}
          >
            {t("class-next")}
          </Button>
        )}
        <ExerciseBadge />
        <PendingNames />
        <Button variant="danger" onClick={onEnd}>
          {t("stop-game")}
        </Button>
      </div>
      {areOnlyLateTablesLeft && (
        <div class="panel term-heading">
          <p>{t("term-only-late")}</p>
          <CommandButton variant="go" command={{ type: "end" }}>
            {t("term-debrief-now")}
          </CommandButton>
        </div>
      )}
      <UnseatedPupils />
      <TableList />
    </div>
  );
}
