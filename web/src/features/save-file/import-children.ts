// Merges the children of a saved file into the household. Importing is additive and idempotent.
import { findGameInfo } from "../../api/server-info";
import {
  type Child,
  type GameStats,
  getCurrentChild,
  getStats,
  hasProgress,
  household,
  isSameName,
  MAX_CHILDREN,
  saveHousehold,
} from "../../storage/children";

function mergeRecords<Value>(
  local: Record<string, Value>,
  imported: Record<string, Value>,
  resolveConflict: (a: Value, b: Value) => Value,
): Record<string, Value> {
  const merged = Object.entries(imported).map(([key, value]) => {
    const localValue = Object.hasOwn(local, key) ? local[key] : undefined;
    return [key, localValue === undefined ? value : resolveConflict(localValue, value)];
  });
  return { ...local, ...Object.fromEntries(merged) };
}

function mergeStats(game: string, local: GameStats, imported: GameStats): GameStats {
  const isRace = findGameInfo(game)?.real_time;
  return {
    played: Math.max(local.played, imported.played),
    won: Math.max(local.won, imported.won),
    bests: mergeRecords(local.bests, imported.bests, isRace ? Math.min : Math.max),
    beaten: [...new Set([...local.beaten, ...imported.beaten])],
    weeks: mergeRecords(local.weeks, imported.weeks, (a, b) => ({
      saved: Math.max(a.saved, b.saved),
      reached: a.reached || b.reached,
      tries: Math.max(a.tries, b.tries),
    })),
    puzzlesSeen: Math.max(local.puzzlesSeen, imported.puzzlesSeen),
    puzzlesSolved: Math.max(local.puzzlesSolved, imported.puzzlesSolved),
  };
}

function mergeChildren(local: Child, imported: Child): Child {
  const tallies = Object.entries(imported.tallies).map(([game, stats]) => [
    game,
    mergeStats(game, getStats(local, game), stats),
  ]);
  const credits = imported.credits.filter(
    ({ mark }) => !local.credits.some((credit) => credit.mark === mark),
  );
  // An older file must not restore a mistake that has since been solved on this device.
  const mistakes = imported.mistakes.filter(({ id }) => !local.searched.includes(id));
  return {
    ...local,
    name: local.name || imported.name,
    picture: local.picture || imported.picture,
    tallies: { ...local.tallies, ...Object.fromEntries(tallies) },
    credits: [...local.credits, ...credits],
    mistakes: [...local.mistakes, ...mistakes],
    searched: [...new Set([...local.searched, ...imported.searched])],
    daily: [local.daily, imported.daily].sort()[1] ?? "",
    lately: local.lately || imported.lately,
  };
}

/** Return a map from imported ids to local ids. Children beyond `MAX_CHILDREN` are omitted. */
export function importChildren(saved: readonly Child[]): Map<string, string> {
  const ids = new Map<string, string>();
  const children = [...household.value.children];
  const isBlank = (child: Child) => !child.name && !hasProgress(child);
  for (const imported of saved) {
    const local =
      children.find(({ id }) => id === imported.id) ??
      children.find(({ name }) => isSameName(name, imported.name)) ??
      children.find(isBlank);
    if (local) children[children.indexOf(local)] = mergeChildren(local, imported);
    else if (children.length < MAX_CHILDREN) children.push(imported);
    else continue;
    ids.set(imported.id, (local ?? imported).id);
  }
  // If the file holds exactly one child, make that child current.
  const [firstId, ...otherIds] = ids.values();
  saveHousehold({
    children,
    current: firstId && !otherIds.length ? firstId : getCurrentChild().id,
  });
  return ids;
}
