// Printed worksheets: a page for each player, then the answer key.
import "./worksheet-pages.css";
import type { Exercise, SumLine, Sums, Worksheet } from "../../api/wire.generated";
import { useTranslate } from "../../ui/i18n";
import { range } from "../../ui/range";
import { formatExercisePhrase, formatLineValue, formatTax } from "./format";
import { TakingsTable } from "./takings";

/** More columns would make the cells too narrow to write in. */
const MAX_COLUMNS = 8;

interface Props {
  heading: string;
  worksheets: readonly Worksheet[];
  exerciseSettings: Sums;
  includeKey: boolean;
}

export function WorksheetPages({ heading, worksheets, exerciseSettings, includeKey }: Props) {
  const t = useTranslate();
  return (
    <>
      {worksheets.map((worksheet, index) => (
        <article
          key={index}
          class={worksheet.exercises.length ? "sums-page printed-page" : "sums-slip"}
        >
          <header>
            <h2>{worksheet.name}</h2>
            <p>{heading}</p>
            <p class="sums-date">{t("sums-date")}</p>
          </header>
          {worksheet.exercises.length > 0 && (
            <p>
              {t("sums-fill-in")}{" "}
              {exerciseSettings.tax &&
                t("sums-tax-rule", { tax: formatTax(exerciseSettings.tax, t) })}
            </p>
          )}
          {groupByType(worksheet.exercises).map(([type, exercises]) => (
            <ExerciseSection key={type} type={type} exercises={exercises} />
          ))}
          {worksheet.exit && (
            <section>
              <h3>{t("sums-exit")}</h3>
              <div class="sums-exit">
                <TakingsTable takings={worksheet.takings} />
                <ol>
                  {worksheet.exit.lines.map((line) => (
                    <li key={line.id}>{formatExercisePhrase(line.label, t)}</li>
                  ))}
                </ol>
              </div>
            </section>
          )}
        </article>
      ))}
      {includeKey && <AnswerKey heading={heading} worksheets={worksheets} />}
    </>
  );
}

function groupByType(exercises: readonly Exercise[]): [string, Exercise[]][] {
  const types = new Set(exercises.map(({ kind }) => kind));
  return [...types].map((type) => [type, exercises.filter((exercise) => exercise.kind === type)]);
}

/** Returns the union of the lines of `exercises`, preserving their relative order. */
function mergeLines(exercises: readonly Exercise[]): SumLine[] {
  const rows: SumLine[] = [];
  for (const { lines } of exercises) {
    let insertIndex = rows.length;
    for (const line of [...lines].reverse()) {
      const existingIndex = rows.findIndex(({ id }) => id === line.id);
      if (existingIndex < 0) rows.splice(insertIndex, 0, line);
      else insertIndex = existingIndex;
    }
  }
  return rows;
}

function ExerciseSection({ type, exercises }: { type: string; exercises: Exercise[] }) {
  const t = useTranslate();
  const tableCount = Math.ceil(exercises.length / MAX_COLUMNS);
  const columnCount = Math.ceil(exercises.length / tableCount);
  const tables = range(tableCount).map((index) =>
    exercises.slice(index * columnCount, (index + 1) * columnCount),
  );
  const [singleExercise] = t.has(`sums-how-${type}`) ? [] : exercises;
  return (
    <section>
      <h3>{t(`sums-kind-${type}`)}</h3>
      {singleExercise ? <Receipt exercise={singleExercise} /> : <p>{t(`sums-how-${type}`)}</p>}
      {!singleExercise &&
        tables.map((columns, index) => <ExerciseTable key={index} exercises={columns} />)}
    </section>
  );
}

function ValueCell({ line, showAnswers }: { line?: SumLine; showAnswers?: boolean }) {
  const t = useTranslate();
  if (!line) return <td class="sums-unused">–</td>;
  if (!showAnswers && (line.question || line.carried)) return <td class="sums-blank" />;
  return <td>{formatLineValue(line.value, line, t)}</td>;
}

const getQuestionLines = (exercises: Exercise[]) =>
  exercises.flatMap(({ lines }) => lines.filter(({ question }) => question));

function ExerciseTable(props: { exercises: Exercise[]; showAnswers?: boolean }) {
  const t = useTranslate();
  const { exercises, showAnswers } = props;
  const questionIds = getQuestionLines(exercises).map(({ id }) => id);
  const rows = mergeLines(exercises).filter(({ id }) => !showAnswers || questionIds.includes(id));
  return (
    <table class="sums-table sums-columns">
      <thead>
        <tr>
          <td />
          {exercises.map(({ at: index, title }) => (
            <th key={index} scope="col">
              {formatExercisePhrase(title, t)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            <th scope="row">{formatExercisePhrase(row.label, t)}</th>
            {exercises.map(({ at: index, lines }) => (
              <ValueCell
                key={index}
                showAnswers={showAnswers}
                line={lines.find(({ id }) => id === row.id)}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Shows an exercise that occurs once, omitting lines that other tables already list. */
function Receipt({ exercise }: { exercise: Exercise }) {
  const t = useTranslate();
  return (
    <table class="sums-table sums-receipt">
      <tbody>
        {exercise.lines
          .filter(({ listed }) => !listed)
          .map((line) => (
            <tr key={line.id}>
              <th scope="row">{formatExercisePhrase(line.label, t)}</th>
              <ValueCell line={line} />
              <td class="sums-unused">
                {line.question && formatExercisePhrase(line.question.ask, t)}
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function AnswerKey({ heading, worksheets }: { heading: string; worksheets: readonly Worksheet[] }) {
  const t = useTranslate();
  return (
    <article class="sums-key printed-page">
      <header>
        <h2>{t("sums-key")}</h2>
        <p>{heading}</p>
      </header>
      {worksheets.map(({ name, exercises, exit }, index) => (
        <section key={index}>
          <h3>{name}</h3>
          {groupByType(exercises).map(([type, group]) => (
            <AnswerSection key={type} type={type} exercises={group} />
          ))}
          {exit && (
            <ol>
              {exit.lines.map((line) => (
                <li key={line.id}>
                  <b>{formatLineValue(line.value, line, t)}</b> ({line.question?.working}){" "}
                  {t(`skill-${line.question?.skill}`)}
                </li>
              ))}
            </ol>
          )}
        </section>
      ))}
    </article>
  );
}

function AnswerSection({ type, exercises }: { type: string; exercises: Exercise[] }) {
  const t = useTranslate();
  if (t.has(`sums-how-${type}`)) return <ExerciseTable exercises={exercises} showAnswers />;
  return (
    <p class="sums-key-line">
      {getQuestionLines(exercises).map((line) => (
        <span key={line.id}>
          {formatExercisePhrase(line.label, t)}: <b>{formatLineValue(line.value, line, t)}</b>
        </span>
      ))}
    </p>
  );
}
