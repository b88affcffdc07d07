import { beforeEach, expect, test } from "vitest";
import { serverInfo } from "../api/server-info";
import { createChild, getCurrentChild, getStats, household, saveHousehold } from "./children";
import { creditGame, findSeatOwner } from "./credit";
import type { Challenge } from "./device";

const WEEK = { options: { days: 3 }, bots: [], week: { number: 1, goal: 135, start: 125 } };
const RUNG = { options: {}, bots: ["easy"] };
const VERSUS_BOT = { header: { players: 2 }, bots: ["easy"], scores: [10, 5] };
const [ANA, BEN] = [createChild("Ana"), createChild("Ben")];

let gameCount = 0;

/** Returns a game that seat 0 won, whose record differs from every other. */
function createGame({ header = {}, lines = [{ seat: 0 }] as object[], ...fields } = {}) {
  const id = `ABCDEF-${++gameCount}`;
  const record = [{ players: 1, names: [id], options: { days: 3 }, ...header }, ...lines]
    .map((line) => JSON.stringify(line))
    .join("\n");
  const result = { seat: 0, winners: [0], scores: [140], bots: [], fresh: true };
  return { id, game: "turns", record, ...result, ...fields };
}

function creditAna(game: ReturnType<typeof createGame>, challenge?: Challenge) {
  creditGame(getCurrentChild(), game, challenge);
  return { ...getStats(getCurrentChild(), game.game), credit: getCurrentChild().credits[0] };
}

beforeEach(() => {
  saveHousehold({ children: [ANA, BEN], current: ANA.id });
  const games = [
    { name: "turns", options: [{ name: "days", default: 3 }], real_time: false },
    { name: "race", options: [], real_time: true },
  ];
  serverInfo.value = { ...serverInfo.value, games };
});

test("a record is credited once, whatever its id, and to one child only", () => {
  const game = createGame();
  creditAna(game);
  expect(creditAna({ ...game, id: "imported", record: `${game.record}\n` }).played).toBe(1);
  expect(household.value.children[1]).toEqual(BEN);
});

test("a week keeps its best attempt, and a replayed deal is practice", () => {
  const credits = [130, 140, 120].map(
    (score) => creditAna(createGame({ scores: [score] }), WEEK).credit?.week,
  );
  expect(credits).toEqual([
    { number: 1, reached: false, before: 0, added: 5 },
    { number: 1, reached: true, before: 5, added: 10 },
    { number: 1, reached: false, before: 15, added: 0 },
  ]);
  const stats = creditAna(createGame({ scores: [200], fresh: false }), WEEK);
  expect(stats).toMatchObject({ played: 4, won: 0, credit: { practice: true } });
  expect([stats.weeks, stats.bests]).toEqual([{ 1: { saved: 15, reached: true, tries: 3 } }, {}]);
});

test("only an outright win beats a rung", () => {
  expect(creditAna(createGame({ ...VERSUS_BOT, winners: [1] }), RUNG).beaten).toEqual([]);
  expect(creditAna(createGame({ ...VERSUS_BOT, winners: [0, 1] }), RUNG).beaten).toEqual([]);
  creditAna(createGame(VERSUS_BOT), RUNG);
  expect(creditAna(createGame(VERSUS_BOT), RUNG)).toMatchObject({
    won: 3,
    beaten: ["easy"],
    credit: { beat: "easy" },
  });
  expect(getCurrentChild()).toMatchObject({ lately: "turns", climbing: true });
});

test.each([
  ["a replayed deal", { fresh: false }],
  ["a stopped game", { lines: [{ seat: 0 }, { stop: true }] }],
  ["half of the moves hinted", { lines: [{ seat: 0 }, { seat: 0, hint: true }] }],
  ["half of the moves by a stand-in", { lines: [{ seat: 0 }, { seat: 0, by: "bot" }] }],
  ["another bot", { bots: ["random"] }],
  ["another player count", { header: { players: 3 } }],
  ["other options", { header: { players: 2, options: { days: 9 } } }],
])("a win with %s is practice", (_, fields) => {
  const stats = creditAna(createGame({ ...VERSUS_BOT, ...fields }), {
    ...RUNG,
    options: { days: 3 },
  });
  expect(stats).toMatchObject({ played: 1, beaten: [], credit: { practice: true } });
});

test("each setup has its own best score, and only an improvement is announced", () => {
  const announced = [100, 90, 120].map(
    (score) => creditAna(createGame({ scores: [score] })).credit?.best,
  );
  expect(announced).toEqual([undefined, undefined, 120]);
  creditAna(createGame({ scores: [999], header: { pack: {} } }));
  expect(creditAna(createGame({ scores: [7], header: { options: { days: 1 } } })).bests).toEqual({
    '[1,"",{}]': 120,
    '[1,"",{"days":1}]': 7,
  });
});

test("a race's best is its shortest winning time", () => {
  const race = (at: number, winners = [0]) =>
    creditAna(createGame({ ...VERSUS_BOT, game: "race", winners, lines: [{ seat: 0, at }] }));
  const bests = [race(40.2), race(50), race(5, [1]), race(30)].map((stats) => stats.bests);
  expect(bests.flatMap(Object.values)).toEqual([41, 41, 41, 30]);
});

test("a seat belongs to its token's owner, or else to the child with its name", () => {
  const table = { code: "ABCDEF", at: 0, tokens: ["a", "b"], owners: { a: BEN.id, gone: "0-0" } };
  expect(findSeatOwner(table, "a", "Ana")).toEqual(BEN);
  expect(findSeatOwner(table, "b", " ana ")).toEqual(ANA);
  expect(findSeatOwner(table, "b", "Cleo")).toBeUndefined();
  expect(findSeatOwner(table, "gone", "Ana")).toBeUndefined();
});

test("an unnamed only child owns a device's only seat", () => {
  const child = createChild("");
  saveHousehold({ children: [child], current: child.id });
  expect(findSeatOwner({ code: "A", at: 0, tokens: ["a"] }, "a", "Cleo")).toEqual(child);
  expect(findSeatOwner({ code: "A", at: 0, tokens: ["a", "b"] }, "a", "Cleo")).toBeUndefined();
});
