// Names that await approval. None is displayed until the teacher chooses to view it.
import { useState } from "preact/hooks";
import type { WaitingName } from "../../../api/wire.generated";
import { ActionButton } from "../../../ui/action-button";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { useTranslate } from "../../../ui/i18n";
import { useTeacher } from "../teacher-context";

export function PendingNames() {
  const t = useTranslate();
  // A handled name keeps its row, or a double tap would also handle the next one.
  const [visibleNames, setVisibleNames] = useState<WaitingName[]>([]);

  const { board, sendCommand } = useTeacher();
  const { waiting } = board;
  const hiddenNames = waiting.filter(({ id }) => !visibleNames.some((name) => name.id === id));
  const pendingNames = visibleNames.filter(({ id }) => waiting.some((name) => name.id === id));
  const approveAll = async () => {
    for (const { id } of pendingNames)
      if (!(await sendCommand({ type: "pupil", pupil: id, approved: true }))) return;
    setVisibleNames([]);
  };
  const revealNames = () => setVisibleNames([...visibleNames, ...hiddenNames]);
  const renderRevealButton = (names: WaitingName[]) =>
    names.length > 0 && (
      <Button variant="primary" icon="eye" onClick={revealNames}>
        {t("class-waiting-look", { count: names.length })}
      </Button>
    );
  return (
    <>
      {renderRevealButton(waiting)}
      {visibleNames.length > 0 && (
        <Dialog wide title={t("class-waiting-names")} onClose={() => setVisibleNames([])}>
          {visibleNames.map((name) => (
            <ApplicantRow key={name.id} {...name} isPending={pendingNames.includes(name)} />
          ))}
          <ActionButton variant="go" inactive={pendingNames.length === 0} action={approveAll}>
            {t("class-approve-all")}
          </ActionButton>
          {renderRevealButton(hiddenNames)}
        </Dialog>
      )}
    </>
  );
}

function ApplicantRow({ id, name, isPending }: WaitingName & { isPending: boolean }) {
  const t = useTranslate();
  const { pupils, sendCommand } = useTeacher();
  const setApproval = (approved: boolean) => sendCommand({ type: "pupil", pupil: id, approved });
  const admittedPupil = pupils.get(id);
  const labelId = `applicant-${id}`;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a legend cannot share a line with its buttons.
    <div class="row class-applicant" role="group" aria-labelledby={labelId}>
      <bdi id={labelId} aria-live="polite">
        {isPending
          ? name
          : (admittedPupil?.name ?? <span class="soft">{t("class-declined")}</span>)}
      </bdi>
      <Button
        variant={isPending ? "go" : ""}
        icon="check"
        inactive={!isPending}
        onClick={() => setApproval(true)}
      >
        {t(admittedPupil ? "class-approved" : "class-approve")}
      </Button>
      <Button inactive={!isPending} onClick={() => setApproval(false)}>
        {t("class-decline")}
      </Button>
    </div>
  );
}
