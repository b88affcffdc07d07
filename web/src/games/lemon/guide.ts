// The guided game's advice. It is recomputed from the position, so it follows any move.

import { fitsSet } from "./cards";
import { getKnownPiles, getOwnPiles, needsToTake, type Position, type RaceProps } from "./position";

export interface Advice {
  tip: string;
  move?: string;
  card?: string;
  pile?: number;
  /** The matching cards already in the pile that the advice refers to. */
  matchingCards?: readonly string[];
}

/** Splits `cards` into the largest matching group and the unmatched remainder. */
function analysePile(cards: readonly string[]) {
  const groups: string[][] = [];
  for (const card of cards) {
    const group = groups.find((candidate) => fitsSet(candidate, card));
    if (group) group.push(card);
    else groups.push([card]);
  }
  const [matchingCards = [], ...otherGroups] = groups.sort((a, b) => b.length - a.length);
  const needsCard = (card: string) => matchingCards.length > 0 && fitsSet(matchingCards, card);
  return { size: matchingCards.length, unmatchedCards: otherGroups.flat(), needsCard };
}

/** Returns the advice that applies regardless of the cards, if there is any. */
export function getPriorityAdvice({ moves, view, seat }: RaceProps): Advice | undefined {
  if (view.racers[seat ?? -1]?.frozen) return { tip: "frozen" };
  if (!moves.length) return { tip: "goal" };
  const callMove = moves.find((move) => move === "call" || move === "uno");
  return callMove ? { tip: callMove, move: callMove } : undefined;
}

export function getGuideAdvice(race: RaceProps, position: Position): Advice {
  const { middle, hand, holding } = position;
  const priorityAdvice = getPriorityAdvice(race);
  if (priorityAdvice) return priorityAdvice;
  if (!hand) return { tip: "looking" };

  const piles = getOwnPiles(race);
  const otherPileNumbers = piles.flatMap((cards, index) =>
    cards || index + 1 === holding ? [] : [index + 1],
  );
  const knownCardsByPile = getKnownPiles(race);
  const knownPiles = otherPileNumbers.flatMap((pile) => {
    const cards = knownCardsByPile.get(pile);
    return cards ? [{ pile, ...analysePile(cards) }] : [];
  });
  const heldPile = analysePile(hand);
  if (holding && !needsToTake(position) && !heldPile.unmatchedCards.length)
    return { tip: "looking" };
  const isNeeded = (card: string) => knownPiles.some(({ needsCard }) => needsCard(card));
  const neededCard = middle.find(heldPile.needsCard);
  if (needsToTake(position)) {
    if (neededCard) return { tip: "take", move: `take ${neededCard}`, card: neededCard };
    const unneededCard = middle.find((card) => !isNeeded(card)) ?? middle[0];
    return { tip: "take-any", move: `take ${unneededCard}` };
  }
  if (holding && neededCard)
    return { tip: "drop", move: `drop ${heldPile.unmatchedCards[0]}`, card: neededCard };

  const adviseLook = (tip: string, pile: number) => ({ tip, pile, move: `look ${pile}` });
  const improvablePile = knownPiles.find(
    ({ needsCard, size }) => size > 1 && middle.some(needsCard),
  );
  if (improvablePile) return adviseLook("go-back", improvablePile.pile);
  const unknownPile = otherPileNumbers.find((pile) => !knownCardsByPile.has(pile));
  if (unknownPile)
    return adviseLook(holding ? "switch" : piles.some(Boolean) ? "next" : "first", unknownPile);
  const transferCard = heldPile.unmatchedCards.find(isNeeded);
  if (transferCard) return { tip: "pass", move: `drop ${transferCard}`, card: transferCard };
  const sourcePile = knownPiles.find(({ pile, unmatchedCards }) =>
    unmatchedCards.some(
      (card) =>
        heldPile.needsCard(card) ||
        knownPiles.some((other) => other.pile !== pile && other.needsCard(card)),
    ),
  );
  const nextPile = sourcePile?.pile ?? (holding ? undefined : otherPileNumbers[0]);
  return nextPile ? adviseLook(holding ? "switch" : "next", nextPile) : { tip: "watch" };
}
