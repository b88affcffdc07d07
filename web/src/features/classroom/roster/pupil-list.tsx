// The list of a class's pupils, with each pupil's attendance count.
import { useState } from "preact/hooks";
import type { BoardPupil, LessonSummary } from "../../../api/wire.generated";
import { ActionButton } from "../../../ui/action-button";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { useTranslate } from "../../../ui/i18n";
import { type DialogProps, useDialog } from "../../../ui/use-dialog";
import { sortByName } from "../selectors";
import { useTeacher } from "../teacher-context";
import { PupilDialog } from "./pupil-dialog";
import { RemovedPupils } from "./removed-pupils";
import { RosterImport } from "./roster-import";

export function PupilList({ lessons }: { lessons: readonly LessonSummary[] }) {
  const t = useTranslate();
  const [dialog, openDialog] = useDialog();
  const pupils = sortByName(useTeacher().board.pupils, t.language);
  const activePupils = pupils.filter(({ removed }) => !removed);
  const removed = pupils.filter((pupil) => pupil.removed);
  const lessonCount = lessons.filter(({ present }) => present.length).length;
  const renderButton = ({ id, name }: BoardPupil) => {
    const attendedCount = lessons.filter(({ present }) => present.includes(id)).length;
    const selectPupil = () => openDialog(PupilDialog, { id });
    return (
      <button key={id} type="button" class="class-pupil" onClick={selectPupil}>
        <bdi>{name}</bdi>
        {lessonCount > 0 && (
          <small class="soft">{t("term-came", { count: attendedCount, all: lessonCount })}</small>
        )}
      </button>
    );
  };
  return (
    <section class="panel stack">
      <div class="term-heading">
        <h2>{t("term-pupils", { count: activePupils.length })}</h2>
        <Button icon="plus" onClick={() => openDialog(AddPupilsDialog)}>
          {t("term-add-pupils")}
        </Button>
      </div>
      {activePupils.length > 0 && <p class="soft">{t("term-pupils-text")}</p>}
      <div class="term-pupils">{activePupils.map(renderButton)}</div>
      <RemovedPupils names={removed.map(renderButton)} />
      {dialog}
    </section>
  );
}

function AddPupilsDialog({ onClose }: DialogProps) {
  const t = useTranslate();
  const { sendCommand } = useTeacher();
  const [names, setNames] = useState<readonly string[] | null>([]);

  const addPupils = async () =>
    (await sendCommand({ type: "add-pupils", names: [...(names ?? [])] })) && onClose();
  return (
    <Dialog wide title={t("term-add-pupils")} onClose={onClose}>
      <p>{t("term-add-pupils-text")}</p>
      <RosterImport onNames={setNames} />
      <ActionButton variant="primary" inactive={!names?.length} action={addPupils}>
        {t("term-add-these")}
      </ActionButton>
    </Dialog>
  );
}
