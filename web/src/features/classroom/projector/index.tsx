// The teacher's page for a lesson on a projector, with no other devices.
import { edition } from "../../../platform/edition";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { useTranslate } from "../../../ui/i18n";
import { Lazy } from "../../../ui/lazy";
import { MoneyChoice } from "../../../ui/money-choice";
import { LanguageSelect } from "../../../ui/page";
import { type DialogProps, type OpenDialog, useDialog } from "../../../ui/use-dialog";
import { GuideLink, TeacherLayout } from "../layout";
import {
  EndGameDialog,
  LessonMenus,
  PastLessonNotice,
  PlayAgainButton,
  PrivateLinkButton,
  useLessonTitle,
} from "../lessons/controls";
import { useTeacher } from "../teacher-context";
import { Lobby } from "./lobby";
import { ProjectorStage } from "./stage";
import { TeamRoster } from "./team-roster";

export function ProjectorLesson() {
  const { board, module } = useTeacher();
  const { phase, games_played } = board;

  const [dialog, openDialog] = useDialog();
  const toolbar = (
    <>
      <PlayAgainButton />
      <LessonMenus onMenu={() => openDialog(ProjectorMenu, { openDialog })} />
    </>
  );
  const gameNumber = games_played + Number(phase === "playing");
  return (
    <div class="projected">
      <TeacherLayout title={useLessonTitle()} layout="table" toolbar={toolbar}>
        {phase !== "playing" && <PastLessonNotice />}
        {module.projector && (
          <Lazy load={module.projector}>
            {({ projector }) =>
              phase === "lobby" ? (
                <Lobby projector={projector} />
              ) : (
                <ProjectorStage key={gameNumber} projector={projector} />
              )
            }
          </Lazy>
        )}
      </TeacherLayout>
      {dialog}
    </div>
  );
}

function ProjectorMenu({ openDialog, onClose }: DialogProps & { openDialog: OpenDialog }) {
  const t = useTranslate();
  const { phase } = useTeacher().board;
  return (
    <Dialog title={t("menu")} onClose={onClose}>
      {phase !== "lobby" && (
        <Button icon="people" onClick={() => openDialog(TeamsDialog)}>
          {t("projector-teams")}
        </Button>
      )}
      <LanguageSelect />
      <MoneyChoice />
      {!edition.ShareFallback && <PrivateLinkButton openDialog={openDialog} />}
      <GuideLink />
      {phase === "playing" && (
        <Button variant="danger" onClick={() => openDialog(EndGameDialog)}>
          {t("stop-game")}
        </Button>
      )}
    </Dialog>
  );
}

function TeamsDialog({ onClose }: DialogProps) {
  return (
    <Dialog wide title={useTranslate()("projector-teams")} onClose={onClose}>
      <TeamRoster />
    </Dialog>
  );
}
