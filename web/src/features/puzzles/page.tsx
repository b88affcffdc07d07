// The page for a puzzle series: the daily puzzle, a child's mistakes, or a game's levels.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ICON_URL } from "#location";
import { RequestError } from "../../api/errors";
import { useAsync } from "../../api/hooks";
import { GameLoader } from "../../games/game-loader";
import { type Child, getCurrentChild, getStats, updateChild } from "../../storage/children";
import { Button } from "../../ui/button";
import { Select } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { ErrorText, LoadingPage, Page } from "../../ui/page";
import { range } from "../../ui/range";
import { Link } from "../../ui/router";
import { AdventuresLink } from "../profiles/adventures-link";
import { Board } from "./board";
import {
  findSeries,
  getPuzzleLevel,
  MAX_LEVEL,
  PUZZLES_PER_LEVEL,
  type PuzzleSeries,
} from "./selection";

export function PuzzlePage({ which }: { which: string }) {
  const child = getCurrentChild();
  const [round, setRound] = useState(0);
  const [levelOverride, setLevelOverride] = useState<number>();
  const series = findSeries(which);
  if (!series) return <LoadingPage error={new RequestError("not-found")} />;
  return (
    <Round
      key={`${child.id} ${round} ${levelOverride}`}
      {...{ series, child, levelOverride }}
      onLevel={setLevelOverride}
      onNext={() => setRound(round + 1)}
    />
  );
}

interface Props {
  series: PuzzleSeries;
  child: Child;
  levelOverride?: number;
  onLevel: (level?: number) => void;
  onNext: () => void;
}

function Round({ series, child, levelOverride, onLevel, onNext }: Props) {
  const t = useTranslate();
  const stats = getStats(child, series.levelGame ?? "");
  const maxLevel = getPuzzleLevel(stats);
  // Fix these at mount: an answer changes the next puzzle, but must not replace this one.
  const [level] = useState(levelOverride ?? maxLevel);
  const [request] = useState(() => series.getNext(child, level));
  const { data: puzzle, error } = useAsync(async () => request?.fetchPuzzle(), []);
  const hasLevels = series.levelGame !== undefined;
  const recordAnswer = (isCorrect: boolean) =>
    updateChild(child.id, (current) => request?.applyAnswer(current, isCorrect) ?? {});
  const hasMore = series.hasMore(child);
  const nextAction = (
    <>
      {hasLevels && !levelOverride && maxLevel > level && (
        <h2>{t("puzzle-level-up", { level: maxLevel })}</h2>
      )}
      {hasMore ? (
        <Button guarded variant="go big" icon="next" onClick={onNext}>
          {t("puzzle-next")}
        </Button>
      ) : (
        <Link guarded to="me" class="button go big">
          {t("puzzle-more")}
        </Link>
      )}
    </>
  );
  const skipPuzzle = () => {
    recordAnswer(series.discardsOnError ?? false);
    onNext();
  };
  const selectLevel = (selectedLevel: number) => {
    if (selectedLevel < maxLevel) onLevel(selectedLevel);
    else if (levelOverride) onLevel(undefined);
    else onNext();
  };
  const solvedText = t("puzzle-solved", { count: stats.puzzlesSolved });
  const starCount = stats.puzzlesSolved - (level - 1) * PUZZLES_PER_LEVEL;
  const renderPage = (content: ComponentChildren) => (
    <Page title={t(series.titleId)} layout="wide" toolbar={<AdventuresLink />}>
      {hasLevels && (
        <div class="row puzzle-level">
          <Select
            label={t("puzzle-level")}
            value={level}
            values={range(maxLevel).map((index) => index + 1)}
            onChange={selectLevel}
          />
          <span role="img" aria-label={solvedText}>
            {range(PUZZLES_PER_LEVEL).map((index) => (
              <img key={index} src={ICON_URL} alt="" class={index < starCount ? "" : "unearned"} />
            ))}
          </span>
          {level === MAX_LEVEL && <span class="badge">{solvedText}</span>}
        </div>
      )}
      {content}
    </Page>
  );
  if (!request)
    return renderPage(
      <div class="panel stack">
        <p>{t("puzzle-mine-none")}</p>
        {nextAction}
      </div>,
    );
  if (!puzzle && error)
    return renderPage(
      <div class="panel stack">
        <ErrorText error={error} />
        {hasMore && !error.retryable && <Button onClick={skipPuzzle}>{t("puzzle-next")}</Button>}
      </div>,
    );
  if (!puzzle) return renderPage(<img class="loading" src={ICON_URL} alt={t("loading")} />);
  const boardProps = { game: request.game, puzzle, nextAction, onAnswer: recordAnswer };
  return (
    <GameLoader game={request.game}>
      {(module) => renderPage(<Board {...boardProps} module={module} />)}
    </GameLoader>
  );
}
