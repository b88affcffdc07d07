// Fetches the finished games of this device's seats, stores them and credits each child.
import { request } from "../../api/client";
import type { RequestError } from "../../api/errors";
import type { PlayedGame } from "../../api/wire.generated";
import { creditGame, findSeatOwner } from "../../storage/credit";
import {
  removeToken,
  type StoredTable,
  saveFinishedGame,
  storedTables,
  updateStoredTable,
} from "../../storage/device";
import { announceResult } from "../table/missed-result";

type SeatResult = PlayedGame & { token: string };

/** Removes `revokedTokens` only after their games have been stored. */
export async function syncFinishedGames(code: string, revokedTokens: readonly string[] = []) {
  const table = storedTables.value.find((stored) => stored.code === code);
  if (!table) return;
  const route =
    table.page === "c" ? "GET /api/classes/{code}/games" : "GET /api/tables/{code}/games";
  const query = { after: table.filed ?? 0 };
  try {
    const replies = await Promise.all(
      table.tokens.map(async (token) => ({
        token,
        ...(await request(route, { code, query, token })),
      })),
    );
    const results = replies.flatMap(({ games, token }) =>
      games.map((game) => ({ ...game, token })),
    );
    for (const result of results)
      storeGame(
        table,
        result,
        results.filter(({ id }) => id === result.id),
      );
    updateStoredTable(code, { filed: Math.min(...replies.map(({ finished }) => finished)) });
  } catch (error) {
    if ((error as RequestError).retryable) throw error;
    if ((error as RequestError).code === "no-such-table") updateStoredTable(code, { tokens: [] });
  }
  for (const token of revokedTokens) removeToken(code, token);
}

/** `results` holds the result of `playedGame` for each of this device's seats. */
function storeGame(table: StoredTable, playedGame: PlayedGame, results: SeatResult[]): void {
  const { id, game, names, winners, record } = playedGame;
  const seats: Record<string, number> = {};
  for (const result of results) {
    const child = findSeatOwner(table, result.token, names[result.seat] ?? "");
    if (!child || child.id in seats) continue;
    seats[child.id] = result.seat;
    creditGame(child, result, table.aim);
  }
  const seat = results.every((result) => result.seat === playedGame.seat) ? playedGame.seat : null;
  saveFinishedGame({ id, game, names, winners, record, seats, seat, at: Date.now() });
  announceResult(id, table.code);
}
