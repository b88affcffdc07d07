import { expect, test } from "vitest";
import { EMPTY_STATS, resetDevice, STAND } from "../../../test-support/device";
import {
  type Child,
  createChild,
  getCurrentChild,
  household,
  MAX_CHILDREN,
  updateChild,
} from "../../storage/children";
import { importChildren } from "./import-children";

/** Merge two versions of one child, and return the result. */
function merge(local: Partial<Child>, imported: Partial<Child>): Child {
  resetDevice(["Ana"]);
  updateChild("Ana", () => local);
  importChildren([{ ...createChild("Ana"), ...imported }]);
  return getCurrentChild();
}

test("a child is matched by id, then by name, and is otherwise added", () => {
  resetDevice(["Ana", "Bento"]);
  const imported = [
    { ...createChild("Renamed"), id: "Ana" },
    createChild(" bento"),
    createChild("Caio"),
  ];
  expect([...importChildren(imported).values()]).toEqual(["Ana", "Bento", imported[2]?.id]);
  expect(household.value.children.map(({ name }) => name)).toEqual(["Ana", "Bento", "Caio"]);
  expect(getCurrentChild().name).toBe("Ana");
});

test("the only child of a file becomes the current one", () => {
  resetDevice(["Ana"]);
  importChildren([createChild("Bento")]);
  expect(getCurrentChild().name).toBe("Bento");
});

test("children beyond the limit are omitted", () => {
  resetDevice(Array.from({ length: MAX_CHILDREN }, (_, index) => `Child ${index}`));
  expect(importChildren([createChild("Extra")]).size).toBe(0);
  expect(household.value.children).toHaveLength(MAX_CHILDREN);
});

test("merged statistics take the better of each value", () => {
  const local = {
    ...EMPTY_STATS,
    played: 5,
    won: 1,
    bests: { a: 10, b: 1 },
    beaten: ["random"],
    weeks: { 1: { saved: 30, reached: false, tries: 1 } },
  };
  const imported = {
    ...EMPTY_STATS,
    played: 3,
    won: 2,
    bests: { a: 20, c: 2 },
    beaten: ["random", "easy"],
    weeks: { 1: { saved: 10, reached: true, tries: 2 } },
  };
  const { tallies } = merge(
    { tallies: { [STAND]: local, lemon: local } },
    { tallies: { [STAND]: imported, lemon: imported } },
  );
  expect(tallies[STAND]).toEqual({
    ...EMPTY_STATS,
    played: 5,
    won: 2,
    bests: { a: 20, b: 1, c: 2 },
    beaten: ["random", "easy"],
    weeks: { 1: { saved: 30, reached: true, tries: 2 } },
  });
  // A race's best is its lowest time.
  expect(tallies.lemon?.bests.a).toBe(10);
});

test("an older file restores neither a solved mistake nor an earlier daily puzzle", () => {
  const mistakes = ["solved", "new"].map((id) => ({ id, line: 0, due: "" }));
  const child = merge(
    { searched: ["solved"], daily: "2027-01-02" },
    { mistakes, searched: ["solved", "new"], daily: "2027-01-01" },
  );
  expect(child).toMatchObject({
    mistakes: [{ id: "new" }],
    searched: ["solved", "new"],
    daily: "2027-01-02",
  });
});
