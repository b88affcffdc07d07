// The guided game's next step, which depends only on the view, the legal moves and the draft.

import { canAddCoin, type Draft, getDraftCoins } from "./draft";
import type { StandProps } from "./scene";

/** In the order in which the guided game introduces them. */
const CONCEPTS = ["cups", "price", "forecast", "signs", "penalty", "preview", "dollars"] as const;

type Concept = (typeof CONCEPTS)[number];

export interface GuideStep {
  tip: string;
  /** The latest concept introduced. Controls for later concepts are hidden. */
  concept: Concept;
  /** The control to tap: `coin 10`, `slot 1`, `price 15`, `dollar` or `open`. */
  target?: string;
}

/** `step` is null outside a guided game, where every concept is available. */
export const isIntroduced = (step: GuideStep | null, concept: Concept) =>
  !step || CONCEPTS.indexOf(concept) <= CONCEPTS.indexOf(step.concept);

export function getGuideStep({ view: { day, hand }, moves }: StandProps, draft: Draft): GuideStep {
  if (!hand || hand.plan)
    return { tip: "wait", concept: day === 1 ? "forecast" : day === 2 ? "preview" : "dollars" };
  const coins = getDraftCoins(draft);
  const largestCoin = [25, 10, 5].find((cents) => canAddCoin(draft, cents, moves));
  if (day === 1) {
    if (!coins.length) return { tip: "first-coin", concept: "cups", target: "coin 10" };
    if (draft.price === null) return { tip: "first-price", concept: "price", target: "price 15" };
    return { tip: "first-open", concept: "forecast", target: "open" };
  }
  if (day === 2) {
    if (coins.length < 2 && largestCoin) {
      const tip = coins.length ? "another-coin" : "more-cups";
      return { tip, concept: "forecast", target: `coin ${largestCoin}` };
    }
    if (coins.length > 1 && coins.every(({ use }) => use === "cups")) {
      const lastSlotIndex = draft.slots.map(Boolean).lastIndexOf(true);
      return { tip: "turn", concept: "signs", target: `slot ${lastSlotIndex}` };
    }
    if (draft.price === null) return { tip: "penalty", concept: "penalty", target: "price 15" };
    return { tip: "open", concept: "preview", target: "open" };
  }
  if (hand.dollars.length && !hand.laid.length)
    return { tip: "dollar", concept: "dollars", target: "dollar" };
  return { tip: "last-day", concept: "dollars" };
}
