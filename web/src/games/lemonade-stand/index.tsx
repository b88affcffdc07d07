// The game's implementation of `GameModule`.

import { type GameModule, wasStopped } from "../contract";
import { formatDollars } from "./amounts";
import { Choice, Move } from "./coaching";
import { Outcome } from "./day";
import { describeEvent } from "./descriptions";
import { Rules } from "./rules";
import { Table } from "./table";
import type { GameEvent, StandPack, StandView } from "./types.generated";
import { MAX_DAY_SECONDS } from "./visits";

export const game: GameModule<StandView, GameEvent, StandPack> = {
  Table,
  Rules,
  decks: () => import("./decks"),
  review: () => import("../shared/review/money"),
  puzzle: () => import("./puzzle"),
  coaching: { Choice, Move },
  projector: () => import("./projector"),
  outcomes: {
    isOutcome: (index, events) => events[index]?.type === "day-played",
    Outcome,
    animationSeconds: MAX_DAY_SECONDS,
  },
  describeEvent,
  formatScore: formatDollars,
  describeEnding: (_, scene, t) => (wasStopped(scene) ? t("stand-ending-stopped") : null),
  // Even with no dollar card to hide, the plan about to be made is a secret.
  isSecret: (view) => view.hand !== null,
};
