// The teacher's homework page: assignments, progress and file uploads.
import "./homework.css";
import { useApiQuery } from "../../../api/hooks";
import { Button } from "../../../ui/button";
import { useTranslate } from "../../../ui/i18n";
import { ErrorText } from "../../../ui/page";
import { useDialog } from "../../../ui/use-dialog";
import { useTeacher } from "../teacher-context";
import { AssignHomeworkDialog, AssignMakeUpDialog } from "./assign";
import { HomeworkCard } from "./homework-card";
import { SubmissionUpload } from "./submission-upload";

export function HomeworkView() {
  const t = useTranslate();
  const { code, token, board } = useTeacher();
  const [dialog, openDialog] = useDialog();
  const version = board.revision;
  const { data, error } = useApiQuery(
    "GET /api/classes/{code}/homework",
    { code, token },
    { version },
  );
  return (
    <>
      <div class="term-heading">
        <h2>{t("homework-title")}</h2>
        <div class="row">
          <Button icon="again" onClick={() => openDialog(AssignMakeUpDialog)}>
            {t("homework-set-make-up")}
          </Button>
          <Button variant="go" icon="plus" onClick={() => openDialog(AssignHomeworkDialog)}>
            {t("homework-set")}
          </Button>
        </div>
      </div>
      <ErrorText error={error} />
      {data?.homework.length === 0 && <p class="panel">{t("homework-none")}</p>}
      {!!data?.homework.length && <SubmissionUpload />}
      {data?.homework.map((homework, index) => (
        <HomeworkCard key={homework.id} homework={homework} isLatest={index === 0} />
      ))}
      <section class="panel stack">
        <h2>{t("homework-proof")}</h2>
        <p>{t("homework-proof-can")}</p>
        <p>{t("homework-proof-cannot")}</p>
      </section>
      {dialog}
    </>
  );
}
