import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  errorResponse,
  readFixture,
  resetDevice,
  STAND,
  stubBackend,
} from "../../../test-support/device";
import { getCurrentChild, getStats, updateChild } from "../../storage/children";
import { finishedGames } from "../../storage/device";
import {
  findSeries,
  getDailyGame,
  getPuzzleLevel,
  listDueMistakes,
  scanGamesForMistakes,
} from "./selection";

const [GAME] = JSON.parse(readFixture("child-file-1.json")).games;

const getLevel = () => getPuzzleLevel(getStats(getCurrentChild(), STAND));
const listDueLines = () => listDueMistakes(getCurrentChild()).map(({ line }) => line);
const scanGames = (signal = new AbortController().signal) => scanGamesForMistakes("Ana", signal);

function answerNextPuzzle(series: string, isCorrect: boolean, level = getLevel()): void {
  const request = findSeries(series)?.getNext(getCurrentChild(), level);
  updateChild("Ana", (child) => request?.applyAnswer(child, isCorrect) ?? {});
}

beforeEach(() => {
  vi.setSystemTime(new Date(2027, 0, 31, 12));
  resetDevice(["Ana"]);
  finishedGames.set([{ ...GAME, seats: { Ana: 0 } }]);
});
afterEach(() => vi.useRealTimers());

test("three correct answers unlock the next level, and a wrong one costs nothing", () => {
  const levels = [true, false, true, true].map((isCorrect) => {
    answerNextPuzzle(STAND, isCorrect);
    return getLevel();
  });
  expect(levels).toEqual([1, 1, 1, 2]);
});

test("a puzzle below the current level does not count towards the next one", () => {
  for (let count = 0; count < 6; count++) answerNextPuzzle(STAND, true, 1);
  expect(getStats(getCurrentChild(), STAND)).toMatchObject({ puzzlesSeen: 6, puzzlesSolved: 3 });
});

test("the daily puzzle rotates through the games, and any answer completes it", () => {
  expect(new Set(["2027-01-31", "2027-02-01"].map(getDailyGame))).toEqual(
    new Set([STAND, "lemon"]),
  );
  answerNextPuzzle("today", false);
  expect(getCurrentChild().daily).toBe("2027-01-31");
});

test("a solved mistake is removed, and a missed one is due the next day", async () => {
  stubBackend(() => [0, 2]);
  await scanGames();
  answerNextPuzzle("mine", true);
  answerNextPuzzle("mine", false);
  expect(listDueLines()).toEqual([]);
  vi.setSystemTime(new Date(2027, 1, 1, 12));
  expect(listDueLines()).toEqual([2]);
});

test("concurrent scans add a game's mistakes once, and a later scan skips the game", async () => {
  const requests = stubBackend(() => [0, 2]);
  await Promise.all([scanGames(), scanGames()]);
  await scanGames();
  expect(listDueLines()).toEqual([0, 2]);
  expect(requests).toHaveLength(2);
});

test("a game stays unscanned after an abort or a retryable error, but not after a rejection", async () => {
  stubBackend(() => errorResponse("unreachable"));
  await scanGames(AbortSignal.abort());
  await expect(scanGames()).rejects.toMatchObject({ code: "unreachable" });
  expect(getCurrentChild().searched).toEqual([]);
  stubBackend(() => errorResponse("too-big"));
  await scanGames();
  expect(getCurrentChild().searched).toEqual([GAME.id]);
});
