// The game's implementation of `GameModule`.

import type { GameModule } from "../contract";
import { Move } from "./coaching";
import { describeEnding, describeEvent } from "./descriptions";
import { Preferences } from "./preferences";
import { Rules } from "./rules";
import { Table } from "./table";
import type { GameEvent, RaceView } from "./types.generated";

export const game: GameModule<RaceView, GameEvent> = {
  Table,
  Rules,
  Preferences,
  review: () => import("./review"),
  puzzle: () => import("./puzzle"),
  coaching: { Move },
  ladderOptions: { piles: 4 },
  describeEvent,
  formatScore: (count, t) => t("race-score", { count }),
  describeEnding,
  getTeam: (seat, options) => (options.teams ? (seat % 2) + 1 : null),
};
