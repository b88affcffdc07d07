import { beforeEach, describe, expect, test } from "vitest";
import {
  errorResponse,
  readFixture,
  resetDevice,
  STAND,
  stubBackend,
} from "../../../test-support/device";
import { getCurrentChild, household } from "../../storage/children";
import { storedPacks } from "../../storage/custom-packs";
import {
  botLevel,
  finishedGames,
  MAX_STORED_TABLES,
  recordTableVisit,
  storedTables,
  taughtClasses,
} from "../../storage/device";
import { preferredSymbol } from "../../ui/money";
import { exportClasses } from "./classes";
import { buildChildSaveFile, buildSaveFile } from "./format";
import { importSaveFile } from "./importer";

const EVERYTHING = readFixture("everything-1.json");
const CHILD_FILE = readFixture("child-file-1.json");
const NOTHING = { games: 0, tables: 0, packs: 0, classes: 0 };

const importJson = (contents: object) => importSaveFile(JSON.stringify(contents));
const importChanged = (text: string, changes: object) =>
  importJson({ ...JSON.parse(text), ...changes });
const listChildNames = () => household.value.children.map(({ name }) => name);

beforeEach(() => {
  resetDevice();
  stubBackend(({ url, body }) =>
    url === "api/saved-tables"
      ? { code: body.code }
      : { code: "CLASS1", token: body.held.includes("CLASS1") ? null : "teacher" },
  );
});

describe("a released file", () => {
  test("without a household gives its games to one child, and imports only once", async () => {
    expect(await importSaveFile(EVERYTHING)).toEqual({
      childNames: ["Zoë"],
      addedCounts: { ...NOTHING, games: 1, tables: 2 },
      skippedCount: 0,
      errors: [],
    });
    const [game] = JSON.parse(EVERYTHING).games;
    const expectedGames = [{ ...game, seats: { [getCurrentChild().id]: 0 }, uncounted: true }];
    expect(finishedGames.value).toEqual(expectedGames);
    expect(storedTables.value).toMatchObject([
      { code: "7PP7TC", game: STAND, over: false, filed: 0 },
      { code: "HX39WF", game: STAND, over: true, filed: 1 },
    ]);

    const tables = storedTables.value;
    expect((await importSaveFile(EVERYTHING)).addedCounts).toEqual(NOTHING);
    expect([finishedGames.value, storedTables.value]).toEqual([expectedGames, tables]);
    expect(listChildNames()).toEqual(["Zoë"]);
  });

  test("of one child restores all their progress, and imports only once", async () => {
    const [saved] = JSON.parse(CHILD_FILE).household.children;
    for (const games of [1, 0]) {
      const summary = await importSaveFile(CHILD_FILE);
      expect(summary).toMatchObject({ childNames: ["Bento"], addedCounts: { games }, errors: [] });
      expect(household.value.children).toEqual([{ ...saved, id: "unnamed" }]);
      expect(finishedGames.value.map(({ seats }) => seats)).toEqual([{ unnamed: 0 }]);
    }
  });

  test("with packs adds each once, and its currency", async () => {
    const text = readFixture("everything-with-packs-1.json");
    expect((await importSaveFile(text)).addedCounts.packs).toBe(2);
    expect((await importSaveFile(text)).addedCounts.packs).toBe(0);
    expect(storedPacks.value.map(({ pack }) => pack.name)).toEqual(["Feira do 6º A", "Rascunho"]);
    expect(preferredSymbol.value).toBe("R$");
  });

  test("with a class adds it once", async () => {
    const text = readFixture("everything-with-classes-1.json");
    for (const classes of [1, 0]) {
      const summary = await importSaveFile(text);
      expect(summary).toMatchObject({
        childNames: ["Conceição"],
        addedCounts: { classes },
        errors: [],
      });
    }
    expect(taughtClasses.value).toMatchObject([{ code: "CLASS1", token: "teacher" }]);
  });

  test("is the same file after an editor decomposes its accents and changes its line endings", async () => {
    const edited = JSON.stringify(JSON.parse(EVERYTHING), null, 2)
      .normalize("NFD")
      .replaceAll("\n", "\r\n");
    expect((await importSaveFile(edited)).addedCounts).toMatchObject({ games: 1, tables: 2 });
    expect((await importSaveFile(EVERYTHING)).addedCounts).toEqual(NOTHING);
    expect(finishedGames.value[0]?.names[0]).toBe("Zo\u00eb");
    expect(listChildNames()).toEqual(["Zo\u00eb"]);
  });
});

