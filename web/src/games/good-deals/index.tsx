// The game's implementation of `GameModule`.

import type { GameModule } from "../contract";
import { Choice, getRoundEarnings, Move } from "./coaching";
import { describeEnding, describeEvent } from "./descriptions";
import { isOutcome, Outcome } from "./outcome";
import { Rules } from "./rules";
import { formatMoney } from "./scene";
import { Table } from "./table";
import type { DealsPack, DealsView, GameEvent } from "./types.generated";

export const game: GameModule<DealsView, GameEvent, DealsPack> = {
  Table,
  Rules,
  decks: () => import("./decks"),
  review: () => import("../shared/review/money"),
  puzzle: () => import("./puzzle"),
  coaching: { Choice, Move, getRoundEarnings },
  projector: () => import("./projector"),
  outcomes: { isOutcome, Outcome },
  ladderOptions: { rounds: 6, start_cash: 30 },
  describeEvent,
  formatScore: formatMoney,
  describeEnding,
  isSecret: ({ phase }) => phase === "selling",
};
