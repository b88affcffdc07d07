import { render } from "preact";
import { act } from "preact/test-utils";
import { beforeEach, expect, test } from "vitest";
import type { Over } from "../api/wire.generated";
import { type DraftState, storedDrafts, useDraft } from "./drafts";

const TABLE = { gameId: "ABCDEF 1", seat: 0, result: null };

/** Mounts `useDraft` anew, as after a reload, sets `newDraft` if given, and returns the draft. */
function mountDraft(table: Parameters<typeof useDraft>[0], scope: string, newDraft?: number) {
  const states: DraftState<number>[] = [];
  const Probe = () => void states.push(useDraft<number>(table, scope));
  const container = document.createElement("div");
  act(() => render(<Probe />, container));
  if (newDraft !== undefined) act(() => states[0]?.[1](newDraft));
  act(() => render(null, container));
  return states.at(-1)?.[0];
}

beforeEach(() => void storedDrafts.set([]));

test("a draft is restored only for its game, seat and scope", () => {
  mountDraft(TABLE, "day 1", 6);
  expect(mountDraft(TABLE, "day 1")).toBe(6);
  expect(mountDraft(TABLE, "day 2")).toBeUndefined();
  expect(mountDraft({ ...TABLE, seat: 1 }, "day 1")).toBeUndefined();
  expect(mountDraft({ ...TABLE, gameId: "ABCDEF 2" }, "day 1")).toBeUndefined();
});

test("a seat stores only its latest draft, in the released format", () => {
  mountDraft(TABLE, "day 1", 6);
  mountDraft(TABLE, "day 2", 7);
  expect(JSON.parse(localStorage.getItem("lemontable:1:/:drafts") ?? "")).toEqual([
    { gameId: "ABCDEF 1", seat: 0, occasion: "day 2", value: 7 },
  ]);
});

test("the end of a game deletes the drafts of all its seats, and no others", () => {
  mountDraft(TABLE, "day 1", 6);
  mountDraft({ ...TABLE, seat: 1 }, "day 1", 7);
  mountDraft({ ...TABLE, gameId: "GHJKLM 1" }, "day 1", 8);
  mountDraft({ ...TABLE, result: {} as Over }, "day 1");
  expect(storedDrafts.value.map(({ value }) => value)).toEqual([8]);
});

test("the oldest drafts are dropped above the limit", () => {
  for (let index = 0; index < 30; index++) mountDraft({ ...TABLE, gameId: `${index}` }, "", index);
  expect(storedDrafts.value).toHaveLength(24);
  expect(storedDrafts.value.at(-1)?.value).toBe(6);
});

test("a table without a gameId keeps its draft in memory only", () => {
  expect(mountDraft({ seat: 0, result: null }, "day 1", 6)).toBe(6);
  expect(storedDrafts.value).toEqual([]);
});
