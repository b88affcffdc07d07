import { expect, test } from "vitest";
import type { Board } from "../../api/wire.generated";
import { findTableIndex, findTablesWithFreeSeats } from "./selectors";

const PUPIL = { pupil: 7, kept: false };
const BOT = { pupil: null, kept: false };
const RESERVED = { pupil: null, kept: true };

const buildBoard = (phase: Board["phase"], ...tables: [status: string, seats: object[]][]) =>
  ({
    phase,
    settings: { table_size: 3 },
    tables: tables.map(([status, seats]) => ({ status, seats })),
  }) as Board;

test("a table in the lobby has a free seat until it reaches the table size", () => {
  const board = buildBoard(
    "lobby",
    ["forming", [PUPIL, PUPIL, PUPIL]],
    ["forming", [PUPIL, PUPIL]],
  );
  expect(findTablesWithFreeSeats(board)).toEqual([1]);
});

test("during a game only a bot's unreserved seat is free", () => {
  const board = buildBoard(
    "playing",
    ["playing", [PUPIL, PUPIL]],
    ["playing", [PUPIL, RESERVED]],
    ["held", [PUPIL, BOT]],
  );
  expect(findTablesWithFreeSeats(board)).toEqual([2]);
});

test.each(["over", "damaged"])("a table whose status is %s has no free seat", (status) => {
  expect(findTablesWithFreeSeats(buildBoard("playing", [status, [PUPIL, BOT]]))).toEqual([]);
});

test("findTableIndex returns -1 for an unseated pupil", () => {
  const board = buildBoard("playing", ["playing", [BOT]], ["playing", [PUPIL]]);
  expect([findTableIndex(board, 7), findTableIndex(board, 8)]).toEqual([1, -1]);
});
