// Advice for a helped seat, which sees all its piles. Each pile is assigned a face to collect.

import { fitsSet, getFace, isSet } from "./cards";
import { type Advice, getPriorityAdvice } from "./guide";
import {
  findPartnerHolding,
  getKnownPiles,
  needsToTake,
  type Position,
  type RaceProps,
} from "./position";

type Cards = readonly string[];

/** Splits `cards` into those that belong to one set of `face` and the remainder. */
function partitionByFace(cards: Cards, face: string) {
  const [matchingCards, unmatchedCards]: [string[], string[]] = [[], []];
  for (const card of cards) {
    if (getFace(card) === face && fitsSet(matchingCards, card)) matchingCards.push(card);
    else unmatchedCards.push(card);
  }
  return { matchingCards, unmatchedCards };
}

/** Faces with the most reachable cards come first, an order that no own swap changes. */
function assignTargetFaces(piles: ReadonlyMap<number, Cards>, middle: Cards) {
  const reachableCards = [...middle, ...[...piles.values()].flat()];
  const faces = [...new Set(reachableCards.map(getFace))].sort();
  const candidates = [...piles].flatMap(([pile, cards]) =>
    faces.map((face) => {
      const { matchingCards, unmatchedCards } = partitionByFace(cards, face);
      const needsCard = (card: string) => getFace(card) === face && fitsSet(matchingCards, card);
      const score =
        2 * partitionByFace(reachableCards, face).matchingCards.length + matchingCards.length;
      return { pile, face, matchingCards, unmatchedCards, needsCard, score };
    }),
  );
  const targets: typeof candidates = [];
  for (const candidate of candidates.sort((a, b) => b.score - a.score || a.pile - b.pile)) {
    if (!targets.some(({ pile, face }) => pile === candidate.pile || face === candidate.face))
      targets.push(candidate);
  }
  return targets;
}

export function getHelpedAdvice(race: RaceProps, position: Position): Advice {
  const { middle, hand, holding } = position;
  const priorityAdvice = getPriorityAdvice(race);
  if (priorityAdvice) return priorityAdvice;
  if (!hand || isSet(hand)) return { tip: "looking" };

  const piles = getKnownPiles(race);
  for (const pile of piles.keys()) if (findPartnerHolding(race, pile) >= 0) piles.delete(pile);
  if (holding) piles.set(holding, hand);
  const targets = assignTargetFaces(piles, middle);
  const heldPile = targets.find(({ pile }) => pile === holding);
  const otherPiles = targets.filter((target) => target !== heldPile);
  const isNeeded = (card: string) => targets.some(({ needsCard }) => needsCard(card));
  const createAdvice = (tip: string, verb: string, card = "") => ({
    tip,
    card,
    move: `${verb} ${card}`,
    matchingCards: heldPile?.matchingCards,
  });
  const neededCard = heldPile && middle.find(heldPile.needsCard);
  if (needsToTake(position)) {
    if (neededCard) return createAdvice("take", "take", neededCard);
    return createAdvice("take-any", "take", middle.find((card) => !isNeeded(card)) ?? middle[0]);
  }
  const transferCard = heldPile?.unmatchedCards.find(isNeeded);
  if (neededCard) return createAdvice("drop", "drop", transferCard ?? heldPile.unmatchedCards[0]);
  const improvablePile = otherPiles.find(
    ({ needsCard, unmatchedCards }) => !unmatchedCards.length || middle.some(needsCard),
  );
  if (transferCard && !improvablePile) return createAdvice("drop", "drop", transferCard);
  const nextPile =
    improvablePile ??
    otherPiles.find(({ unmatchedCards }) => unmatchedCards.some(isNeeded)) ??
    (heldPile ? null : otherPiles[0]);
  if (nextPile)
    return { tip: "look", move: `look ${nextPile.pile}`, matchingCards: nextPile.matchingCards };
  // No move makes progress, but a swap may release a card that a rival needs.
  return heldPile ? createAdvice("drop", "drop", heldPile.unmatchedCards[0]) : { tip: "wait" };
}
