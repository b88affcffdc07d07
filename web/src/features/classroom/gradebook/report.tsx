// One pupil's grade report. It names no other pupil, so it can be sent home.
import type { Gradebook, Grades, LessonHeading, PupilGrades } from "../../../api/wire.generated";
import { getLocalDate } from "../../../platform/download";
import { useTranslate } from "../../../ui/i18n";
import {
  formatCurriculumCodes,
  formatLessonHeading,
  ScrollableTable,
  StatusNote,
  TallyCell,
} from "./cells";
import { formatMark, MAX_MARK } from "./scale";

type Props = { gradebook: Gradebook; pupil: PupilGrades };

/** Homework is reported as missing only after its due date. */
const isReportable = ({ present, handed, mark }: Grades, { date }: LessonHeading) =>
  present !== null ||
  mark !== null ||
  (handed === "missing" ? date < getLocalDate() : handed !== null);

export function PupilGradeReport({ gradebook, pupil }: Props) {
  const t = useTranslate();
  const formatPoints = (points: number | null) => formatMark(points, gradebook.scale, t.language);
  const { unit } = pupil;
  const top = MAX_MARK[gradebook.scale];
  const skills = gradebook.skills.filter(({ id }) => unit.skills[id]);
  return (
    <div class="gradebook-report stack">
      <p class="gradebook-standing">
        {unit.mark === null
          ? t("gradebook-no-mark")
          : t("gradebook-unit-mark", { mark: formatPoints(unit.mark), top })}
        <span class="soft">{t("gradebook-absence-count", { count: pupil.absences })}</span>
      </p>
      {skills.length > 0 && (
        <ScrollableTable label={t("gradebook-skills")}>
          <thead>
            <tr>
              <th scope="col">{t("gradebook-skills")}</th>
              <th scope="col">{t("gradebook-first-try")}</th>
            </tr>
          </thead>
          <tbody>
            {skills.map((skill) => (
              <tr key={skill.id}>
                <th scope="row">
                  {t(`skill-${skill.id}`)}{" "}
                  <small class="soft">{formatCurriculumCodes(skill, t)}</small>
                </th>
                <TallyCell tally={unit.skills[skill.id]} shaded />
              </tr>
            ))}
          </tbody>
        </ScrollableTable>
      )}
      <ScrollableTable label={t("term-lessons")}>
        <thead>
          <tr>
            <th scope="col">{t("term-lessons")}</th>
            <th scope="col">{t("gradebook-mark")}</th>
            <th scope="col">{t("gradebook-first-try")}</th>
            <th scope="col">{t("gradebook-paper")}</th>
            <th scope="col">{t("gradebook-good-decisions")}</th>
          </tr>
        </thead>
        <tbody>
          {gradebook.lessons.map((lesson, index) => {
            const work = pupil.lessons[index];
            if (!work || !isReportable(work, lesson)) return null;
            return (
              <tr key={lesson.id}>
                <th scope="row">
                  {formatLessonHeading(lesson, t)}
                  <StatusNote work={work} />
                </th>
                <td>{formatPoints(work.mark)}</td>
                <TallyCell tally={work.sums} />
                <td class="soft">{formatPoints(work.paper)}</td>
                <TallyCell tally={work.decisions} />
              </tr>
            );
          })}
        </tbody>
      </ScrollableTable>
      <p class="small-print soft">{t("gradebook-report-note")}</p>
    </div>
  );
}

export function PrintedReport({ gradebook, pupil }: Props) {
  const t = useTranslate();
  return (
    <article class="printed-page">
      <header>
        <h2>
          <bdi>{pupil.name}</bdi>
        </h2>
        <p>
          <bdi>{gradebook.name}</bdi> {gradebook.name && "·"} Lemontable
        </p>
      </header>
      <PupilGradeReport {...{ gradebook, pupil }} />
      <p class="gradebook-line">{t("gradebook-comment")}</p>
      <p class="gradebook-line">{t("gradebook-signature")}</p>
    </article>
  );
}
