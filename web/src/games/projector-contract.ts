// The interface that a game implements for projector-only lessons, in which the teacher enters
// every team's move. It renders a spectator's scene, and the backend validates each move.

import type { ComponentType } from "preact";
import type { ProjectorTeam } from "../api/wire.generated";
import type { Translate } from "../ui/i18n";
import type { Scene } from "./scene";

export interface ProjectorScene<View = unknown, Event = unknown, Pack = unknown>
  extends Scene<View, Event, Pack> {
  teams: readonly ProjectorTeam[];
}

export interface BoardProps<View, Event, Pack> {
  scene: ProjectorScene<View, Event, Pack>;
  /** Plays one of a team's `asides`. The move cannot be undone. */
  playSideMove: (seat: number, move: string) => void;
}

/** A field of the slip. Its values are numbers, except in the `cards` column, which has letters. */
export interface SlipColumn {
  id: string;
  label: string;
  getChoices: (seat: number) => readonly (number | string)[];
  /** Whether the column accepts zero or more values, instead of exactly one. */
  multiple?: boolean;
}

/** A round in which all teams decide simultaneously. */
export interface SlipRound {
  /** Tells the teams what to write. */
  prompt: string;
  revealLabel: string;
  /** In the order of the printed slip. */
  columns: SlipColumn[];
  /** Summarizes the seat's money or cards in a word or two. */
  formatResources: (seat: number) => string;
  formatMove: (valuesByColumn: Readonly<Record<string, readonly string[]>>) => string;
}

/** A round in which teams take turns to bid or pass. */
export interface BiddingRound {
  getPrompt: (seat: number) => string;
  bidLabel: string;
  formatMove: (amount: number) => string;
  pass: { label: string; move: string };
}

export interface ProjectorModule<View = unknown, Event = unknown, Pack = unknown> {
  getTitle: (view: View, t: Translate) => string;
  getRound: (scene: ProjectorScene<View, Event, Pack>, t: Translate) => SlipRound | BiddingRound;
  /** Renders the public state from which the teams decide. */
  Board: ComponentType<BoardProps<View, Event, Pack>>;
  /** Renders one of the game's `outcomes` at projector size. */
  Outcome: ComponentType<{ scene: ProjectorScene<View, Event, Pack>; index: number }>;
  /** The printed key to hidden cards: whether `options` require it, and how it describes a card. */
  cardKey?: {
    isNeeded: (options: Readonly<Record<string, unknown>>) => boolean;
    Card: ComponentType<{ pack: Pack; card: number }>;
  };
}
