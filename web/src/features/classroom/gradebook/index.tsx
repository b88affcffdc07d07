// The gradebook page.
import "../../../ui/chart.css";
import { Printout } from "../../print/printout";
import "./gradebook.css";
import { useState } from "preact/hooks";
import { useApiQuery } from "../../../api/hooks";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Choice, Select } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";
import { ErrorText } from "../../../ui/page";
import { Downloads } from "../downloads";
import { POLL_WHILE_ANALYZING } from "../polling";
import { getAllSeats } from "../selectors";
import { useTeacher } from "../teacher-context";
import { formatLessonHeading } from "./cells";
import { GradebookGrid } from "./grid";
import { PrintedReport, PupilGradeReport } from "./report";
import type { Scale } from "./scale";

const SCALES: readonly Scale[] = ["ten", "percent"];

/** Shows the whole unit initially, unless `initialLessonId` is the id of a lesson. */
export function GradebookView({ initialLessonId }: { initialLessonId: number }) {
  const t = useTranslate();
  const { code, token, board, sendCommand } = useTeacher();
  const [lessonId, setLessonId] = useState<number | null>(initialLessonId);
  const [selectedPupilId, setSelectedPupilId] = useState<number | null>(null);
  // Answers to exit questions do not change `board.revision`, so `version` counts these too.
  const answeringSeats = getAllSeats(board).filter((seat) => seat.doing_sums);
  const { data: gradebook, error } = useApiQuery(
    "GET /api/classes/{code}/gradebook",
    { code, token },
    { version: [board.revision, board.phase, answeringSeats.length], ...POLL_WHILE_ANALYZING },
  );
  if (!gradebook) return <ErrorText error={error} />;
  const pupil = gradebook.pupils.find(({ id }) => id === selectedPupilId);
  const findColumn = (id: number | null) => gradebook.lessons.find((column) => column.id === id);
  const lesson = findColumn(lessonId);
  return (
    <>
      <div class="gradebook stack">
        <section class="panel stack">
          <h2>{t("gradebook-title")}</h2>
          <p class="soft">{t("gradebook-private")}</p>
          <div class="gradebook-controls">
            <Select
              label={t("gradebook-show")}
              value={lesson?.id ?? null}
              values={[null, ...gradebook.lessons.map(({ id }) => id)]}
              text={(id) => {
                const column = findColumn(id);
                return column ? formatLessonHeading(column, t) : t("gradebook-unit");
              }}
              onChange={setLessonId}
            />
            <Choice
              label={t("gradebook-scale")}
              value={gradebook.scale}
              values={SCALES}
              text={(scale) => t(`gradebook-scale-${scale}`)}
              onChange={(scale) => sendCommand({ type: "marks", scale })}
            />
          </div>
          <p>{t(lesson ? "gradebook-how-lesson" : "gradebook-how-unit")}</p>
          {gradebook.skills.length === 0 && <p class="soft">{t("gradebook-no-sums")}</p>}
          <ErrorText error={error} />
          {gradebook.pupils.length > 0 ? (
            <GradebookGrid
              {...{ gradebook, lesson }}
              onMark={(mark) => sendCommand({ type: "marks", marks: [mark] })}
              onSelectPupil={setSelectedPupilId}
            />
          ) : (
            <p>{t("gradebook-no-pupils")}</p>
          )}
          <p role="status" class="soft">
            {gradebook.unstudied > 0 && t("gradebook-studying", { count: gradebook.unstudied })}
          </p>
          <details class="soft">
            <summary>{t("gradebook-method")}</summary>
            {t("gradebook-method-text")}
          </details>
        </section>
        <section class="panel stack">
          <Downloads files={["gradebook.csv", "class.xlsx"]}>
            <Button variant="primary" icon="print" onClick={() => print()}>
              {t("gradebook-print")}
            </Button>
          </Downloads>
        </section>
      </div>
      {pupil && (
        <Dialog wide title={pupil.name} onClose={() => setSelectedPupilId(null)}>
          <PupilGradeReport {...{ gradebook, pupil }} />
          <Button icon="print" onClick={() => print()}>
            {t("gradebook-print-one")}
          </Button>
        </Dialog>
      )}
      <Printout>
        {(pupil ? [pupil] : gradebook.pupils).map((printed) => (
          <PrintedReport key={printed.id} gradebook={gradebook} pupil={printed} />
        ))}
      </Printout>
    </>
  );
}
