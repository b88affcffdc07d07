// The state that this device persists: preferences, tokens and finished games.

import * as v from "valibot";
import { OptionsSchema } from "../api/server-info";
import { downloadFile } from "../platform/download";
import { StoredSignal } from "../platform/stored-signal";

export const MAX_STORED_TABLES = 40;
/** The same limit applies to the games that belong to no child. */
const MAX_GAMES_PER_CHILD = 20;

/** The week of a season, or else the rung of a ladder, that a table was created for. */
export const ChallengeSchema = v.object({
  options: OptionsSchema,
  bots: v.pipe(v.array(v.string()), v.readonly()),
  /** `start` is the initial score. */
  week: v.optional(v.object({ number: v.number(), goal: v.number(), start: v.number() })),
});
export type Challenge = v.InferOutput<typeof ChallengeSchema>;

const StoredTableSchema = v.object({
  code: v.string(),
  /** One for each seat that is played on this device. */
  tokens: v.array(v.string()),
  game: v.optional(v.string()),
  at: v.number(),
  over: v.optional(v.boolean()),
  /** "c" if `code` identifies a class. */
  page: v.optional(v.literal("c")),
  /** The number of this room's finished games that have been synced to `finishedGames`. */
  filed: v.optional(v.number()),
  /** Maps each token to the id of the child who owns it. */
  owners: v.optional(v.record(v.string(), v.string())),
  aim: v.optional(ChallengeSchema),
  /** Identifies the homework and its pupil, until the result is submitted. */
  homework: v.optional(v.string()),
});
export type StoredTable = v.InferOutput<typeof StoredTableSchema>;

export const FinishedGameSchema = v.object({
  id: v.string(),
  game: v.string(),
  at: v.number(),
  names: v.array(v.string()),
  winners: v.array(v.number()),
  seat: v.nullable(v.number()),
  record: v.string(),
  /** Maps each child's id to their seat. */
  seats: v.optional(v.record(v.string(), v.number())),
  /** The game predates its child's tallies, and has not been added to them. */
  uncounted: v.optional(v.boolean()),
});
export type FinishedGame = v.InferOutput<typeof FinishedGameSchema>;

const TaughtClassSchema = v.object({ code: v.string(), token: v.string(), at: v.number() });

/** The current child's name. */
export const nickname = new StoredSignal("name", v.string(), "");
export const botLevel = new StoredSignal("bot-level", v.string(), "easy");
export const storedTables = new StoredSignal("tables", v.array(StoredTableSchema), []);
export const taughtClasses = new StoredSignal("classes", v.array(TaughtClassSchema), []);
export const finishedGames = new StoredSignal("games", v.array(FinishedGameSchema), []);

export const normalizeCode = (input: string) => input.replace(/%20|[^a-z0-9]/gi, "").toUpperCase();

export function getStoredTokens(code: string): string[] {
  return storedTables.value.find((table) => table.code === code)?.tokens ?? [];
}

export function recordTableVisit(code: string, changes: Partial<StoredTable>): void {
  const existing = storedTables.value.find((table) => table.code === code);
  const table = { code, tokens: [], ...existing, ...changes, at: Date.now() };
  const others = storedTables.value.filter((other) => other !== existing);
  storedTables.set((table.tokens.length ? [table, ...others] : others).slice(0, MAX_STORED_TABLES));
}

/** Unlike `recordTableVisit`, leaves the table's `at` and its position in the list unchanged. */
export function updateStoredTable(code: string, changes: Partial<StoredTable>): void {
  const tables = storedTables.value.map((stored) =>
    stored.code === code ? { ...stored, ...changes } : stored,
  );
  storedTables.set(tables.filter(({ tokens }) => tokens.length));
}

export function saveToken(code: string, token: string, ownerId?: string): void {
  const { owners } = storedTables.value.find((table) => table.code === code) ?? {};
  const tokens = [...new Set([...getStoredTokens(code), token])];
  recordTableVisit(code, { tokens, owners: ownerId ? { ...owners, [token]: ownerId } : owners });
}

export function removeToken(code: string, token: string): void {
  updateStoredTable(code, { tokens: getStoredTokens(code).filter((stored) => stored !== token) });
}

export function saveTaughtClass(code: string, token: string): void {
  const others = taughtClasses.value.filter((stored) => stored.code !== code);
  taughtClasses.set([{ code, token, at: Date.now() }, ...others]);
}

/** Normalizes line endings and Unicode composition, so that equal records compare equal. */
const normalizeRecord = (record: string) =>
  record
    .trim()
    .replace(/[\r\n]+/g, "\n")
    .normalize();

/** A solo game has no winners. */
export const getWinnerNames = ({ names, winners }: FinishedGame) =>
  names.length > 1 ? winners.map((seat) => names[seat] ?? "") : [];

export const findGameById = (id: string) => finishedGames.value.find((stored) => stored.id === id);

export function findGameByRecord(record: string): FinishedGame | undefined {
  const normalized = normalizeRecord(record);
  return finishedGames.value.find((stored) => normalizeRecord(stored.record) === normalized);
}

export function downloadRecord({ game, id, record }: FinishedGame): void {
  downloadFile(`${game}-${id}.jsonl`, record);
}

/** Inserts `game` into `games`, which is sorted from newest to oldest. */
export function insertGame(games: readonly FinishedGame[], game: FinishedGame): FinishedGame[] {
  const index = games.findIndex(({ at }) => at < game.at);
  return index < 0 ? [...games, game] : [...games.slice(0, index), game, ...games.slice(index)];
}

/** Merges a duplicate into the stored game, keeping its `at`. Evicts old games if necessary. */
export function saveFinishedGame(game: FinishedGame): void {
  const games = finishedGames.value;
  const existing = games.find(({ id }) => id === game.id) ?? findGameByRecord(game.record);
  const merged = existing && {
    ...existing,
    ...game,
    at: existing.at,
    seat: game.seat ?? existing.seat,
  };
  saveGames(
    merged ? games.map((stored) => (stored === existing ? merged : stored)) : [game, ...games],
  );
}

export function removeFinishedGame({ id }: FinishedGame): void {
  saveGames(finishedGames.value.filter((stored) => stored.id !== id));
}

export function restoreFinishedGame(game: FinishedGame): void {
  if (!findGameByRecord(game.record)) saveGames(insertGame(finishedGames.value, game));
}

const getChildIds = ({ seats = {} }: FinishedGame) =>
  Object.keys(seats).length ? Object.keys(seats) : [""];

/** Whether any player of `game` has fewer than `MAX_GAMES_PER_CHILD` of `games`. */
export const hasCapacityFor = (game: FinishedGame, games: readonly FinishedGame[]) =>
  getChildIds(game).some(
    (id) => games.filter((other) => getChildIds(other).includes(id)).length < MAX_GAMES_PER_CHILD,
  );

/** Frees storage quota. Returns false if one game is left, or if storage is unavailable. */
export function evictOldestGame(): boolean {
  const games = finishedGames.value;
  return games.length > 1 && finishedGames.set(games) && finishedGames.set(games.slice(0, -1));
}

function saveGames(allGames: FinishedGame[]): void {
  const games = allGames.filter((game, index) => hasCapacityFor(game, allGames.slice(0, index)));
  let gameCount = games.length;
  while (!finishedGames.set(games.slice(0, gameCount)) && gameCount > 1) gameCount--;
}
