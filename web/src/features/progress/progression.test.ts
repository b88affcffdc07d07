import { expect, test } from "vitest";
import { EMPTY_STATS, resetDevice, STAND, stubBackend } from "../../../test-support/device";
import type { GameInfo } from "../../api/wire.generated";
import { storedTables } from "../../storage/device";
import type { Translate } from "../../ui/i18n";
import { getNextRival, getNextWeek, startChallenge } from "./progression";

const t = Object.assign((id: string) => id, { has: () => true }) as unknown as Translate;

test.each([
  [[], "random"],
  [["random"], "easy"],
  [["easy"], "random"],
  [["random", "easy"], undefined],
])("after beating %j, the next rival is %s", (beaten, expected) => {
  const info = { bot_levels: ["random", "easy"] } as GameInfo;
  expect(getNextRival(info, { ...EMPTY_STATS, beaten })).toBe(expected);
});

test.each([
  { reached: false, tries: 2, expected: 1 },
  { reached: false, tries: 3, expected: 2 },
  { reached: true, tries: 1, expected: 2 },
])("week $expected is next after $tries tries with reached=$reached", ({ expected, ...week }) => {
  expect(getNextWeek({ ...EMPTY_STATS, weeks: { 1: { saved: 0, ...week } } })).toBe(expected);
});

test.each([
  { bots: [], url: "api/tables", body: { players: 1 } },
  { bots: ["easy"], url: "api/rival-tables", body: { level: "easy", rival: "rival-easy" } },
])("a challenge is stored with its table from $url before the game starts", async (row) => {
  resetDevice(["Ana"]);
  const challenge = { options: { days: 3 }, bots: row.bots };
  let tablesAtStart: unknown;
  const requests = stubBackend(() => {
    tablesAtStart = storedTables.value;
    return { code: "ABCDEF", token: "a" };
  });
  await startChallenge(STAND, challenge, t);
  expect(requests).toMatchObject([
    { url: row.url, body: { game: STAND, name: "Ana", options: { days: 3 }, ...row.body } },
    { url: "api/tables/ABCDEF/start", token: "a" },
  ]);
  expect(tablesAtStart).toMatchObject([{ aim: challenge, game: STAND, owners: { a: "Ana" } }]);
});
