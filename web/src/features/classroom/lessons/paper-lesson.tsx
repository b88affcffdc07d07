// The teacher's page for a lesson played with printed cards.
import { useState } from "preact/hooks";
import { edition } from "../../../platform/edition";
import { Button } from "../../../ui/button";
import { useTranslate } from "../../../ui/i18n";
import { Link } from "../../../ui/router";
import { useDialog } from "../../../ui/use-dialog";
import { TeacherLayout } from "../layout";
import { useTeacher } from "../teacher-context";
import { PastLessonNotice, PrivateLinkButton, useLessonTitle } from "./controls";
import { LessonDialog } from "./lesson-dialog";
import { buildPrintPath } from "./print-path";

export function PaperLesson() {
  const t = useTranslate();
  const { code, board, info } = useTeacher();
  const { lesson } = board;
  const [isEditingAttendance, setIsEditingAttendance] = useState(false);
  const [dialog, openDialog] = useDialog();
  return (
    <TeacherLayout title={useLessonTitle()} layout="narrow">
      <PastLessonNotice />
      <section class="panel stack">
        <h2>1. {t("paper-lesson-print")}</h2>
        <p>{t(info.has_pack ? "paper-lesson-print-text" : "paper-lesson-print-rules")}</p>
        <Link to={buildPrintPath(code, board)} class="button" icon="print">
          {t("paper-print")}
        </Link>
      </section>
      <section class="panel stack">
        <h2>2. {t("paper-lesson-attendance")}</h2>
        <p>{t("term-present", { count: lesson.present.length })}</p>
        <Button icon="people" onClick={() => setIsEditingAttendance(true)}>
          {t("term-attendance")}
        </Button>
      </section>
      <section class="panel stack">
        <h2>3. {t("paper-lesson-marks")}</h2>
        <p>
          {info.has_sums && t("paper-lesson-collect")} {t("paper-lesson-marks-text")}
        </p>
        <Link to={`teach/${code}/marks/${lesson.id}`} class="button" icon="pencil">
          {t("gradebook-title")}
        </Link>
      </section>
      {!edition.ShareFallback && <PrivateLinkButton openDialog={openDialog} />}
      {dialog}
      {isEditingAttendance && (
        <LessonDialog lesson={lesson} onClose={() => setIsEditingAttendance(false)} />
      )}
    </TeacherLayout>
  );
}
