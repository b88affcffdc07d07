// Decides whether pending exercises block the next screen on this device.
import { useState } from "preact/hooks";
import type { BusySeat } from "../../../api/wire.generated";
import { type TableSession, useSession } from "../session";

/** An exercise stays displayed after its last answer, until the player continues. */
interface DisplayedExercise {
  seat: number;
  id: string;
}

export type ExerciseGate = ReturnType<typeof useExerciseGate>;

const hasExercises = ({ table, ending }: TableSession) =>
  (table.sums.on || table.sums.exit_questions > 0) && !ending.retained;

export function getPendingExercises(session: TableSession): BusySeat[] {
  const { exercises } = session.sharedConnection.snapshot.value;
  const isCurrent = exercises?.game_number === session.table.game_number;
  return isCurrent && hasExercises(session) ? exercises.busy : [];
}

/** A player waits for this device's seats. A screen or spectator waits for all online seats. */
export function useExerciseGate(eventCount: number, outcomeIndex = Infinity) {
  const session = useSession();
  const { table, localSeats } = session;
  const [lastDisplayed, setDisplayed] = useState<DisplayedExercise | null>(null);
  const [minEventIndex, setMinEventIndex] = useState(0);
  const shouldWaitFor = ({ seat, at }: BusySeat) => {
    if (localSeats.length) return localSeats.includes(seat);
    const revealsAnswer = at >= minEventIndex && (at < eventCount || table.phase !== "over");
    return revealsAnswer && table.seats[seat]?.online;
  };
  const pendingExercises = getPendingExercises(session)
    .filter(shouldWaitFor)
    .sort((a, b) => a.at - b.at);
  const dueExercises = pendingExercises.filter(({ at }) => at <= outcomeIndex);
  const isLocal = lastDisplayed && localSeats.includes(lastDisplayed.seat);
  const displayed = isLocal && hasExercises(session) ? lastDisplayed : null;
  return {
    /** The index of the first event that would reveal an answer. */
    firstHiddenEventIndex: pendingExercises[0]?.at ?? eventCount,
    /** Whether the exercise screen replaces the table, its outcomes and its result. */
    isBlocking: dueExercises.length > 0 || displayed !== null,
    dueExercises,
    displayed,
    setDisplayed,
    stopWaiting: () => setMinEventIndex(eventCount),
  };
}
