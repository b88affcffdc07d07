// Drafts of unsent moves. A draft survives a reload, and is deleted when its game ends.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { StoredSignal } from "../platform/stored-signal";
import type { TableProps } from "./contract";

/** Bounds the drafts of games that never finish on this device. It allows three full tables. */
const MAX_DRAFTS = 24;

const StoredDraftSchema = v.object({
  gameId: v.optional(v.string()),
  seat: v.nullable(v.number()),
  occasion: v.string(),
  value: v.unknown(),
});

type StoredDraft = v.InferOutput<typeof StoredDraftSchema>;

export const storedDrafts = new StoredSignal("drafts", v.array(StoredDraftSchema), []);

export type DraftState<Value> = [draft: Value | undefined, setDraft: (draft: Value) => void];

/** Returns the seat's draft and its setter. The draft is ignored once `scope` changes. */
export function useDraft<Value>(
  { gameId, seat, result }: Pick<TableProps<never, never, never>, "gameId" | "seat" | "result">,
  scope: string,
): DraftState<Value> {
  // A table without a `gameId`, such as a retry in a review, stores nothing.
  const localDrafts = useSignal<StoredDraft[]>([]);
  const drafts = gameId ? storedDrafts : localDrafts;
  const isForGame = (draft: StoredDraft) => draft.gameId === gameId;
  const isForSeat = (draft: StoredDraft) => isForGame(draft) && draft.seat === seat;
  useEffect(() => {
    if (result && storedDrafts.value.some(isForGame))
      storedDrafts.set(storedDrafts.value.filter((draft) => !isForGame(draft)));
  }, [!result]);
  const setDraft = (value: Value) => {
    const otherDrafts = drafts.value.filter((draft) => !isForSeat(draft));
    const newDrafts = [{ gameId, seat, occasion: scope, value }, ...otherDrafts];
    if (gameId) storedDrafts.set(newDrafts.slice(0, MAX_DRAFTS));
    else localDrafts.value = newDrafts;
  };
  const seatDraft = drafts.value.find((draft) => isForSeat(draft) && draft.occasion === scope);
  return [seatDraft?.value as Value | undefined, setDraft];
}
