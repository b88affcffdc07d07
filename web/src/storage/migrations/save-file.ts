// Converts the old shapes of the "Save everything" file.
import { type Child, createChild } from "../children";
import type { FinishedGame } from "../device";
import { assignLegacyGame } from "./legacy-games";

interface Contents {
  preferences: Record<string, unknown>;
  games: (FinishedGame | undefined)[];
  household?: { children: Child[] };
}

/** A file without `household` predates profiles. Its one player owns all of its games. */
export function addMissingHousehold({ preferences: { name }, games, household }: Contents) {
  if (household) return { games, household };
  const child = createChild(typeof name === "string" ? name : "");
  const assignedGames = games.map((game) => game && assignLegacyGame(game, child));
  return { games: assignedGames, household: { children: [child] } };
}
