// The gradebook's table, for the whole unit or for one lesson.
import type { Mark } from "../../../api/requests.generated";
import type { Gradebook, LessonHeading, PupilGrades } from "../../../api/wire.generated";
import { useTranslate } from "../../../ui/i18n";
import { formatShortDate } from "../dates";
import {
  formatColumnName,
  formatCurriculumCodes,
  ScrollableTable,
  StatusNote,
  TallyCell,
} from "./cells";
import { MarkInput } from "./mark-input";
import { formatMark } from "./scale";

interface Props {
  gradebook: Gradebook;
  /** If undefined, the grid shows the whole unit. */
  lesson: LessonHeading | undefined;
  onMark(mark: Mark): Promise<boolean>;
  onSelectPupil(id: number): void;
}

export function GradebookGrid({ gradebook, lesson, onMark, onSelectPupil }: Props) {
  const t = useTranslate();
  const skills = gradebook.skills.filter(({ id }) => !lesson || lesson.skills.includes(id));
  const formatPoints = (points: number | null) => formatMark(points, gradebook.scale, t.language);
  const renderRow = (pupil: PupilGrades) => {
    const work = (lesson && pupil.lessons[gradebook.lessons.indexOf(lesson)]) || pupil.unit;
    const renderInput = (kind: Mark["kind"], heading: string) => (
      <MarkInput
        key={`${lesson?.id} ${gradebook.scale}`}
        label={`${heading}: ${pupil.name}`}
        column={kind}
        scale={gradebook.scale}
        points={work[kind]}
        fallbackPoints={kind === "given" ? work.suggested : null}
        onMark={(points) => onMark({ pupil: pupil.id, lesson: lesson?.id ?? null, kind, points })}
      />
    );
    return (
      <tr key={pupil.id}>
        <th scope="row">
          <button type="button" class="gradebook-name" onClick={() => onSelectPupil(pupil.id)}>
            <bdi>{pupil.name}</bdi>
          </button>
          <StatusNote work={work} />
          {work.team && (
            <small class="soft">
              <bdi>{work.team}</bdi>
            </small>
          )}
        </th>
        <td>{renderInput("given", t("gradebook-mark"))}</td>
        {lesson && <td>{renderInput("paper", t("gradebook-paper"))}</td>}
        <td>{formatPoints(work.suggested)}</td>
        {!lesson && <td>{pupil.absences || ""}</td>}
        {skills.map(({ id }) => (
          <TallyCell key={id} tally={work.skills[id]} shaded />
        ))}
        <TallyCell tally={work.decisions} />
        {!lesson &&
          pupil.lessons.map((lessonWork, index) => (
            <td key={gradebook.lessons[index]?.id}>
              {formatPoints(lessonWork.mark)} <StatusNote work={lessonWork} />
            </td>
          ))}
      </tr>
    );
  };
  return (
    <ScrollableTable label={t("gradebook-title")}>
      <thead>
        <tr>
          <th scope="col">{t("gradebook-name")}</th>
          <th scope="col">{t("gradebook-mark")}</th>
          {lesson && <th scope="col">{t("gradebook-paper")}</th>}
          <th scope="col">{t("gradebook-suggested")}</th>
          {!lesson && <th scope="col">{t("gradebook-absences")}</th>}
          {skills.map((skill) => (
            <th key={skill.id} scope="col">
              {t(`skill-${skill.id}`)} <small>{formatCurriculumCodes(skill, t)}</small>
            </th>
          ))}
          <th scope="col">
            {t("gradebook-good-decisions")} <small>{t("gradebook-not-marked")}</small>
          </th>
          {!lesson &&
            gradebook.lessons.map((column) => (
              <th key={column.id} scope="col">
                {formatColumnName(column, t)} <small>{formatShortDate(column.date, t)}</small>
              </th>
            ))}
        </tr>
      </thead>
      <tbody>{gradebook.pupils.map(renderRow)}</tbody>
    </ScrollableTable>
  );
}
