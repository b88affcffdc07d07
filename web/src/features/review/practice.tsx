// A retry of several moves, in which the other seats do not move, until a goal is met.
import { useRef, useState } from "preact/hooks";
import { useAsync } from "../../api/hooks";
import type { Reopened } from "../../api/wire.generated";
import type { Goal, ReviewContext } from "../../games/contract";
import { fetchPosition } from "../../games/shared/review/position";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useTranslate } from "../../ui/i18n";
import { ErrorText } from "../../ui/page";
import { Tip } from "../../ui/tip";
import { RetryTable } from "./retry-table";

/** Goals take only a few moves, so the attempt ends after this many. */
const MAX_MOVES = 20;

interface Props {
  context: ReviewContext;
  line: number;
  goal: Goal;
  onClose: () => void;
}

export function Practice(props: Props) {
  const { context, line, goal } = props;
  const { data: start, error } = useAsync(() => fetchPosition(context, line), [line]);
  const [attemptCount, setAttemptCount] = useState(0);
  const restart = () => setAttemptCount(attemptCount + 1);
  return (
    <>
      <ErrorText error={error} />
      <div class="review-goal">
        <Tip>{goal.text}</Tip>
      </div>
      {start && <Attempt key={attemptCount} {...props} start={start} onRestart={restart} />}
    </>
  );
}

function Attempt(props: Props & { start: Reopened; onRestart: () => void }) {
  const { context, line, goal, onClose, onRestart } = props;
  const t = useTranslate();
  const [position, setPosition] = useState(props.start);
  const playedMoves = useRef<string[]>([]);
  const playMove = async (move: string) => {
    const next = await fetchPosition(context, line, { first: [...playedMoves.current, move] });
    playedMoves.current.push(move);
    return () => setPosition(next);
  };
  const isGoalMet = goal.isMet(position.view);
  return (
    <div class="game-area">
      <RetryTable context={context} position={position} sendMove={playMove} />
      {(isGoalMet || playedMoves.current.length >= MAX_MOVES) && (
        <Dialog
          title={t(isGoalMet ? "review-retry-won" : "review-retry-not-yet")}
          onClose={onRestart}
        >
          {goal.picture}
          <Button guarded variant={isGoalMet ? "" : "primary"} icon="again" onClick={onRestart}>
            {t("review-retry")}
          </Button>
          <Button guarded variant={isGoalMet ? "primary" : ""} onClick={onClose}>
            {t("review-retry-done")}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
