// Converts the finished games that predate children's profiles.
import { request } from "../../api/client";
import type { RequestError } from "../../api/errors";
import { type Child, defaultHousehold, findChild, getCurrentChild, household } from "../children";
import { creditGame } from "../credit";
import { finishedGames } from "../device";

/** Assigns `game` to a child, and flags it for `creditLegacyGames`. */
export function assignLegacyGame<Game extends { seat: number | null }>(
  game: Game,
  { id }: Child,
): Game {
  return game.seat === null ? game : { ...game, seats: { [id]: game.seat }, uncounted: true };
}

/** If the device has games but no profiles, assigns all its games to the default child. */
export function migrateLegacyGames(): void {
  const games = finishedGames.value;
  if (household.value === defaultHousehold && games.length && household.set(defaultHousehold))
    finishedGames.set(games.map((game) => assignLegacyGame(game, getCurrentChild())));
}

/** Credits the flagged games. The backend replays them to get their scores. */
export async function creditLegacyGames(): Promise<void> {
  for (const game of finishedGames.value.filter(({ uncounted }) => uncounted).reverse()) {
    const replay = await request("POST /api/replays", { body: { record: game.record } }).catch(
      (error: RequestError) => (error.retryable ? Promise.reject(error) : undefined),
    );
    for (const [id, seat] of Object.entries(game.seats ?? {})) {
      const [child, result] = [findChild(id), replay?.result];
      if (child && result) creditGame(child, { ...game, ...result, seat, bots: [], fresh: true });
    }
    finishedGames.set(
      finishedGames.value.map((stored) =>
        stored.id === game.id ? { ...stored, uncounted: undefined } : stored,
      ),
    );
  }
}
