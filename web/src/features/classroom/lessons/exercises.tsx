// The teacher's controls for exercises. They show counts, never pupils' names.
import "../../table/table.css";
import "./exercises.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../../api/client";
import { findGameInfo } from "../../../api/server-info";
import type { Board, Sums } from "../../../api/wire.generated";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { useTranslate } from "../../../ui/i18n";
import { lazy } from "../../../ui/lazy";
import { useDialog } from "../../../ui/use-dialog";
import {
  EXIT_QUESTION_COUNTS,
  ExitQuestionCountChoice,
  LevelAndTaxFields,
} from "../../exercises/options";
import { getAllSeats } from "../selectors";
import { useTeacher } from "../teacher-context";
import { supportsExercises } from "./modes";

const WorksheetsDialog = lazy(
  () => import("../../exercises/worksheets-dialog"),
  "WorksheetsDialog",
);

function countProgress(board: Board) {
  const seats = getAllSeats(board).filter(({ pupil }) => pupil !== null);
  return { pupilCount: seats.length, busyCount: seats.filter((seat) => seat.doing_sums).length };
}

export function ExerciseBadge() {
  const t = useTranslate();
  const { busyCount } = countProgress(useTeacher().board);
  return busyCount ? <span class="badge">{t("sums-busy", { names: busyCount })}</span> : null;
}

/** Hides `children` while pupils do exercises, since the debrief's scores reveal the answers. */
export function ExerciseGate({ children }: { children: ComponentChildren }) {
  const t = useTranslate();
  const { board, pupils } = useTeacher();
  const [isRevealed, setIsRevealed] = useState(false);
  const busyCount = getAllSeats(board).filter(
    (seat) => seat.doing_sums && pupils.get(seat.pupil)?.online,
  ).length;
  const isWaiting = !isRevealed && busyCount > 0 && !board.settings.sums.exit_questions;
  useEffect(() => setIsRevealed(!isWaiting), [isWaiting]);
  return isWaiting ? (
    <section class="panel stack cover">
      <h2 aria-live="polite">{t("sums-busy", { names: busyCount })}</h2>
      <Button guarded variant="primary" onClick={() => setIsRevealed(true)}>
        {t("sums-show-now")}
      </Button>
    </section>
  ) : (
    <>
      <ExitQuestions position="on-page" />
      {children}
    </>
  );
}

export function ExitQuestions({ position }: { position: "in-bar" | "on-page" }) {
  const t = useTranslate();
  const { info, board, sendCommand } = useTeacher();
  const settings = board.settings.sums;
  const [draft, setDraft] = useState<Sums | null>(null);
  if (!supportsExercises(info, board.lesson.way) || board.phase !== "over") return null;
  const { pupilCount, busyCount } = countProgress(board);
  const { exit_questions } = settings;
  const initialDraft = { ...settings, exit_questions: exit_questions || EXIT_QUESTION_COUNTS[1] };
  const applySettings = (sums: Sums) => sendCommand({ type: "set", sums });
  return (
    <>
      <span class={`exit-${position}`}>
        <Button icon="check" onClick={() => setDraft(initialDraft)}>
          {t("sums-exit")}
        </Button>
      </span>
      {draft && (
        <Dialog title={t("sums-exit")} onClose={() => setDraft(null)}>
          {exit_questions > 0 ? (
            <>
              <h2 aria-live="polite">
                {t("sums-exit-progress", { done: pupilCount - busyCount, count: pupilCount })}
              </h2>
              <Button
                key="stop"
                guarded
                onClick={() => applySettings({ ...settings, exit_questions: 0 })}
              >
                {t("sums-exit-stop")}
              </Button>
            </>
          ) : (
            <>
              <ExitQuestionCountChoice exerciseSettings={draft} onChange={setDraft} />
              <LevelAndTaxFields hideTax exerciseSettings={draft} onChange={setDraft} />
              <Button guarded variant="primary big" onClick={() => applySettings(draft)}>
                {t("sums-exit-ask")}
              </Button>
              <p class="soft">{t("sums-exit-on-paper")}</p>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

/** `number` is the game's number among all of the class's games. */
export function WorksheetsButton({ game, number }: { game: string; number: number }) {
  const t = useTranslate();
  const { code, token } = useTeacher();
  const [dialog, openDialog] = useDialog();
  if (!findGameInfo(game)?.has_sums) return null;
  const query = { game: number };
  const fetchWorksheets = (sums: Sums | null) =>
    request("POST /api/classes/{code}/worksheets", { code, token, query, body: { sums } });
  const heading = t(`${game}-name`);
  return (
    <>
      <Button onClick={() => openDialog(WorksheetsDialog, { heading, fetchWorksheets })}>
        {t("sums-worksheets")}
      </Button>
      {dialog}
    </>
  );
}
