// One homework assignment, with each pupil's submissions.
import { useState } from "preact/hooks";
import { request } from "../../../api/client";
import { toRequestError } from "../../../api/errors";
import type { ChangeHomework } from "../../../api/requests.generated";
import type {
  AssignmentProgress,
  PupilHomework,
  SubmissionSummary,
} from "../../../api/wire.generated";
import { Button } from "../../../ui/button";
import { Confirm, Dialog } from "../../../ui/dialog";
import { Form, Switch } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";
import { showToast } from "../../../ui/toast";
import { type DialogProps, useDialog } from "../../../ui/use-dialog";
import { DateField, formatDate } from "../dates";
import { useTeacher } from "../teacher-context";
import { DistributeDialog } from "./distribute-dialog";
import { formatDueDate, formatHomeworkTitle } from "./format";

type UpdateHomework = (body: ChangeHomework) => Promise<unknown>;

export function HomeworkCard(props: { homework: AssignmentProgress; isLatest: boolean }) {
  const t = useTranslate();
  const { code, token } = useTeacher();
  const { homework, isLatest } = props;
  const { id, about, closed, pupils } = homework;
  const [dialog, openDialog] = useDialog();
  const updateHomework: UpdateHomework = (body) =>
    request("POST /api/classes/{code}/homework/{id}", { code, token, id, body }).catch((error) =>
      showToast(t.error(toRequestError(error))),
    );
  const counted = pupils.flatMap(({ hand_ins }) => hand_ins).filter(({ counts }) => counts);
  const lateCount = counted.filter(({ late }) => late).length;
  return (
    <section class="panel stack homework-card">
      <div class="term-heading">
        <div>
          <h3>
            <bdi>{formatHomeworkTitle(about, t)}</bdi>
          </h3>
          <p class="soft">
            {formatDueDate(about, t)} {closed && <span class="badge">{t("homework-closed")}</span>}
          </p>
        </div>
        <div class="row">
          <Button icon="link" onClick={() => openDialog(DistributeDialog, { homework })}>
            {t("homework-give")}
          </Button>
          <Button
            icon="pencil"
            onClick={() => openDialog(EditDialog, { homework, updateHomework })}
          >
            {t("homework-change")}
          </Button>
        </div>
      </div>
      <details open={isLatest}>
        <summary>
          {t("homework-done", { done: counted.length, count: pupils.length, late: lateCount })}
        </summary>
        <ul class="plain-list homework-rows">
          {pupils.map((pupil) => (
            <PupilRow key={pupil.id} {...{ pupil, updateHomework }} />
          ))}
        </ul>
      </details>
      {dialog}
    </section>
  );
}

function PupilRow(props: { pupil: PupilHomework; updateHomework: UpdateHomework }) {
  const t = useTranslate();
  const { pupil, updateHomework } = props;
  const { name, begun: startCount, hand_ins } = pupil;
  const [discardedId, setDiscardedId] = useState<number | null>(null);
  const closeDialog = () => setDiscardedId(null);
  return (
    <li>
      <b>
        <bdi>{name}</bdi>
      </b>
      <div class="stack">
        {(hand_ins.length === 0 || startCount > 1) && (
          <span class="soft">{t("homework-begun", { count: startCount })}</span>
        )}
        {hand_ins.map((submission) => (
          <div key={submission.id} class="term-heading">
            <SubmissionDetails submission={submission} />
            <div class="row">
              {!submission.counts && (
                <Button onClick={() => updateHomework({ chosen: submission.id })}>
                  {t("homework-choose")}
                </Button>
              )}
              <Button variant="plain" onClick={() => setDiscardedId(submission.id)}>
                {t("homework-discard")}
              </Button>
            </div>
          </div>
        ))}
      </div>
      {discardedId !== null && (
        <Confirm
          action={t("homework-discard")}
          text={t("homework-discard-text", { name })}
          onConfirm={() => updateHomework({ discarded: discardedId }).then(closeDialog)}
          onClose={closeDialog}
        />
      )}
    </li>
  );
}

function SubmissionDetails({ submission }: { submission: SubmissionSummary }) {
  const t = useTranslate();
  const { day, late, by_file, counts, sums, odd_moves, twins } = submission;
  const timingMessageId = late ? "gradebook-late" : "gradebook-on-time";
  const statusText = t(counts ? timingMessageId : "homework-spare");
  return (
    <div>
      <span class={counts && !late ? "badge bright" : "badge"}>{statusText}</span>{" "}
      {t(by_file ? "homework-by-file" : "homework-here", { date: formatDate(day, t) })}{" "}
      {sums.of > 0 && t("homework-sums", { ...sums })}
      {odd_moves > 0 && <p class="problem">{t("homework-odd", { count: odd_moves })}</p>}
      {twins.length > 0 && <p class="problem">{t("homework-twins", { names: t.list(twins) })}</p>}
    </div>
  );
}

type EditProps = DialogProps & { homework: AssignmentProgress; updateHomework: UpdateHomework };

function EditDialog({ homework, updateHomework, onClose }: EditProps) {
  const t = useTranslate();
  const [due, setDue] = useState(homework.about.due);
  const [closed, setClosed] = useState(homework.closed);
  const [isDeleting, setIsDeleting] = useState(false);
  if (isDeleting) {
    return (
      <Confirm
        action={t("homework-delete")}
        text={t("homework-delete-text")}
        onConfirm={() => updateHomework({ deleted: true }).then(onClose)}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={formatHomeworkTitle(homework.about, t)} onClose={onClose}>
      <Form onSubmit={() => updateHomework({ due: due || null, closed }).then(onClose)}>
        <DateField label={t("homework-date")} value={due} onChange={setDue} />
        <Switch
          label={t("homework-is-open")}
          value={!closed}
          onChange={(isOpen) => setClosed(!isOpen)}
        />
        <Button submit variant="primary">
          {t("save")}
        </Button>
      </Form>
      <Button variant="danger" onClick={() => setIsDeleting(true)}>
        {t("homework-delete")}
      </Button>
    </Dialog>
  );
}
