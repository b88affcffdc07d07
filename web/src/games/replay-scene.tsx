// Read-only scenes for replays, reviews and puzzles.

import type { GameModule, Scene } from "./contract";

type RecordedPosition = Pick<Scene, "game" | "seat" | "options" | "pack" | "view" | "events">;

/** A record has only the players' `names`, so the other seat fields get defaults. */
export function createReplayScene(
  { game, seat, options, pack, view, events }: RecordedPosition,
  names: readonly string[],
): Scene {
  const seats = names.map((name) => ({
    name,
    bot: null,
    online: true,
    stand_in: false,
    deadline: null,
    attention: null,
    left: false,
  }));
  const position = { game, seat, options, pack, view, events };
  return { ...position, seats, mode: "replay", result: null, guided: false };
}

export const ReadOnlyTable = ({ module, scene }: { module: GameModule; scene: Scene }) => (
  <module.Table {...scene} moves={[]} pending={[]} play={async () => null} preview={null} />
);
