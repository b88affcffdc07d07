// Retains a game's final state until the viewer releases it, even if the next game has started.
import { useRef, useState } from "preact/hooks";
import type { StateMessage, TableMessage } from "../../api/wire.generated";

interface FinalState {
  table: TableMessage;
  state: StateMessage;
}

export interface Ending {
  /** Whether a game has finished and the viewer has not yet released its result. */
  unseen: boolean;
  /** That game's final state, set only once the table has advanced or closed. */
  retained?: FinalState;
  release(): void;
}

/** `closed` means that the table no longer exists, as when a teacher ends the lesson. */
export function useEnding(
  table: TableMessage | undefined,
  state: StateMessage | undefined,
  closed: boolean,
): Ending {
  const finalState = useRef<FinalState>(undefined);
  const [releasedGameNumber, setReleasedGameNumber] = useState(0);
  const isOver =
    table?.phase === "over" && state?.result && state.game_number === table.game_number;
  if (isOver) finalState.current = { table, state };
  const last = finalState.current;
  const gameNumber = last?.table.game_number ?? 0;
  const unseen = gameNumber > releasedGameNumber;
  return {
    unseen,
    retained: unseen && (closed || !isOver) ? last : undefined,
    release: () => setReleasedGameNumber(gameNumber),
  };
}
