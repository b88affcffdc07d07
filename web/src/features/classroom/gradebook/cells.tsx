// Cells and labels that the gradebook's grid and reports share.
import type { ComponentChildren } from "preact";
import type { Grades, LessonHeading, Skill, Tally } from "../../../api/wire.generated";
import { type Translate, useTranslate } from "../../../ui/i18n";
import { formatDate } from "../dates";

export const formatColumnName = ({ number, homework }: LessonHeading, t: Translate) =>
  t(homework ? "gradebook-homework" : "term-lesson", { number });

export const formatLessonHeading = (lesson: LessonHeading, t: Translate) =>
  [
    formatColumnName(lesson, t),
    formatDate(lesson.date, t),
    lesson.title || t(`${lesson.game}-name`),
  ].join(" · ");

/** Notes an absence, or late or missing homework. */
export function StatusNote({ work: { present, handed } }: { work: Grades }) {
  const t = useTranslate();
  const absenceStatus = handed ? `made-up-${handed}` : "absent";
  const status = present === false ? absenceStatus : handed !== "on-time" && handed;
  return status ? <small class="soft">{t(`gradebook-${status}`)}</small> : null;
}

/** Formats a skill's BNCC codes, plus its Common Core codes unless the language is pt-BR. */
export const formatCurriculumCodes = ({ bncc, common_core }: Skill, t: Translate) =>
  [...bncc, ...(t.language === "pt-BR" ? [] : common_core)].join(" ");

export function ScrollableTable(props: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="number-table gradebook-table" aria-label={props.label} tabIndex={0}>
      <table>{props.children}</table>
    </section>
  );
}

/** If `shaded`, the cell is coloured by the proportion of correct answers. */
export function TallyCell({ tally, shaded }: { tally?: Tally; shaded?: boolean }) {
  const t = useTranslate();
  if (!tally?.of) return <td />;
  const ratio = tally.right / tally.of;
  const level = ratio >= 0.8 ? "sure" : ratio >= 0.5 ? "nearly" : "shaky";
  return (
    <td class={shaded ? `gradebook-${level}` : "soft"}>{t("gradebook-tally", { ...tally })}</td>
  );
}
