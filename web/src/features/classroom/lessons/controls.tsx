// Buttons, dialogs and hooks that the pages of all lesson modes share.
import { useState } from "preact/hooks";
import type { TeacherCommand } from "../../../api/class-connection";
import { getLocalDate } from "../../../platform/download";
import { ActionButton } from "../../../ui/action-button";
import { Button, type ButtonProps } from "../../../ui/button";
import { Confirm, Dialog } from "../../../ui/dialog";
import { useTranslate } from "../../../ui/i18n";
import { lazy } from "../../../ui/lazy";
import type { DialogProps, OpenDialog } from "../../../ui/use-dialog";
import { Share } from "../../table/share";
import { formatDate } from "../dates";
import { LessonsLink, NewLessonLink } from "../layout";
import { useTeacher } from "../teacher-context";

export const LazyDebrief = lazy(() => import("../debrief"), "DebriefView");

export function useLessonTitle(): string {
  const t = useTranslate();
  const { board } = useTeacher();
  return [board.name, board.lesson.title || t(`${board.game}-name`)].filter(Boolean).join(" · ");
}

type CommandButtonProps = ButtonProps & { command: TeacherCommand };

/** Sends `command` over the class's socket. For an HTTP route, use `ActionButton` and `request`. */
export function CommandButton({ command, ...props }: CommandButtonProps) {
  const { sendCommand } = useTeacher();
  return <ActionButton {...props} action={() => sendCommand(command)} />;
}

export function StartButton() {
  return (
    <CommandButton variant="go big" icon="play" command={{ type: "start" }}>
      {useTranslate()("lobby-start", { empty: 0 })}
    </CommandButton>
  );
}

export function PlayAgainButton() {
  const t = useTranslate();
  return useTeacher().board.phase === "over" ? (
    <CommandButton variant="go" icon="again" command={{ type: "again" }}>
      {t("result-rematch")}
    </CommandButton>
  ) : null;
}

export function LessonMenus({ onMenu }: { onMenu(): void }) {
  return (
    <>
      {useTeacher().board.phase !== "playing" && <LessonsLink />}
      <Button variant="plain" icon="menu" onClick={onMenu}>
        {useTranslate()("menu")}
      </Button>
    </>
  );
}

/** Prompts for a new lesson, since a past one still has its attendance and claimed names. */
export function PastLessonNotice() {
  const t = useTranslate();
  const { date } = useTeacher().board.lesson;
  if (date >= getLocalDate()) return null;
  return (
    <div class="panel term-heading term-earlier screen-only">
      <p>{t("term-earlier", { date: formatDate(date, t) })}</p>
      <NewLessonLink />
    </div>
  );
}

export function EndGameDialog({ onClose }: DialogProps) {
  const t = useTranslate();
  const { board, sendCommand } = useTeacher();
  const text = t(board.lesson.way === "projector" ? "projector-end-text" : "class-end-text");
  const endGame = () => sendCommand({ type: "end" }).then(onClose);
  return <Confirm action={t("stop-game")} text={text} onConfirm={endGame} onClose={onClose} />;
}

export function PrivateLinkButton({ openDialog }: { openDialog: OpenDialog }) {
  return (
    <Button icon="lock" onClick={() => openDialog(PrivateLinkDialog)}>
      {useTranslate()("class-private-link")}
    </Button>
  );
}

function PrivateLinkDialog({ onClose }: DialogProps) {
  const t = useTranslate();
  const { code, token } = useTeacher();
  const [isRevealed, setIsRevealed] = useState(false);
  return (
    <Dialog title={t("class-private-link")} onClose={onClose}>
      <p>{t("class-private-link-text")}</p>
      {isRevealed ? (
        <Share path={`teach/${code}#seat=${token}`} />
      ) : (
        <Button variant="primary" icon="eye" onClick={() => setIsRevealed(true)}>
          {t("class-private-link-show")}
        </Button>
      )}
    </Dialog>
  );
}
