// Optimistic updates: applies the player's pending moves to the latest view from the backend. This
// repeats the rules of `look`, `rest`, `drop` and `take`; position.test.ts compares it with Python.

import type { Scene, TableProps } from "../contract";
import { isSet, PILE_SIZE, removeCard } from "./cards";
import type { GameEvent, RaceView } from "./types.generated";

export type RaceScene = Scene<RaceView, GameEvent, unknown>;
export type RaceProps = TableProps<RaceView, GameEvent, unknown>;

export interface Position {
  middle: readonly string[];
  holding: number | null;
  /** Null until the backend sends a pile that this player has not seen before. */
  hand: readonly string[] | null;
  /** Piles that the pending moves complete. The last stays in the hand until confirmed. */
  completed: readonly number[];
}

/** Returns the piles of the viewer's side: the cards of a finished pile, and null for any other. */
export const getOwnPiles = ({ view, seat }: RaceScene) =>
  view.sides[view.racers[seat ?? -1]?.side ?? -1] ?? [];

/** Returns the seat of the partner who holds `pile`, or -1. */
export const findPartnerHolding = ({ view: { racers }, seat }: RaceScene, pile: number) =>
  racers.findIndex(
    ({ side, holding }, racerSeat) =>
      racerSeat !== seat && side === racers[seat ?? -1]?.side && holding === pile,
  );

/** Returns each pile that this player has seen, updated by their side's later swaps. */
export function getKnownPiles({ events, view, seat }: RaceScene): Map<number, readonly string[]> {
  const piles = new Map<number, readonly string[]>();
  const heldPileBySeat = new Map<number, number>();
  const side = view.racers[seat ?? -1]?.side;
  for (const event of events) {
    if (!("seat" in event) || view.racers[event.seat]?.side !== side) continue;
    if (event.type === "pile-lifted") heldPileBySeat.set(event.seat, event.pile);
    if (event.type === "pile-seen") piles.set(event.pile, event.cards);
    if (event.type === "piles-shown") {
      for (const [index, cards] of event.piles.entries()) piles.set(index + 1, cards);
    }
    if (event.type === "pile-finished") piles.delete(event.pile);
    const pile = heldPileBySeat.get(event.seat) ?? 0;
    const cards = piles.get(pile);
    if (cards && event.type === "card-dropped") piles.set(pile, removeCard(cards, event.card));
    if (cards && event.type === "card-taken") piles.set(pile, [...cards, event.card]);
  }
  return piles;
}

export const needsToTake = ({ holding, hand }: Position) =>
  holding !== null && hand !== null && hand.length < PILE_SIZE;

/** A swap depends on the `look` that selected its pile, because that move may still be rejected. */
export const getPrerequisiteMove = (move: string, { holding }: Position) =>
  /^(drop|take|rest)/.test(move) && holding ? `look ${holding}` : undefined;

/** Whether `move` can be applied optimistically. Only the backend decides whether it is legal. */
export function canPredict(move: string, position: Position, race: RaceProps) {
  const [verb, argument = ""] = move.split(" ");
  if (!race.moves.length) return false;
  if (verb !== "look" && position.completed.includes(position.holding ?? 0)) return false;
  if (verb === "drop") return position.hand?.includes(argument) ?? false;
  if (verb === "take") return needsToTake(position) && position.middle.includes(argument);
  if (verb === "rest") return position.holding !== null && !needsToTake(position);
  const pile = Number(argument);
  const isUnfinished = getOwnPiles(race)[pile - 1] === null && !position.completed.includes(pile);
  const isAvailable =
    isUnfinished && findPartnerHolding(race, pile) < 0 && pile !== position.holding;
  return verb === "look" && isAvailable && !needsToTake(position);
}

export function predictPosition(props: RaceProps): Position {
  const { view, seat, pending } = props;
  const holding = view.racers[seat ?? -1]?.holding ?? null;
  const position: Position = { middle: view.middle, hand: view.hand, holding, completed: [] };
  let piles: Map<number, readonly string[]> | undefined;
  for (const { move, after } of pending) {
    const isStale = after && after !== getPrerequisiteMove(move, position);
    if (isStale || !canPredict(move, position, props)) continue;
    const [verb, argument = ""] = move.split(" ");
    if (verb === "drop") {
      position.hand = removeCard(position.hand ?? [], argument);
      position.middle = [...position.middle, argument];
    } else if (verb === "take") {
      position.hand = [...(position.hand ?? []), argument];
      position.middle = removeCard(position.middle, argument);
    } else {
      piles ??= getKnownPiles(props);
      if (position.holding && position.hand) piles.set(position.holding, position.hand);
      position.holding = verb === "look" ? Number(argument) : null;
      position.hand = position.holding ? (piles.get(position.holding) ?? null) : [];
    }
    if (position.holding && isSet(position.hand ?? []))
      position.completed = [...position.completed, position.holding];
  }
  return position;
}

/** Returns the number of cards in the middle when every hand is full. */
export const getDealtCardCount = ({ middle, racers }: RaceView) =>
  racers.reduce(
    (count, { holding, cards }) => count - (holding ? PILE_SIZE - cards : 0),
    middle.length,
  );
