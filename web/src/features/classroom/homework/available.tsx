// Lists a class's open homework for pupils, in any phase of the lesson.
import { useState } from "preact/hooks";
import { request } from "../../../api/client";
import { useAction, useApiQuery } from "../../../api/hooks";
import type { HomeworkListing, PupilName } from "../../../api/wire.generated";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { useTranslate } from "../../../ui/i18n";
import { ErrorText } from "../../../ui/page";
import { type DialogProps, useDialog } from "../../../ui/use-dialog";
import { formatDueDate, formatHomeworkTitle } from "./format";
import { startHomework } from "./start";

export function AvailableHomework({ code }: { code: string }) {
  const t = useTranslate();
  const { data } = useApiQuery("GET /api/classes/{code}/open-homework", { code });
  const [dialog, openDialog] = useDialog();
  if (!data?.homework.length) return null;
  const selectHomework = (homework: HomeworkListing) =>
    openDialog(SelectPupilDialog, { code, homework });
  return (
    <section class="panel stack homework-offered">
      <h2>{t("homework-title")}</h2>
      {data.homework.map((item) => (
        <div key={item.id} class="term-heading">
          <div>
            <h3>
              <bdi>{formatHomeworkTitle(item.about, t)}</bdi>
            </h3>
            <p class="soft">{formatDueDate(item.about, t)}</p>
          </div>
          <Button variant="go" icon="play" onClick={() => selectHomework(item)}>
            {t("homework-do")}
          </Button>
        </div>
      ))}
      {dialog}
    </section>
  );
}

function SelectPupilDialog(props: DialogProps & { code: string; homework: HomeworkListing }) {
  const t = useTranslate();
  const { code, homework, onClose } = props;
  const { id, about, names } = homework;
  const [selectedPupil, setSelectedPupil] = useState<PupilName | null>(null);
  const { run, busy, error } = useAction();
  const startGame = (pupil: number) =>
    startHomework(`${about.mark} ${pupil}`, () =>
      request("POST /api/classes/{code}/homework/{id}/tables", { code, id, body: { pupil } }),
    );
  return (
    <Dialog title={formatHomeworkTitle(about, t)} onClose={onClose}>
      {selectedPupil ? (
        <>
          <h2 aria-live="polite">{t("homework-you-are", { name: selectedPupil.name })}</h2>
          <p>{t("homework-alone")}</p>
          <ErrorText error={error} />
          <Button
            guarded
            variant="go big"
            icon="play"
            inactive={busy}
            onClick={() => run(() => startGame(selectedPupil.id))}
          >
            {t("homework-play")}
          </Button>
          <Button onClick={() => setSelectedPupil(null)}>{t("homework-not-me")}</Button>
        </>
      ) : (
        <>
          <h2>{t("class-tap-name")}</h2>
          <div class="class-name-buttons">
            {names.map((item) => (
              <Button key={item.id} onClick={() => setSelectedPupil(item)}>
                <bdi>{item.name}</bdi>
              </Button>
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}
