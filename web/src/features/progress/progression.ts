// Finds a child's next step on a ladder or in a season, and opens a table for it.
import { request } from "../../api/client";
import type { GameInfo } from "../../api/wire.generated";
import { GAMES } from "../../games";
import type { Season } from "../../games/contract";
import { type GameStats, getCurrentChild } from "../../storage/children";
import { type Challenge, updateStoredTable } from "../../storage/device";
import type { Translate } from "../../ui/i18n";
import { importOrReload } from "../../ui/lazy";
import { getChildName } from "../profiles/names";
import { enterTable, openTable } from "../table/open-table";

/** The next week unlocks after this many attempts, even if the goal was not reached. */
const MAX_REQUIRED_ATTEMPTS = 3;

export const getRivalName = (level: string, t: Translate) =>
  t(t.has(`rival-${level}`) ? `rival-${level}` : `bot-${level}`);

export const formatRewards = (rewards: Season["rewards"], t: Translate) =>
  t.list(rewards.map(({ name }) => t(`season-reward-${name}`)));

/** Return the first unbeaten bot level, or undefined if the ladder is complete. */
export const getNextRival = ({ bot_levels }: GameInfo, { beaten }: GameStats) =>
  bot_levels.find((level) => !beaten.includes(level));

/** Return the 1-based week number. It exceeds the week count once the season is complete. */
export function getNextWeek({ weeks }: GameStats): number {
  let number = 1;
  while (weeks[number]?.reached || (weeks[number]?.tries ?? 0) >= MAX_REQUIRED_ATTEMPTS) number++;
  return number;
}

export async function loadSeason(game: string): Promise<Season | undefined> {
  const load = GAMES[game]?.season;
  return load && (await importOrReload(load())).season;
}

/** Open and start a table for `challenge`, which has at most one bot. */
export async function startChallenge(game: string, challenge: Challenge, t: Translate) {
  const [level] = challenge.bots;
  const table = { game, name: getChildName(getCurrentChild(), t), options: challenge.options };
  const beforeStart = (code: string) => updateStoredTable(code, { aim: challenge, game });
  const options = { beforeStart, start: {} };
  if (!level) return openTable({ ...table, players: 1 }, options);
  const body = { ...table, level, rival: getRivalName(level, t) };
  await enterTable(await request("POST /api/rival-tables", { body }), table.name, options);
}
