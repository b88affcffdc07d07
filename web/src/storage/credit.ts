// Applies a finished game to a child's progress. Crediting is idempotent.

import { findGameInfo } from "../api/server-info";
import type { PlayedGame } from "../api/wire.generated";
import {
  type Child,
  type Credit,
  findChild,
  findChildByName,
  type GameStats,
  getStats,
  household,
  mergeStatsChanges,
  updateChild,
} from "./children";
import type { Challenge, StoredTable } from "./device";
import { parseRecord, type RecordHeader } from "./record";

const MAX_CREDITS = 60;

/** Find the owner of `token`. A seat from a link or a class has none, and is matched by `name`. */
export function findSeatOwner({ owners, tokens }: StoredTable, token: string, name: string) {
  if (owners?.[token]) return findChild(owners[token]);
  const [firstChild, ...others] = household.value.children;
  const isSolePlayer = !others.length && !firstChild?.name && tokens.length === 1;
  return isSolePlayer ? firstChild : findChildByName(name);
}

/** Scores are comparable only between games with the same player count, pack and options. */
function getSetupKey(game: string, { players, options, pack_name }: RecordHeader): string {
  const gameOptions = findGameInfo(game)?.options ?? [];
  const overrides = gameOptions.flatMap(({ name, default: value }) =>
    (options[name] ?? value) === value ? [] : [[name, options[name]]],
  );
  return JSON.stringify([players, pack_name ?? "", Object.fromEntries(overrides)]);
}

export const getSavings = ({ weeks }: GameStats) =>
  Object.values(weeks).reduce((sum, { saved }) => sum + saved, 0);

const hashText = (text: string) =>
  [...text].reduce((hash, character) => (Math.imul(hash, 31) + character.charCodeAt(0)) | 0, 0);

/** Whether the game still matches `aim`, since the host can reconfigure a table between games. */
const matchesAim = (
  aim: Challenge,
  { players, options, pack_name }: RecordHeader,
  bots: readonly string[],
) =>
  players === aim.bots.length + 1 &&
  bots.join() === aim.bots.join() &&
  Object.entries(aim.options).every(
    ([name, value]) => (name === "pack" ? pack_name : options[name]) === value,
  );

export function creditGame(child: Child, playedGame: PlayedGame, aim?: Challenge): void {
  const { id, game, seat, winners, scores, record } = playedGame;
  const recordHash = hashText(record.trim());
  if (child.credits.some((credit) => credit.mark === recordHash)) return;
  const [header, ...lines] = parseRecord(record);
  const moves = lines.filter((line) => line.seat === seat);
  const unassistedMoves = moves.filter(({ by, hint, name }) => !by && !hint && !name);
  const stopped = lines.at(-1)?.stop;
  const isEligible = playedGame.fresh && !stopped && unassistedMoves.length * 2 > moves.length;
  const won = !stopped && header.players > 1 && winners.includes(seat);
  const score = scores[seat] ?? 0;

  const previousStats = getStats(child, game);
  const stats = {
    ...previousStats,
    played: previousStats.played + 1,
    won: previousStats.won + Number(won),
  };
  const credit: Credit = { id, mark: recordHash };
  const validAim = aim && isEligible && matchesAim(aim, header, playedGame.bots) ? aim : undefined;
  if (aim && !validAim) credit.practice = true;
  if (validAim?.week) {
    const { number, goal, start } = validAim.week;
    const previousWeek = previousStats.weeks[number] ?? { saved: 0, reached: false, tries: 0 };
    const [saved, reached] = [Math.max(previousWeek.saved, score - start), score >= goal];
    const week = { saved, reached: reached || previousWeek.reached, tries: previousWeek.tries + 1 };
    stats.weeks = { ...previousStats.weeks, [number]: week };
    credit.week = {
      number,
      reached,
      before: getSavings(previousStats),
      added: saved - previousWeek.saved,
    };
  } else if (validAim && won && winners.length === 1) {
    stats.beaten = [...new Set([...previousStats.beaten, ...validAim.bots])];
    credit.beat = validAim.bots[0];
  }

  const isRace = findGameInfo(game)?.real_time;
  const measurement = isRace ? (won ? lines.at(-1)?.at : undefined) : score;
  if (isEligible && measurement !== undefined && !header.pack && !validAim?.week) {
    const setupKey = getSetupKey(game, header);
    const [best, value] = [previousStats.bests[setupKey], Math.ceil(measurement)];
    if (best === undefined || (isRace ? value < best : value > best)) {
      stats.bests = { ...previousStats.bests, [setupKey]: value };
      if (best !== undefined) credit.best = value;
    }
  }
  updateChild(child.id, (current) => ({
    ...mergeStatsChanges(current, game, stats),
    credits: [credit, ...current.credits].slice(0, MAX_CREDITS),
    lately: game,
    climbing: Boolean(aim && !aim.week),
  }));
}
