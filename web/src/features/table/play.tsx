// A game in progress: its table, and the exercises, outcomes and handovers that interrupt it.
import { useEffect, useRef } from "preact/hooks";
import { useSecondsUntil } from "../../api/server-clock";
import type { TableConnection } from "../../api/table-connection";
import type { StateMessage } from "../../api/wire.generated";
import type { Scene } from "../../games/contract";
import { useFallbackFocus } from "../../ui/focus";
import { useTranslate } from "../../ui/i18n";
import { lazy } from "../../ui/lazy";
import { playSound } from "../../ui/sound";
import { showToast } from "../../ui/toast";
import { Announcer } from "./announcer";
import { useExerciseGate } from "./exercises/gate";
import { FaceToFace, type Half } from "./face-to-face";
import { HandoverScreen, useDeviceHolder } from "./handover";
import { HintButton } from "./hint";
import { findOutcomeIndexes, OutcomeScreen, useViewedOutcomeCount } from "./outcomes";
import { Result, useFinishedGame } from "./result";
import {
  getCurrentState,
  listSeatStates,
  type SeatState,
  type TableSession,
  useSession,
} from "./session";

const ExerciseScreen = lazy(() => import("./exercises/screen"), "ExerciseScreen");

function buildScene(state: StateMessage, session: TableSession): Scene {
  const { info, table, pack, localSeats, isSharedScreen } = session;
  return {
    game: info.name,
    mode: isSharedScreen ? "screen" : localSeats.length ? "play" : "watch",
    seat: state.seat,
    seats: table.seats.filter((seat) => seat !== null),
    options: table.options,
    pack,
    view: state.view,
    events: state.events,
    result: state.result,
    guided: table.deal === "guided",
  };
}

export function Play() {
  const { ending, sharedConnection, table } = useSession();
  const state = ending.retained?.state ?? getCurrentState(sharedConnection, table);
  return state ? <Game sharedState={state} /> : null;
}

function Game({ sharedState }: { sharedState: StateMessage }) {
  const t = useTranslate();
  const session = useSession();
  const { code, info, module, table, pack } = session;
  const gameId = `${code}:${table.game_number}`;
  const outcomes = findOutcomeIndexes(module, sharedState.events);
  const [viewedCount, setViewedCount] = useViewedOutcomeCount(gameId, outcomes.length);
  const exercises = useExerciseGate(sharedState.events.length, outcomes[viewedCount]);
  const outcome = exercises.isBlocking ? undefined : outcomes[viewedCount];
  const isInterrupted = exercises.isBlocking || outcome !== undefined;
  const { connection, state, coveredSeat, uncover } = useDeviceHolder(sharedState, isInterrupted);
  const finishedGame = useFinishedGame(sharedState);
  const area = useRef<HTMLDivElement>(null);
  const showsTable = !isInterrupted && coveredSeat === null;
  useFallbackFocus(area, showsTable && !sharedState.result && `${viewedCount} ${state.seat}`);
  const isMyTurn = showsTable && state.moves.length > 0;
  useEffect(() => {
    if (isMyTurn) playSound("turn");
  }, [isMyTurn]);

  const createMoveHandler =
    (connection: TableConnection) =>
    async (move: string, silentCodes: readonly string[] = [], after?: string) => {
      // Real-time moves are sent without waiting for the next state, so they have no `seq`.
      const seq = info.real_time ? null : connection.snapshot.value.state?.seq;
      const error = await connection.request({ type: "move", move, seq, after });
      if (error && !silentCodes.includes(error.code)) {
        playSound("nope");
        showToast(t.error(error));
      }
      return error;
    };

  const renderTable = ({ connection, state }: Omit<SeatState, "seat">, half?: Half) => (
    <module.Table
      key={state.seat}
      {...buildScene(state, session)}
      gameId={gameId}
      moves={state.moves}
      slowedUntil={state.slowed_until}
      half={half}
      pending={connection.pendingMoves}
      play={createMoveHandler(connection)}
      preview={table.previews && info.has_previews ? (move) => connection.fetchPreview(move) : null}
    />
  );
  const seatStates = listSeatStates(session);
  const isFaceToFace = info.real_time && seatStates.length === 2;
  const sharedScene = buildScene(sharedState, session);
  const canHint = table.may_hint && state.seat !== null && !sharedState.result;
  const visibleEvents = sharedState.events.slice(0, exercises.firstHiddenEventIndex);
  const Move = module.coaching?.Move;
  return (
    <>
      {exercises.isBlocking && <ExerciseScreen {...exercises} />}
      {outcome !== undefined && (
        <OutcomeScreen
          key={outcome}
          module={module}
          scene={sharedScene}
          index={outcome}
          queuedCount={outcomes.length - viewedCount - 1}
          onAdvance={(count) => setViewedCount(viewedCount + count)}
        />
      )}
      {!isInterrupted && coveredSeat !== null && (
        <HandoverScreen key={coveredSeat} seat={coveredSeat} onReady={uncover} />
      )}
      {showsTable && sharedState.result && (
        <Result scene={sharedScene} result={sharedState.result} finishedGame={finishedGame} />
      )}
      <div ref={area} class="game-area" hidden={!showsTable} tabIndex={-1}>
        {isFaceToFace ? (
          <FaceToFace seatStates={seatStates} renderTable={renderTable} />
        ) : (
          renderTable({ connection, state })
        )}
      </div>
      {canHint && !isFaceToFace && !sharedScene.guided && (
        <HintButton
          key={state.seat}
          connection={connection}
          moves={isMyTurn ? state.moves : []}
          play={createMoveHandler(connection)}
          renderMove={Move && ((move) => <Move move={move} view={state.view} pack={pack} />)}
        />
      )}
      {table.go_at !== null && <Countdown deadline={table.go_at} />}
      <Announcer module={module} scene={{ ...sharedScene, events: visibleEvents }} />
    </>
  );
}

function Countdown({ deadline }: { deadline: number }) {
  const t = useTranslate();
  const seconds = useSecondsUntil(deadline);
  useEffect(() => playSound(seconds ? "card" : "good"), [seconds]);
  return (
    <div class="countdown" role="timer" aria-live="assertive">
      <span key={seconds}>{seconds || t("countdown-go")}</span>
    </div>
  );
}
