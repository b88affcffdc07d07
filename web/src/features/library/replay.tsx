// The page that steps through a finished game.
import "./replay.css";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../api/client";
import { RequestError } from "../../api/errors";
import { useAsync } from "../../api/hooks";
import type { Replay } from "../../api/wire.generated";
import { type GameModule, isStopped } from "../../games/contract";
import { GameLoader } from "../../games/game-loader";
import { createReplayScene, ReadOnlyTable } from "../../games/replay-scene";
import { findGameById } from "../../storage/device";
import { Button } from "../../ui/button";
import { Select } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { LoadingPage, Page } from "../../ui/page";
import { findOutcomeIndexes } from "../table/outcomes";
import { Standings } from "../table/standings";

const AUTOPLAY_SECONDS = 0.9;

/** A position in the replay: a frame's view, or an outcome among that frame's events. */
interface Step {
  frame: number;
  outcome?: number;
}

export function ReplayPage({ id }: { id: string }) {
  const [game] = useState(() => findGameById(id));
  const [seat, setSeat] = useState(game?.seat ?? null);
  const load = async () => {
    if (!game) throw new RequestError("not-on-device");
    const body = { record: game.record, seat };
    return { seat, replay: await request("POST /api/replays", { body }) };
  };
  const { data, error } = useAsync(load, [seat]);
  if (!data) return <LoadingPage error={error} />;
  return (
    <GameLoader game={data.replay.game}>
      {(module) => <Stepper module={module} {...data} onSeat={setSeat} />}
    </GameLoader>
  );
}

function listSteps(replay: Replay, module: GameModule): Step[] {
  const allEvents = replay.frames.flatMap(({ events }) => events);
  const outcomes = findOutcomeIndexes(module, allEvents);
  let eventCount = 0;
  return replay.frames.flatMap(({ events }, frame) => {
    const frameOutcomes = outcomes.filter(
      (index) => index >= eventCount && index < eventCount + events.length,
    );
    eventCount += events.length;
    return [...frameOutcomes.map((outcome) => ({ frame, outcome })), { frame }];
  });
}

interface Props {
  module: GameModule;
  replay: Replay;
  seat: number | null;
  onSeat: (seat: number | null) => void;
}

function Stepper({ module, replay, seat, onSeat }: Props) {
  const t = useTranslate();
  const { frames, names } = replay;
  const steps = listSteps(replay, module);
  const lastIndex = steps.length - 1;
  // The cursor is a line of the record, so that it stays valid when `seat` changes.
  const [cursor, setCursor] = useState<{ line: number; outcome?: number }>({ line: 0 });
  const [isPlaying, setIsPlaying] = useState(false);
  const lineStepIndex =
    steps.filter(({ frame }) => (frames[frame]?.line ?? 0) <= cursor.line).length - 1;
  const outcomeStepIndex = steps.findIndex(
    ({ outcome }) => outcome !== undefined && outcome === cursor.outcome,
  );
  const stepIndex = outcomeStepIndex < 0 ? lineStepIndex : outcomeStepIndex;
  const seekTo = (targetIndex: number) => {
    const target = steps[targetIndex];
    if (target) setCursor({ line: frames[target.frame]?.line ?? 0, outcome: target.outcome });
  };
  const getSeekProps = (targetIndex: number) => ({
    inactive: targetIndex === stepIndex || !steps[targetIndex],
    onClick: () => seekTo(targetIndex),
  });
  const toggleAction = isPlaying ? "pause" : "play";
  const toggleAutoplay = () => {
    if (stepIndex === lastIndex) seekTo(0);
    setIsPlaying(!isPlaying);
  };
  const { frame = 0, outcome } = steps[stepIndex] ?? {};
  useEffect(() => {
    if (stepIndex === lastIndex) setIsPlaying(false);
    if (!isPlaying) return;
    const seconds = AUTOPLAY_SECONDS * (outcome === undefined ? 1 : 5);
    const timer = setTimeout(() => seekTo(stepIndex + 1), seconds * 1000);
    return () => clearTimeout(timer);
  }, [isPlaying, stepIndex]);

  const result = stepIndex === lastIndex ? replay.result : null;
  const events = frames.slice(0, frame + 1).flatMap(({ events }) => events);
  const scene = {
    ...createReplayScene({ ...replay, seat, view: frames[frame]?.view, events }, names),
    result,
  };
  const [firstEvent] = frames[frame]?.events.filter((event) => !isStopped(event)) ?? [];
  const standIn = frames[frame]?.stand_in;
  const Outcome = module.outcomes?.Outcome;
  const seatSelect = (
    <Select
      label={t("replay-seat")}
      hideLabel
      value={seat}
      values={[null, ...names.keys()]}
      text={(index) => names[index ?? -1] ?? t("replay-spectator")}
      onChange={(selectedSeat) => {
        setCursor({ line: cursor.line });
        onSeat(selectedSeat);
      }}
    />
  );
  return (
    <Page title={t(`${replay.game}-name`)} layout="table" toolbar={seatSelect}>
      {replay.cut !== null && (
        <p class="watching problem">{t("replay-cut", { line: replay.cut })}</p>
      )}
      {result && (
        <section class="result panel stack">
          <Standings module={module} scene={scene} result={result} />
        </section>
      )}
      <div class="game-area">
        {Outcome && outcome !== undefined ? (
          <Outcome key={outcome} {...scene} index={outcome} />
        ) : (
          <ReadOnlyTable key={seat} {...{ module, scene }} />
        )}
      </div>
      <div class="stepper">
        <p aria-live="polite">
          {standIn && <span class="badge">{t.phrase(standIn)}</span>}{" "}
          {firstEvent !== undefined && module.describeEvent(firstEvent, scene, t)}
        </p>
        <input
          type="range"
          aria-label={t("replay-position")}
          max={lastIndex}
          value={stepIndex}
          onInput={({ currentTarget }) => seekTo(currentTarget.valueAsNumber)}
        />
        <div class="row centred">
          <Button icon="first" label={t("replay-first")} {...getSeekProps(0)} />
          <Button icon="back" label={t("replay-back")} {...getSeekProps(stepIndex - 1)} />
          <Button
            icon={toggleAction}
            label={t(`replay-${toggleAction}`)}
            onClick={toggleAutoplay}
          />
          <Button
            variant="primary"
            icon="next"
            label={t("replay-next")}
            {...getSeekProps(stepIndex + 1)}
          />
          <Button icon="last" label={t("replay-last")} {...getSeekProps(lastIndex)} />
        </div>
      </div>
    </Page>
  );
}
