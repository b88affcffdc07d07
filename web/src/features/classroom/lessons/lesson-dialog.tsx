// The dialog that edits a lesson's attendance, date and title.
import { useState } from "preact/hooks";
import { useAction } from "../../../api/hooks";
import type { LessonSummary } from "../../../api/wire.generated";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { ChoiceGroup, Form, Switch, TextField } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";
import type { DialogProps } from "../../../ui/use-dialog";
import { DateField } from "../dates";
import { sortByName } from "../selectors";
import { useTeacher } from "../teacher-context";

export function LessonDialog({ lesson, onClose }: DialogProps & { lesson: LessonSummary }) {
  const t = useTranslate();
  const { board, sendCommand } = useTeacher();
  const [date, setDate] = useState(lesson.date);
  const [title, setTitle] = useState(lesson.title);
  const [attendanceEdits, setAttendanceEdits] = useState<Record<number, boolean>>({});
  const { run, busy } = useAction();
  const wasPresent = (id: number) => lesson.present.includes(id);
  const pupils = board.pupils.filter(({ id, removed }) => !removed || wasPresent(id));
  const ids = pupils.map(({ id }) => id);
  const markAllPresent = () => setAttendanceEdits(Object.fromEntries(ids.map((id) => [id, true])));
  const saveLesson = async () => {
    const present = ids.filter((id) => attendanceEdits[id] === true && !wasPresent(id));
    const absent = ids.filter((id) => attendanceEdits[id] === false && wasPresent(id));
    const fields = { lesson: lesson.id, date: date || null, title };
    if (await sendCommand({ type: "lesson", ...fields, present, absent })) onClose();
  };
  return (
    <Dialog title={t("term-lesson", { number: lesson.number })} onClose={onClose}>
      <Form onSubmit={() => run(saveLesson)}>
        <DateField label={t("term-date")} value={date} onChange={setDate} />
        <TextField label={t("term-title")} value={title} onChange={setTitle} />
        <ChoiceGroup class="term-register" label={t("term-who-came")}>
          {pupils.length > 1 && (
            <Button icon="check" onClick={markAllPresent}>
              {t("projector-everyone")}
            </Button>
          )}
          {sortByName(pupils, t.language).map(({ id, name }) => (
            <Switch
              key={id}
              label={name}
              value={attendanceEdits[id] ?? wasPresent(id)}
              onChange={(isPresent) => setAttendanceEdits({ ...attendanceEdits, [id]: isPresent })}
            />
          ))}
        </ChoiceGroup>
        <div class="stack term-submit">
          <Button submit variant="primary" inactive={busy}>
            {t("save")}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
