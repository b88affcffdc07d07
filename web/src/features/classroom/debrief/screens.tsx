// The debrief's topic, mistake and discussion tabs.
import { useState } from "preact/hooks";
import type { Debrief, Phrase, Topic } from "../../../api/wire.generated";
import { Button } from "../../../ui/button";
import { useTranslate } from "../../../ui/i18n";
import { FigureChart } from "./figure";
import type { PupilNames } from "./figure-marks";
import { formatPhrase } from "./format";
import { MomentText } from "./moment";
import { Stats } from "./stats";

const MAX_MISTAKES = 7;

export function TopicScreen({ topic, names }: { topic: Topic; names: PupilNames }) {
  const t = useTranslate();
  return (
    <>
      <h2>{formatPhrase(topic.headline, t)}</h2>
      <Stats stats={topic.stats} />
      <div class="debrief-beside">
        {topic.figures.map((figure) => (
          <FigureChart key={figure.title.message} figure={figure} names={names} />
        ))}
      </div>
    </>
  );
}

/** Shows the most common mistakes. The example is anonymous. */
export function MistakeScreen({ debrief: { mistakes, pupils } }: { debrief: Debrief }) {
  const t = useTranslate();
  const [topMistake] = mistakes;
  if (!topMistake) return <h2>{t("debrief-mistake-none")}</h2>;
  const { idea, count, cost, example } = topMistake;
  const pupilsLabel = t("debrief-mistake-pupils", { all: pupils.length });
  return (
    <>
      <h2>{t("debrief-mistake-headline", { idea: t(`fault-${idea}`) })}</h2>
      <Stats
        stats={[
          { value: count, unit: "count", label: t("debrief-mistake-count", { count }) },
          { value: topMistake.pupils, unit: "count", label: pupilsLabel },
          { value: cost, unit: "money", label: t("debrief-mistake-cost") },
        ]}
      />
      <div class="debrief-beside debrief-mistake">
        <section class="panel stack">
          <h3>{t("debrief-mistake-example")}</h3>
          <MomentText moment={example} />
          <p class="debrief-lesson">{t(`lesson-${idea}`)}</p>
        </section>
        <section class="panel stack">
          <h3>{t("debrief-mistake-all")}</h3>
          <ol class="plain-list debrief-ranking">
            {mistakes.slice(0, MAX_MISTAKES).map((mistake) => (
              <li key={mistake.idea}>
                <span>{t(`fault-${mistake.idea}`)}</span> <b>{mistake.count}</b>
                <span class="debrief-track">
                  <i style={{ width: `${(100 * mistake.count) / count}%` }} />
                </span>
              </li>
            ))}
          </ol>
        </section>
      </div>
    </>
  );
}

/** Shows one question at a time, so that the whole class discusses the same one. */
export function DiscussionQuestions({ questions }: { questions: readonly Phrase[] }) {
  const t = useTranslate();
  const [index, setIndex] = useState(0);
  const question = questions[index];
  const showPrevious = () => setIndex(index - 1);
  const showNext = () => setIndex(index + 1);
  const isLast = index === questions.length - 1;
  return (
    <div class="panel debrief-question">
      <div class="stack" aria-live="polite">
        <h2>{t("debrief-question-count", { number: index + 1, all: questions.length })}</h2>
        <p>{question && formatPhrase(question, t)}</p>
      </div>
      <div class="row centred">
        <Button variant="big" icon="back" inactive={index === 0} onClick={showPrevious}>
          {t("debrief-question-back")}
        </Button>
        <Button variant="primary big" icon="next" inactive={isLast} onClick={showNext}>
          {t("debrief-question-next")}
        </Button>
      </div>
    </div>
  );
}
