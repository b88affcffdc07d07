// The state of a game as one viewer sees it.

import type { Over, SeatInfo } from "../api/wire.generated";

/** `screen` is a TV or projector, and `replay` is one step of a finished game. */
export type DisplayMode = "play" | "watch" | "screen" | "replay";

/** The last event of any game that was stopped early. */
export type StoppedEvent = { type: "stopped" };

export const isStopped = (event: unknown): event is StoppedEvent =>
  (event as StoppedEvent | undefined)?.type === "stopped";

export interface Scene<View = unknown, Event = unknown, Pack = unknown> {
  game: string;
  mode: DisplayMode;
  /** Null for a spectator, and for the public view of a shared device. */
  seat: number | null;
  seats: readonly SeatInfo[];
  options: Readonly<Record<string, unknown>>;
  pack: Pack;
  view: View;
  /** All of this viewer's events since the game began. */
  events: readonly (Event | StoppedEvent)[];
  result: Over | null;
  guided: boolean;
}

export const wasStopped = ({ events }: Pick<Scene, "events">) => isStopped(events.at(-1));

/** Accepts a scene or a table, and returns "" for an empty seat. */
export const getSeatName = ({ seats }: { seats: readonly (SeatInfo | null)[] }, seat: number) =>
  seats[seat]?.name ?? "";
