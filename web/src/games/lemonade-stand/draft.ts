// The draft of a day's plan, and its conversion to a move.

import type { Plan } from "./types.generated";

export type CoinUse = "cups" | "signs";

interface SpentCoin {
  cents: number;
  use: CoinUse;
}

/** Each coin keeps its slot, so removing one does not shift the others. */
export interface Draft {
  price: number | null;
  slots: readonly (SpentCoin | null)[];
}

export const EMPTY_DRAFT: Draft = { price: null, slots: [null, null, null] };

export const getDraftCoins = ({ slots }: Draft) => slots.filter((coin) => coin !== null);

export const replaceSlot = (draft: Draft, slot: number, coin: SpentCoin | null): Draft => ({
  ...draft,
  slots: draft.slots.map((current, index) => (index === slot ? coin : current)),
});

/** Returns the `cups` and `signs` clauses of a move. */
function formatCoins(coins: readonly SpentCoin[]): string {
  const formatUse = (use: CoinUse) => {
    const amounts = coins.filter((coin) => coin.use === use).map(({ cents }) => cents);
    return amounts.length ? ` ${use} ${amounts.sort((a, b) => a - b).join(" ")}` : "";
  };
  return formatUse("cups") + formatUse("signs");
}

export const formatMove = (draft: Draft) =>
  `price ${draft.price}${formatCoins(getDraftCoins(draft))}`;

export function canAddCoin(draft: Draft, cents: number, moves: readonly string[]): boolean {
  const expectedText = formatCoins([...getDraftCoins(draft), { cents, use: "cups" }]);
  return moves.some((move) => move.replace(/^price \d+/, "") === expectedText);
}

/** Converts `plan` to a draft, keeping the slot order of `draft` if it is the same move. */
export function planToDraft(plan: Plan, draft: Draft): Draft {
  const coins = (["cups", "signs"] as const).flatMap((use) =>
    plan[use].map((cents) => ({ cents, use })),
  );
  const sealedDraft = {
    price: plan.price,
    slots: EMPTY_DRAFT.slots.map((_, index) => coins[index] ?? null),
  };
  return formatMove(sealedDraft) === formatMove(draft) ? draft : sealedDraft;
}
