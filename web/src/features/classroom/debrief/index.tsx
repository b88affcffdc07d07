// Loads a game's debrief, and shows it as tabs with print and export options.
import "./debrief.css";
import "./print.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { request } from "../../../api/client";
import { useAsync } from "../../../api/hooks";
import type { Debrief, DebriefPending, Topic } from "../../../api/wire.generated";
import { GameLoader } from "../../../games/game-loader";
import { StoredSignal } from "../../../platform/stored-signal";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Choice, Select } from "../../../ui/fields";
import { type Translate, useTranslate } from "../../../ui/i18n";
import { ErrorText } from "../../../ui/page";
import { range } from "../../../ui/range";
import { Printout } from "../../print/printout";
import { formatDate } from "../dates";
import { Downloads } from "../downloads";
import { WorksheetsButton } from "../lessons/exercises";
import { POLL_WHILE_ANALYZING } from "../polling";
import { sortByName } from "../selectors";
import { useTeacher } from "../teacher-context";
import { formatPhrase } from "./format";
import { PupilReportPage } from "./pupil-report";
import { Results } from "./results";
import { DiscussionQuestions, MistakeScreen, TopicScreen } from "./screens";
import { Summary } from "./summary";
import { TeamTranslationProvider } from "./team-translation";

const EXPORT_FILES = ["class.xlsx", "results.csv", "decisions.csv"] as const;

const namesHidden = new StoredSignal("names-hidden", v.boolean(), false);

/** `initialGame` is a game number, and defaults to the latest game. */
export function DebriefView({ initialGame }: { initialGame?: number }) {
  const { code, token } = useTeacher();
  const t = useTranslate();
  const [game, setGame] = useState(initialGame || null);

  const [progress, setProgress] = useState<DebriefPending | null>(null);
  // The backend long-polls each request, so this is not a busy loop.
  const fetchDebrief = async (signal: AbortSignal) => {
    const parameters = { code, token, query: { game } };
    while (!signal.aborted) {
      const response = await request("GET /api/classes/{code}/debrief", parameters);
      if (response.type === "debrief") return response;
      setProgress(response);
    }
  };
  const { data, error, refetch } = useAsync(fetchDebrief, [code, game], POLL_WHILE_ANALYZING);
  if (data && (game ?? data.number) === data.number) {
    return (
      <GameLoader key={data.number} game={data.game}>
        {() => (
          <TeamTranslationProvider debrief={data}>
            <DebriefTabs debrief={data} setGame={setGame} />
          </TeamTranslationProvider>
        )}
      </GameLoader>
    );
  }
  return (
    <div class="panel stack debrief-waiting">
      {error && !error.retryable ? (
        <>
          <ErrorText error={error} />
          {error.code === "debrief-failed" && (
            <Button variant="primary" onClick={refetch}>
              {t("debrief-retry")}
            </Button>
          )}
          <p class="soft">{t("debrief-download-note")}</p>
          <Downloads files={EXPORT_FILES} />
        </>
      ) : (
        <>
          <h2>{t("debrief-working")}</h2>
          <progress
            aria-label={t("debrief-working")}
            max={progress?.total}
            value={progress?.done}
          />
          <p role="status">{progress && t("debrief-working-count", { ...progress })}</p>
        </>
      )}
    </div>
  );
}

type Tab = [label: string, content: ComponentChildren];

function buildTabs(debrief: Debrief, hideNames: boolean, t: Translate): Tab[] {
  const { pupils, topics, money, progress, questions } = debrief;
  const names = new Map(hideNames ? [] : pupils.map(({ id, name }) => [id, name]));
  const buildTopicTab = (topic: Topic): Tab => [
    formatPhrase(topic.name, t),
    <TopicScreen key={topic.name.message} topic={topic} names={names} />,
  ];
  const tabs: Tab[] = [
    [t("story-tab"), <Summary key="story" debrief={debrief} hideNames={hideNames} />],
    [t("debrief-results"), <Results key="results" debrief={debrief} hideNames={hideNames} />],
    ...topics.map(buildTopicTab),
  ];
  if (money) tabs.push([t("debrief-mistake"), <MistakeScreen key="mistake" debrief={debrief} />]);
  if (progress) tabs.push(buildTopicTab(progress));
  if (questions.length)
    tabs.push([t("debrief-questions"), <DiscussionQuestions key="talk" questions={questions} />]);
  return tabs;
}

function DebriefTabs({ debrief, setGame }: { debrief: Debrief; setGame(number: number): void }) {
  const t = useTranslate();
  const hideNames = namesHidden.value;
  const [tabIndex, setTabIndex] = useState(0);
  const [isExporting, setIsExporting] = useState(false);
  const [printedPupilId, setPrintedPupilId] = useState<number | null>(null);
  const tabs = buildTabs(debrief, hideNames, t);
  const formatGame = (number: number) =>
    `${t("debrief-game", { number })} · ${formatDate(debrief.occasions[number - 1]?.date ?? "", t)}`;
  const pupils = sortByName(debrief.pupils, t.language);
  return (
    <>
      <div class="debrief">
        <div class="debrief-tools">
          <Choice
            label={t("debrief-title")}
            value={tabIndex}
            values={range(tabs.length)}
            text={(index) => tabs[index]?.[0] ?? ""}
            onChange={setTabIndex}
          />
          {debrief.games > 1 && (
            <Select
              hideLabel
              label={t("debrief-which-game")}
              value={debrief.number}
              values={range(debrief.games).map((index) => index + 1)}
              text={formatGame}
              onChange={setGame}
            />
          )}
          <Button icon="eye" onClick={() => namesHidden.set(!hideNames)}>
            {t(hideNames ? "debrief-show-names" : "debrief-hide-names")}
          </Button>
          <WorksheetsButton game={debrief.game} number={debrief.number} />
          <Button icon="download" onClick={() => setIsExporting(true)}>
            {t("debrief-keep")}
          </Button>
        </div>
        {debrief.unstudied > 0 && (
          <p class="soft">{t("debrief-earlier-games", { count: debrief.unstudied })}</p>
        )}
        <section class="debrief-screen">{tabs[tabIndex]?.[1]}</section>
      </div>
      {isExporting && (
        <Dialog title={t("debrief-keep")} onClose={() => setIsExporting(false)}>
          <Select
            label={t("debrief-print-whose")}
            value={printedPupilId}
            values={[null, ...pupils.map(({ id }) => id)]}
            text={(id) =>
              pupils.find((pupil) => pupil.id === id)?.name || t("debrief-print-everyone")
            }
            onChange={setPrintedPupilId}
          />
          <Button variant="primary" onClick={() => print()}>
            {t("debrief-print")}
          </Button>
          <p class="soft">{t("debrief-print-note")}</p>
          <Downloads files={EXPORT_FILES} />
          {debrief.method && (
            <details class="soft">
              <summary>{t("review-method")}</summary>
              {t("review-fair")} {formatPhrase(debrief.method, t)}
            </details>
          )}
        </Dialog>
      )}
      <Printout>
        {pupils
          .filter(({ id }) => printedPupilId === null || id === printedPupilId)
          .map((pupil) => (
            <PupilReportPage key={pupil.id} debrief={debrief} pupil={pupil} />
          ))}
      </Printout>
    </>
  );
}
