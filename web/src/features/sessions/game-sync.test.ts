import { beforeEach, expect, test } from "vitest";
import {
  errorResponse,
  readFixture,
  resetDevice,
  STAND,
  stubBackend,
} from "../../../test-support/device";
import { getStats, household, saveHousehold } from "../../storage/children";
import {
  finishedGames,
  getStoredTokens,
  recordTableVisit,
  storedTables,
  updateStoredTable,
} from "../../storage/device";
import { syncFinishedGames } from "./game-sync";

const CODE = "PF334K";
const [GAME] = JSON.parse(readFixture("child-file-1.json")).games;

/** Report one finished game to each token. `seats` maps a token to its seat. */
const stubFinishedGame = (seats: Record<string, number>) =>
  stubBackend(({ token = "" }) => {
    const result = { names: ["Ana", "Bento"], scores: [55, 20], bots: [], fresh: true };
    return { finished: 1, games: [{ ...GAME, ...result, seat: seats[token] }] };
  });

const listPlayedCounts = () =>
  household.value.children.map((child) => getStats(child, STAND).played);

beforeEach(() => {
  resetDevice(["Ana", "Bento"]);
  recordTableVisit(CODE, { tokens: ["a"], owners: { a: "Ana" } });
});

test("a game is stored and credited once, to its owner and not to the current child", async () => {
  saveHousehold({ current: "Bento" });
  const requests = stubFinishedGame({ a: 0 });
  await Promise.all([syncFinishedGames(CODE), syncFinishedGames(CODE)]);
  await syncFinishedGames(CODE);
  expect(finishedGames.value).toMatchObject([{ id: GAME.id, seat: 0, seats: { Ana: 0 } }]);
  expect(listPlayedCounts()).toEqual([1, 0]);
  expect(requests.at(-1)).toMatchObject({ url: `api/tables/${CODE}/games?after=1`, token: "a" });
});

test("a game on a shared device is stored once, and credited to each child", async () => {
  updateStoredTable(CODE, { tokens: ["a", "b"] });
  stubFinishedGame({ a: 0, b: 1 });
  await syncFinishedGames(CODE);
  expect(finishedGames.value).toMatchObject([{ seat: null, seats: { Ana: 0, Bento: 1 } }]);
  expect(listPlayedCounts()).toEqual([1, 1]);
});

test("a game counts towards the week that its table was created for", async () => {
  updateStoredTable(CODE, {
    aim: { options: {}, bots: [], week: { number: 1, goal: 50, start: 25 } },
  });
  stubFinishedGame({ a: 0 });
  await syncFinishedGames(CODE);
  expect(household.value.children[0]?.tallies[STAND]?.weeks).toEqual({
    1: { saved: 30, reached: true, tries: 1 },
  });
});

test("a class's games are requested from the class", async () => {
  updateStoredTable(CODE, { page: "c" });
  const requests = stubFinishedGame({ a: 0 });
  await syncFinishedGames(CODE);
  expect(requests).toMatchObject([{ url: `api/classes/${CODE}/games?after=0` }]);
});

test("a revoked token is removed only after its games are stored", async () => {
  stubBackend(() => errorResponse("unreachable"));
  await expect(syncFinishedGames(CODE, ["a"])).rejects.toMatchObject({ code: "unreachable" });
  expect(getStoredTokens(CODE)).toEqual(["a"]);

  stubFinishedGame({ a: 0 });
  await syncFinishedGames(CODE, ["a"]);
  expect(finishedGames.value).toHaveLength(1);
  expect(storedTables.value).toEqual([]);
});

test("a table that no longer exists is removed", async () => {
  stubBackend(() => errorResponse("no-such-table"));
  await syncFinishedGames(CODE);
  expect(storedTables.value).toEqual([]);
});
