// The teacher's guide: a unit built from each game's lesson plans, in the games' order.
import "./guide.css";
import "../print/paper.css";
import * as v from "valibot";
import { useApiQuery, useAsync } from "../../api/hooks";
import { serverInfo } from "../../api/server-info";
import type { GameInfo, Skill } from "../../api/wire.generated";
import { GAMES } from "../../games";
import type { LessonPlan } from "../../games/lesson-plan";
import { StoredSignal } from "../../platform/stored-signal";
import { Button } from "../../ui/button";
import { loadTranslations, type Translate, useTranslate } from "../../ui/i18n";
import { importOrReload } from "../../ui/lazy";
import { LanguageSelect, LoadingPage, Page } from "../../ui/page";
import { range } from "../../ui/range";
import { Link } from "../../ui/router";
import { formatCurriculumCodes } from "./gradebook/cells";
import { ModeChoice } from "./lessons/mode-choice";
import { getDefaultMode, LESSON_MODES, type LessonMode, MODE_NAMES } from "./lessons/modes";
import { appendPreset } from "./lessons/presets";

const LESSONS_PER_WEEK = 2;

/** The mode is saved because a classroom's equipment rarely changes. */
const savedMode = new StoredSignal("lesson-way", v.picklist(MODE_NAMES), getDefaultMode());

interface PlannedLesson {
  info: GameInfo;
  lesson: LessonPlan;
  /** The prefix of the lesson's message ids in the game's catalog. */
  id: string;
  translate: Translate;
}

async function loadPlannedLessons(info: GameInfo, t: Translate): Promise<PlannedLesson[]> {
  const load = GAMES[info.name]?.lessons;
  if (!load) return [];
  const [{ lessons }, translate] = await Promise.all([
    importOrReload(load()),
    loadTranslations(t.language, info.name),
  ]);
  return lessons.map((lesson, index) => ({ info, lesson, id: `plan-${index + 1}`, translate }));
}

export function TeacherGuide() {
  const t = useTranslate();
  const mode = savedMode.value;
  const loadUnit = () =>
    Promise.all(serverInfo.value.games.map((info) => loadPlannedLessons(info, t)));
  const { data: plans, error } = useAsync(loadUnit, [t.language]);
  const { data: skills, error: skillsError } = useApiQuery("GET /api/skills", {});
  const unit = plans?.flat() ?? [];
  const [firstLesson] = unit;
  if (!firstLesson || !skills) return <LoadingPage error={error ?? skillsError} />;
  const sections = unit.map((plan, index) => (
    <LessonPlanSection key={index} {...plan} number={index + 1} {...{ skills, mode }} />
  ));
  const stages = { before: ["1", "2"], during: [mode], after: ["1", "2"] };
  const toolbar = (
    <>
      <LanguageSelect hideLabel />
      <Button variant="primary" onClick={() => print()}>
        {t("teach-print")}
      </Button>
    </>
  );
  return (
    <Page title={t("class-guide")} layout="wide" toolbar={toolbar}>
      <div class="teach paper stack">
        <section class="panel">
          <h2>{t("teach-title")}</h2>
          <p>{t("teach-intro")}</p>
          <div class="screen-only">
            <ModeChoice
              info={firstLesson.info}
              value={mode}
              onChange={(way) => savedMode.set(way)}
            />
          </div>
        </section>
        <div class="teach-columns">
          {Object.entries(stages).map(([stage, paragraphs]) => (
            <section key={stage} class="panel">
              <h2>{t(`teach-${stage}`)}</h2>
              {paragraphs.map((paragraph) => (
                <p key={paragraph}>{t(`teach-${stage}-${paragraph}`)}</p>
              ))}
            </section>
          ))}
        </div>
        {range(Math.ceil(unit.length / LESSONS_PER_WEEK)).map((week) => (
          <section key={week} class="teach-week stack">
            <h2>{t("teach-week", { number: week + 1 })}</h2>
            <div class="teach-columns">
              {sections.slice(week * LESSONS_PER_WEEK, (week + 1) * LESSONS_PER_WEEK)}
            </div>
          </section>
        ))}
        {LESSON_MODES[mode].usesDevices && (
          <section class="panel">
            <h2>{t("teach-trouble")}</h2>
            <p>{t("teach-trouble-text")}</p>
          </section>
        )}
      </div>
    </Page>
  );
}

interface SectionProps extends PlannedLesson {
  number: number;
  skills: readonly Skill[];
  mode: LessonMode;
}

function LessonPlanSection({ info, lesson, id, translate: t, number, skills, mode }: SectionProps) {
  const { minutes, options, settings } = lesson;
  const title = t(`${id}-title`);
  const sumMinutes = (stepCount: number) =>
    minutes.slice(0, stepCount).reduce((sum, duration) => sum + duration, 0);
  const taughtSkills = skills.filter((skill) => lesson.skills.includes(skill.id));
  const codes = new Set(
    taughtSkills.flatMap((skill) => formatCurriculumCodes(skill, t).split(" ")),
  );
  const preset = { game: info.name, way: mode, title, options, settings, preset: id };
  return (
    <article class="panel">
      <h3>
        {number}. {title} <small class="soft">{t(`${info.name}-name`)}</small>
      </h3>
      <p>
        <b>{t("teach-aim")}:</b> {t(`${id}-aim`)}
      </p>
      <ol class="plain-list teach-steps">
        {range(minutes.length).map((step) => (
          <li key={step}>
            <b>{t("teach-minutes", { from: sumMinutes(step), to: sumMinutes(step + 1) })}</b>
            {t(`${id}-step-${step + 1}`)}
          </li>
        ))}
      </ol>
      <p class="small-print soft">
        {t("teach-codes")}: {[...codes].join(", ")}
      </p>
      <Link
        to={appendPreset("host", preset)}
        class="button go screen-only"
        label={`${t("teach-open")}: ${title}`}
      >
        {t("teach-open")}
      </Link>
    </article>
  );
}
