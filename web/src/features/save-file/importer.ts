// Imports a "Save everything" file. It never overwrites this device's data.
import { request } from "../../api/client";
import { RequestError, toRequestError } from "../../api/errors";
import { findGameInfo } from "../../api/server-info";
import { findChild } from "../../storage/children";
import { importPack } from "../../storage/custom-packs";
import {
  type FinishedGame,
  findGameById,
  findGameByRecord,
  finishedGames,
  getStoredTokens,
  hasCapacityFor,
  insertGame,
  MAX_STORED_TABLES,
  recordTableVisit,
  storedTables,
} from "../../storage/device";
import { isSymbol, preferredSymbol } from "../../ui/money";
import { importClass } from "./classes";
import { PREFERENCES } from "./format";
import { importChildren } from "./import-children";
import { parseSaveFile, type SavedTable } from "./reader";

export interface ImportSummary {
  /** The names of the children whose progress was imported. */
  childNames: string[];
  addedCounts: Record<"packs" | "games" | "tables" | "classes", number>;
  /** The number of items that were skipped because this device is at its limit. */
  skippedCount: number;
  /** One error for each item that failed to import. */
  errors: RequestError[];
}

type Outcome = "added" | "known" | "no-room" | "damaged";
/** Maps the id of each imported child to the id on this device. */
type ChildIds = ReadonlyMap<string, string>;

export async function importSaveFile(text: string): Promise<ImportSummary> {
  const file = parseSaveFile(text);
  const { games, tables, packs = [], classes = [] } = file;
  const players = file.household.children.filter(
    ({ id, name, tallies }) =>
      name || Object.keys(tallies).length || games.some((game) => game?.seats?.[id] !== undefined),
  );
  const childIds = importChildren(players);
  const childNames = [...childIds.values()].flatMap((id) => findChild(id)?.name || []);
  importPreferences(file.preferences, file.money);

  const errors: RequestError[] = [];
  let skippedCount = players.length - childIds.size;
  const importAll = async <Item>(
    items: (Item | undefined)[],
    importItem: (item: Item) => Outcome | Promise<Outcome>,
  ) => {
    let addedCount = 0;
    for (const item of items) {
      try {
        const outcome = item === undefined ? "damaged" : await importItem(item);
        if (outcome === "damaged") throw new RequestError("saved-damaged");
        if (outcome === "no-room") skippedCount++;
        if (outcome === "added") addedCount++;
      } catch (error) {
        errors.push(toRequestError(error));
      }
    }
    return addedCount;
  };
  const excessTables = tables
    .filter((table) => table && !getStoredTokens(table.code).length)
    .slice(MAX_STORED_TABLES - storedTables.value.length);
  // Import the oldest table or class first, because each is inserted at the front of its list.
  const addedCounts = {
    packs: await importAll(packs, importPack),
    games: await importAll(games, (game) => importGame(game, childIds)),
    tables: await importAll(tables.reverse(), (table) =>
      excessTables.includes(table) ? "no-room" : importTable(table, childIds),
    ),
    classes: await importAll(classes.reverse(), importClass),
  };
  return { childNames, addedCounts, skippedCount, errors };
}

function importPreferences(preferences: Record<string, unknown>, money: unknown): void {
  for (const [name, preference] of Object.entries(PREFERENCES)) {
    if (typeof preferences[name] !== typeof preference.value) continue;
    preference.suggest(preferences[name]);
    preference.set(preference.value);
  }
  if (preferredSymbol.value === null && isSymbol(money)) preferredSymbol.set(money);
}

function importGame(saved: FinishedGame, childIds: ChildIds): Outcome {
  const seatEntries = Object.entries(saved.seats ?? {}).filter(([id]) => childIds.has(id));
  const seats = Object.fromEntries(seatEntries.map(([id, seat]) => [childIds.get(id), seat]));
  const games = finishedGames.value;
  const existing = findGameByRecord(saved.record);
  if (existing) {
    // Two children's files can both contain a game that they played together.
    const merged = { ...existing, seats: { ...seats, ...existing.seats } };
    finishedGames.set(games.map((game) => (game === existing ? merged : game)));
    return "known";
  }
  // A table that was continued on two devices produces different games with the same id.
  const id = findGameById(saved.id) ? `${saved.id}-${saved.at}` : saved.id;
  const game = { ...saved, id, seats };
  const isAdded = hasCapacityFor(game, games) && finishedGames.setIfRoom(insertGame(games, game));
  return isAdded ? "added" : "no-room";
}

async function importTable(saved: SavedTable, childIds: ChildIds): Promise<Outcome> {
  const { code: savedCode, entries, ...fields } = saved;
  const { code } = await request("POST /api/saved-tables", { body: { code: savedCode, entries } });
  if (getStoredTokens(code).length) return "known";
  const owners = Object.fromEntries(
    Object.entries(saved.owners ?? {}).map(([token, id]) => [token, childIds.get(id) ?? id]),
  );
  recordTableVisit(code, { ...fields, game: findGameInfo(saved.game)?.name, owners });
  return "added";
}