describe("an invalid file", () => {
  const change = (text: string, changes: object) =>
    JSON.stringify({ ...JSON.parse(text), ...changes });

  test.each([
    ["truncated", "saved-damaged", EVERYTHING.slice(0, -500)],
    ["null", "saved-damaged", "null"],
    ["without tables", "saved-damaged", change(EVERYTHING, { tables: undefined })],
    ["with a null household", "saved-damaged", change(CHILD_FILE, { household: null })],
    ["with text for a number", "saved-damaged", CHILD_FILE.replace('"saved":30', '"saved":"lots"')],
    [
      "with a negative count",
      "saved-damaged",
      CHILD_FILE.replace('"puzzlesSeen":1', '"puzzlesSeen":-1'),
    ],
    [
      "with an invalid setup key",
      "saved-damaged",
      CHILD_FILE.replace('"bests":{}', '"bests":{"x":1}'),
    ],
    [
      "with an overlong name",
      "saved-damaged",
      CHILD_FILE.replace('"name":"Bento"', `"name":"${"x".repeat(161)}"`),
    ],
    ["in a newer format", "saved-newer", change(EVERYTHING, { format: 2 })],
    ["with a newer household", "saved-newer", change(CHILD_FILE, { household: { format: 2 } })],
  ])("%s is rejected as %s, and changes nothing", async (_, code, text) => {
    await expect(importSaveFile(text)).rejects.toMatchObject({ code });
    expect(localStorage.length).toBe(0);
  });

  test("has its damaged items reported, and the others imported", async () => {
    const { games, tables } = JSON.parse(EVERYTHING);
    const invalidFields = [{ id: "../x" }, { game: "chess" }, { at: 1e20 }, { names: [1] }];
    const { addedCounts, errors } = await importChanged(EVERYTHING, {
      games: [{}, null, ...invalidFields.map((fields) => ({ ...games[0], ...fields })), ...games],
      tables: [null, { ...tables[0], aim: 7, homework: 7 }],
      packs: [{}],
      classes: [7],
    });
    expect(addedCounts).toEqual({ ...NOTHING, games: 1, tables: 1 });
    expect(errors.map(({ code }) => code)).toEqual(Array(9).fill("saved-damaged"));
    expect(storedTables.value).toMatchObject([{ aim: undefined, homework: undefined }]);
  });

  test("reports the backend's error for a table that it rejects", async () => {
    stubBackend(({ body }) => (body.code === "7PP7TC" ? errorResponse("too-big") : body));
    const summary = await importSaveFile(EVERYTHING);
    expect(summary).toMatchObject({ addedCounts: { tables: 1 }, errors: [{ code: "too-big" }] });
  });
});

describe("the device's own data", () => {
  const [game] = JSON.parse(EVERYTHING).games;
  const createGames = (name: string, length: number, at: number) =>
    Array.from({ length }, (_, index) => ({
      ...game,
      id: name + index,
      at,
      record: game.record.replace("Zoë", name + index),
    }));

  test("keeps its games when the file's exceed the limit", async () => {
    await importChanged(EVERYTHING, { games: createGames("Old", 18, 1), tables: [] });
    const summary = await importChanged(EVERYTHING, {
      games: createGames("New", 5, 2),
      tables: [],
    });
    expect(summary).toMatchObject({ addedCounts: { games: 2 }, skippedCount: 3 });
    expect(finishedGames.value.filter(({ id }) => id.startsWith("Old"))).toHaveLength(18);
  });

  test("keeps its tables, and adds the file's newest while there is capacity", async () => {
    for (let index = 1; index < MAX_STORED_TABLES; index++)
      recordTableVisit(`OWN${index}`, { tokens: ["token"] });
    expect(await importSaveFile(EVERYTHING)).toMatchObject({
      addedCounts: { tables: 1 },
      skippedCount: 1,
    });
    expect(storedTables.value).toHaveLength(MAX_STORED_TABLES);
    expect(storedTables.value[0]?.code).toBe("7PP7TC");
  });

  test("keeps a different game that has the same id", async () => {
    await importSaveFile(EVERYTHING);
    await importChanged(EVERYTHING, { games: [{ ...game, at: 5, record: `${game.record}{}` }] });
    expect(finishedGames.value.map(({ id }) => id)).toEqual([game.id, `${game.id}-5`]);
  });

  test("keeps a preference that is set, and takes one that is not", async () => {
    for (const level of ["medium", "expert"]) {
      await importChanged(EVERYTHING, { preferences: { "bot-level": level } });
      expect(botLevel.value).toBe("medium");
    }
  });
});

describe("an exported file", () => {
  test("restores the same state on an empty device, except tables without a log", async () => {
    await importSaveFile(EVERYTHING);
    await importSaveFile(CHILD_FILE);
    const [games, children] = [finishedGames.value, household.value.children];
    const file = await buildSaveFile(async (code) => (code === "7PP7TC" ? ["entry"] : []), []);
    expect(Object.keys(file).sort()).toEqual(
      Object.keys(JSON.parse(readFixture("everything-with-classes-1.json"))).sort(),
    );
    expect(file).toMatchObject({ lemontable: "everything", format: 1, household: { format: 1 } });

    resetDevice();
    await importJson(file);
    expect([finishedGames.value, household.value.children]).toEqual([games, children]);
    expect(storedTables.value.map(({ code }) => code)).toEqual(["7PP7TC"]);
  });

  test("of one child has the released shape, and no other child's data", async () => {
    await importSaveFile(EVERYTHING);
    await importSaveFile(CHILD_FILE);
    expect(buildChildSaveFile(getCurrentChild())).toEqual(JSON.parse(CHILD_FILE));
  });

  test("of each of two children merges their shared game", async () => {
    const children = resetDevice(["Ana", "Bento"]);
    finishedGames.set([{ ...JSON.parse(EVERYTHING).games[0], seats: { Ana: 0, Bento: 1 } }]);
    const files = children.map(buildChildSaveFile);
    resetDevice();
    for (const file of files) await importJson(file);
    expect(finishedGames.value.map(({ seats }) => seats)).toEqual([{ unnamed: 0, Bento: 1 }]);
  });

  test("counts an unreachable class as failed, but not a deleted one", async () => {
    taughtClasses.set(
      ["OK", "DELETED", "DOWN", "LAST"].map((code) => ({ code, token: code, at: 0 })),
    );
    const requests = stubBackend(({ token }) =>
      token === "OK"
        ? new Response("file")
        : errorResponse(token === "DOWN" ? "unreachable" : "no-such-table"),
    );
    expect(await exportClasses()).toEqual({ classes: [btoa("file")], failedCount: 2 });
    expect(requests).toHaveLength(3);
  });
});
