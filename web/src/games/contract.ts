// The interface between the client shell and a game's module. A game renders a view and offers the
// legal moves that it receives; it has no access to sockets.

import type { ComponentChildren, ComponentType } from "preact";
import type { Options } from "../api/server-info";
import type { PendingMove } from "../api/table-connection";
import type { ErrorMessage, Grade, Over } from "../api/wire.generated";
import type { Challenge } from "../storage/device";
import type { Translate } from "../ui/i18n";
import type { ProjectorModule } from "./projector-contract";
import type { Scene, StoppedEvent } from "./scene";
import type { Decks } from "./shared/packs/contract";

export * from "./scene";

export interface TableProps<View, Event, Pack> extends Scene<View, Event, Pack> {
  /** Identifies a live game, as the key under which a seat's draft is stored. */
  gameId?: string;
  moves: readonly string[];
  /** The server time at which a slowed seat's wait ends. */
  slowedUntil?: number | null;
  /** The half of the screen that this table occupies, when two players share one face to face. */
  half?: "near" | "far";
  /** Sent moves, in order, that `view` does not reflect yet. A rejected move is removed. */
  pending: readonly PendingMove[];
  /** Sends `move`. The shell displays any error whose code is not in `silentCodes`. */
  play: (
    move: string,
    silentCodes?: readonly string[],
    after?: string,
  ) => Promise<ErrorMessage | null>;
  /** Requests the preview of a legal move. Null when previews are disabled. */
  preview: ((move: string) => Promise<unknown>) | null;
}

export interface OutcomeProps<View, Event, Pack> extends Scene<View, Event, Pack> {
  /** The outcome's index in `events`. `view` can be later, because bots may have moved since. */
  index: number;
}

/** The fields common to all review types. */
export interface AnyReview {
  game: string;
  names: string[];
  stopped: boolean;
}

/** The reviewed game, and the seat whose perspective is displayed. */
export interface ReviewContext {
  game: string;
  names: readonly string[];
  module: GameModule;
  record: string;
  seat: number;
}

export interface Goal {
  text: string;
  /** Displayed when the attempt ends. */
  picture: ComponentChildren;
  isMet: (view: unknown) => boolean;
}

/** The position after `line` moves of the reviewed game, opened to view or to retry. */
export interface Moment {
  line: number;
  title: string;
  retry?: boolean;
  /** Set for a retry that takes several moves instead of one graded move. */
  goal?: Goal;
}

export interface ReviewContentProps<Review> {
  review: Review;
  context: ReviewContext;
  openMoment: (moment: Moment) => void;
}

export interface MoveProps<View, Pack> {
  move: string;
  view: View;
  pack: Pack;
}

export interface ChoiceProps<View, Pack> {
  grade: Grade;
  hasBetterMove: boolean;
  view: View;
  pack: Pack;
}

/** Illustrations for the coach's text. Each receives the view from just before the move. */
interface Coaching<View, Event, Pack> {
  /** Renders a hinted move with the game's pieces. */
  Move: ComponentType<MoveProps<View, Pack>>;
  /** Renders a graded move and, if `hasBetterMove`, the better one. */
  Choice?: ComponentType<ChoiceProps<View, Pack>>;
  /** Returns the change in the seat's money in each round, if the score counts more than money. */
  getRoundEarnings?: (events: readonly Event[], seat: number) => number[];
}

/** One game of a season. `start` is a seat's initial score. */
export interface SeasonWeek extends Pick<Challenge, "options" | "bots"> {
  name: string;
  goal: number;
  start: number;
}

/** A sequence of games with rising goals. Cumulative earnings unlock the `rewards` in order. */
export interface Season {
  weeks: readonly SeasonWeek[];
  rewards: readonly { name: string; savings: number }[];
  Picture: ComponentType<{ savings: number }>;
}

export interface GameModule<View = unknown, Event = unknown, Pack = unknown> {
  Table: ComponentType<TableProps<View, Event, Pack>>;
  /** Renders the illustrated rules. Its headings start at h2. */
  Rules: ComponentType<{ game: string }>;
  /**
   * Events that end a round, which must be public. The shell renders each instead of the table
   * until the viewer continues. Meanwhile the table stays mounted and the result is deferred.
   */
  outcomes?: {
    isOutcome: (index: number, events: readonly (Event | StoppedEvent)[]) => boolean;
    Outcome: ComponentType<OutcomeProps<View, Event, Pack>>;
    /** The maximum duration of an outcome's animation, for which a shared screen waits. */
    animationSeconds?: number;
  };
  /** Loads the component that renders this game's review for one seat. */
  review?: () => Promise<{ ReviewContent: ComponentType<ReviewContentProps<never>> }>;
  /** Loads the module for projector-only lessons. */
  projector?: () => Promise<{ projector: ProjectorModule<View, Event, Pack> }>;
  /** Loads the deck definitions for the pack editor. */
  decks?: () => Promise<{ decks: Decks }>;
  coaching?: Coaching<View, Event, Pack>;
  /** Renders per-device display preferences in the table's menu. */
  Preferences?: ComponentType;
  /** Loads the component that compactly renders everything on which a puzzle's answer depends. */
  puzzle?: () => Promise<{
    PuzzlePosition: ComponentType<Scene<View, Event, Pack> & { moves: readonly string[] }>;
  }>;
  /** The options for a ladder game, if the two-player defaults would take too long. */
  ladderOptions?: Options;
  /** Returns a sentence for screen readers, or null if `event` should not be announced. */
  describeEvent: (event: Event, scene: Scene<View, Event, Pack>, t: Translate) => string | null;
  formatScore: (score: number, t: Translate) => string;
  /** Explains what decided the game, or how a stopped game was scored, if the scores do not. */
  describeEnding?: (result: Over, scene: Scene<View, Event, Pack>, t: Translate) => string | null;
  /** Whether a shared device must show the handover screen before it renders `view`. */
  isSecret?: (view: View) => boolean;
  /** Returns the seat's 1-based team number, or null if `options` make no teams. */
  getTeam?: (seat: number, options: Readonly<Record<string, unknown>>) => number | null;
}
