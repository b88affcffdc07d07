// Selects a child's next puzzle, and computes the progress that an answer earns.
import { request } from "../../api/client";
import type { RequestError } from "../../api/errors";
import { serverInfo } from "../../api/server-info";
import type { Puzzle } from "../../api/wire.generated";
import { getLocalDate } from "../../platform/download";
import {
  type Child,
  findChild,
  type GameStats,
  getStats,
  mergeStatsChanges,
  updateChild,
} from "../../storage/children";
import { findGameById, finishedGames } from "../../storage/device";

export const MAX_LEVEL = 5;
export const PUZZLES_PER_LEVEL = 3;
const DAILY_LEVEL = 3;
const MAX_SCANNED_GAMES = 5;
const DAY_MS = 86_400_000;

/** The request that makes the backend generate a puzzle. */
interface PuzzleRequest {
  game: string;
  fetchPuzzle: () => Promise<Puzzle>;
  /** Return the changes to `child` that the first answer causes. */
  applyAnswer: (child: Child, isCorrect: boolean) => Partial<Child>;
}

export const listPuzzleGames = () =>
  serverInfo.value.games.filter((info) => info.has_puzzles).map(({ name }) => name);

/** Rotate through the games by `date` alone, so that all devices agree. */
export function getDailyGame(date: string): string | undefined {
  const games = listPuzzleGames();
  return games[Math.floor(Date.parse(date) / DAY_MS) % games.length];
}

function buildDailyRequest(): PuzzleRequest | undefined {
  const date = getLocalDate();
  const game = getDailyGame(date);
  if (!game) return;
  const body = { game, level: DAILY_LEVEL, seed: date };
  const fetchPuzzle = () => request("POST /api/puzzles", { body });
  return { game, fetchPuzzle, applyAnswer: () => ({ daily: date }) };
}

export const getPuzzleLevel = ({ puzzlesSolved }: GameStats) =>
  Math.min(1 + Math.floor(puzzlesSolved / PUZZLES_PER_LEVEL), MAX_LEVEL);

/** Solving a puzzle below the child's current level does not count towards the next level. */
function buildLevelRequest(child: Child, game: string, level: number): PuzzleRequest {
  const seed = `${child.id} ${getStats(child, game).puzzlesSeen}`;
  const applyAnswer = (current: Child, isCorrect: boolean) => {
    const stats = getStats(current, game);
    return mergeStatsChanges(current, game, {
      puzzlesSeen: stats.puzzlesSeen + 1,
      puzzlesSolved: stats.puzzlesSolved + Number(isCorrect && level === getPuzzleLevel(stats)),
    });
  };
  const fetchPuzzle = () => request("POST /api/puzzles", { body: { game, level, seed } });
  return { game, fetchPuzzle, applyAnswer };
}

const listChildGames = (childId: string) =>
  finishedGames.value.flatMap((game) => {
    const seat = game.seats?.[childId];
    return seat !== undefined && listPuzzleGames().includes(game.game) ? [{ ...game, seat }] : [];
  });

export function listDueMistakes(child: Child) {
  const games = listChildGames(child.id);
  return child.mistakes.flatMap((mistake) => {
    const game = games.find(({ id }) => id === mistake.id);
    return game && mistake.due <= getLocalDate() ? [{ ...mistake, game }] : [];
  });
}

/** A mistake solved at the first attempt is removed. Otherwise it is due again tomorrow. */
function buildMistakeRequest(child: Child): PuzzleRequest | undefined {
  const [mistake] = listDueMistakes(child);
  if (!mistake) return;
  const { id, line, game } = mistake;
  const body = { record: game.record, seat: game.seat, line };
  const due = new Date(Date.parse(getLocalDate()) + DAY_MS).toISOString().slice(0, 10);
  return {
    game: game.game,
    fetchPuzzle: () => request("POST /api/own-puzzles", { body }),
    applyAnswer: ({ mistakes }, isCorrect) => ({
      mistakes: [
        ...mistakes.filter((other) => other.id !== id || other.line !== line),
        ...(isCorrect ? [] : [{ id, line, due }]),
      ],
    }),
  };
}

/** A sequence of puzzles of one type. */
export interface PuzzleSeries {
  /** The message id of the title. */
  titleId: string;
  getNext: (child: Child, level: number) => PuzzleRequest | undefined;
  hasMore: (child: Child) => boolean;
  /** The game whose puzzle levels the series advances, if any. */
  levelGame?: string;
  /** Whether a puzzle that the backend cannot generate counts as solved when it is skipped. */
  discardsOnError?: boolean;
}

/** `name` is a URL segment: "today", "mine", or a game's name. */
export function findSeries(name: string): PuzzleSeries | undefined {
  if (listPuzzleGames().includes(name)) {
    const getNext = (child: Child, level: number) => buildLevelRequest(child, name, level);
    return { titleId: `${name}-name`, getNext, hasMore: () => true, levelGame: name };
  }
  if (name === "today")
    return { titleId: "puzzle-daily", getNext: buildDailyRequest, hasMore: () => false };
  if (name !== "mine") return;
  const hasMore = (child: Child) => listDueMistakes(child).length > 0;
  return { titleId: "puzzle-mine", getNext: buildMistakeRequest, hasMore, discardsOnError: true };
}

/** Ask the coach for the mistakes in a child's latest games. Each game is scanned once. */
export async function scanGamesForMistakes(childId: string, signal: AbortSignal): Promise<void> {
  const isScanned = (id: string) => findChild(childId)?.searched.includes(id) ?? true;
  for (const { id, record, seat } of listChildGames(childId).slice(0, MAX_SCANNED_GAMES)) {
    if (signal.aborted || isScanned(id)) continue;
    const lines = await request("POST /api/mistakes", { body: { record, seat } }).catch(
      (error: RequestError) => (error.retryable ? Promise.reject(error) : []),
    );
    // Another tab may have scanned the game meanwhile.
    if (isScanned(id)) continue;
    const isOtherStoredGame = (other: string) => other !== id && findGameById(other);
    updateChild(childId, ({ mistakes, searched }) => ({
      mistakes: [
        ...mistakes.filter((mistake) => isOtherStoredGame(mistake.id)),
        ...lines.map((line) => ({ id, line, due: "" })),
      ],
      searched: [...searched.filter(isOtherStoredGame), id],
    }));
  }
}
