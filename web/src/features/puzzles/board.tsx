// One puzzle: the seat's view, the candidate moves, and the coach's feedback on each attempt.
import "./puzzles.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../api/wire.generated";
import type { GameModule } from "../../games/contract";
import { createReplayScene } from "../../games/replay-scene";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { Lazy } from "../../ui/lazy";
import { playSound } from "../../ui/sound";

interface Props {
  game: string;
  module: GameModule;
  puzzle: Puzzle;
  nextAction: ComponentChildren;
  /** Called for the first answer only. */
  onAnswer: (isCorrect: boolean) => void;
}

export function Board({ game, module, puzzle, nextAction, onAnswer }: Props) {
  const t = useTranslate();
  const { choices, answer, view, pack, names } = puzzle;
  const [triedIndexes, setTriedIndexes] = useState<readonly number[]>([]);
  const feedback = useRef<HTMLDivElement>(null);
  const [latestIndex, solved] = [triedIndexes.at(-1), triedIndexes.includes(answer)];
  const remark = choices[latestIndex ?? -1]?.remark;
  useEffect(() => {
    if (remark) feedback.current?.scrollIntoView({ block: "nearest" });
  }, [triedIndexes]);
  const selectChoice = (index: number) => {
    if (!triedIndexes.length) onAnswer(index === answer);
    if (!solved) playSound(index === answer ? "good" : "card");
    setTriedIndexes([...triedIndexes, index]);
  };
  const scene = createReplayScene({ ...puzzle, game }, names);
  const moves = choices.map(({ move }) => move);
  const verdict = latestIndex === answer ? "right" : solved ? "other" : "wrong";
  const Move = module.coaching?.Move;
  return (
    <div class="puzzle">
      <h2>{t.phrase(puzzle.question)}</h2>
      <div class="puzzle-situation">
        {module.puzzle && (
          <Lazy load={module.puzzle}>
            {({ PuzzlePosition }) => <PuzzlePosition {...scene} moves={moves} />}
          </Lazy>
        )}
      </div>
      <div class="stack">
        <div class="puzzle-choices">
          {choices.map(({ move, played }, index) => {
            const state = !triedIndexes.includes(index) ? "" : index === answer ? "right" : "wrong";
            return (
              <button
                key={move}
                type="button"
                class={`button strip ${state}`}
                onClick={() => selectChoice(index)}
              >
                <div aria-hidden="true">{Move && <Move {...{ move, view, pack }} />}</div>
                <span>
                  {state && <Icon name={index === answer ? "check" : "close"} />} {t.phrase(played)}
                </span>
              </button>
            );
          })}
        </div>
        <div ref={feedback} class={remark ? "panel stack puzzle-reply" : undefined}>
          <p role="status">
            {remark && <b>{t(`puzzle-${verdict}`)}</b>} {remark && t.phrase(remark)}
          </p>
          {solved && nextAction}
        </div>
      </div>
    </div>
  );
}
