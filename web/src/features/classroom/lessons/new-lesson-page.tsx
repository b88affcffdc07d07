// The page that starts a class's next lesson.
import { useState } from "preact/hooks";
import { request } from "../../../api/client";
import type { NewLesson } from "../../../api/requests.generated";
import { Button } from "../../../ui/button";
import { useTranslate } from "../../../ui/i18n";
import { navigate } from "../../../ui/router";
import { showToast } from "../../../ui/toast";
import { TeacherLayout } from "../layout";
import { useTeacher } from "../teacher-context";
import { LessonForm } from "./lesson-form";
import { LESSON_MODES } from "./modes";
import { buildPresetFromBoard, parsePresetFromUrl } from "./presets";

export function NewLessonPage() {
  const t = useTranslate();
  const { code, token, board, sendCommand } = useTeacher();
  const [preset] = useState(() => parsePresetFromUrl() ?? buildPresetFromBoard(board));
  const isPlaying = board.phase === "playing";
  const createLesson = async (lesson: NewLesson) => {
    await request("POST /api/classes/{code}/lessons", { code, token, body: lesson });
    if (LESSON_MODES[lesson.way ?? "devices"].usesDevices) showToast(t("term-names-free"));
    navigate(`teach/${code}`);
  };
  return (
    <TeacherLayout>
      <h2>{t("term-new-lesson")}</h2>
      {isPlaying && (
        <div class="panel term-heading">
          <p>{t("term-still-playing")}</p>
          <Button variant="danger" onClick={() => sendCommand({ type: "end" })}>
            {t("stop-game")}
          </Button>
        </div>
      )}
      <LessonForm
        preset={preset}
        submitLabel={t("term-open-lesson")}
        disabled={isPlaying}
        onSubmit={createLesson}
      />
    </TeacherLayout>
  );
}
