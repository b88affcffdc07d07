// The children who play on this device. There is always at least one, who may be unnamed. The
// members of these schemas are stored in localStorage and in saved files.

import * as v from "valibot";
import { StoredSignal } from "../platform/stored-signal";
import {
  evictOldestGame,
  finishedGames,
  getStoredTokens,
  nickname,
  saveToken,
  storedTables,
} from "./device";

export const CHILDREN_FORMAT = 1;
export const MAX_CHILDREN = 12;

const WeekStatsSchema = v.object({
  /** The highest profit of any attempt. */
  saved: v.number(),
  reached: v.boolean(),
  tries: v.number(),
});

/** A child's statistics in one game. They only accumulate or improve. */
const GameStatsSchema = v.object({
  played: v.number(),
  won: v.number(),
  /** The highest score, or a race's lowest time in seconds, keyed by `getSetupKey`. */
  bests: v.record(v.string(), v.number()),
  /** The bot levels beaten on the ladder. */
  beaten: v.array(v.string()),
  weeks: v.record(v.string(), WeekStatsSchema),
  puzzlesSeen: v.number(),
  puzzlesSolved: v.number(),
});
export type GameStats = v.InferOutput<typeof GameStatsSchema>;

/** The progress from one game. `mark` is a hash of its record, and is independent of `id`. */
const CreditSchema = v.object({
  id: v.string(),
  mark: v.number(),
  best: v.optional(v.number()),
  beat: v.optional(v.string()),
  week: v.optional(
    v.object({ number: v.number(), reached: v.boolean(), before: v.number(), added: v.number() }),
  ),
  /** The game was started for a ladder level or a week, but was not eligible. */
  practice: v.optional(v.boolean()),
});
export type Credit = v.InferOutput<typeof CreditSchema>;

/** A mistake at `line` of the stored game `id`. It is offered as a puzzle from the date `due`. */
const MistakeSchema = v.object({ id: v.string(), line: v.number(), due: v.string() });
export type Mistake = v.InferOutput<typeof MistakeSchema>;

export const ChildSchema = v.object({
  id: v.string(),
  name: v.string(),
  picture: v.string(),
  tallies: v.record(v.string(), GameStatsSchema),
  credits: v.array(CreditSchema),
  mistakes: v.array(MistakeSchema),
  /** The ids of the games that have been scanned for mistakes. */
  searched: v.array(v.string()),
  /** The date of the latest daily puzzle answered. */
  daily: v.string(),
  /** The name of the game last played. `climbing` is true if that was a ladder game. */
  lately: v.string(),
  climbing: v.boolean(),
});
export type Child = v.InferOutput<typeof ChildSchema>;

const HouseholdSchema = v.object({
  format: v.number(),
  children: v.pipe(v.array(ChildSchema), v.nonEmpty()),
  current: v.string(),
});
type Household = v.InferOutput<typeof HouseholdSchema>;

const EMPTY_STATS: GameStats = {
  played: 0,
  won: 0,
  bests: {},
  beaten: [],
  weeks: {},
  puzzlesSeen: 0,
  puzzlesSolved: 0,
};

export const createChild = (name: string): Child => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  name,
  picture: "",
  tallies: {},
  credits: [],
  mistakes: [],
  searched: [],
  daily: "",
  lately: "",
  climbing: false,
});

const defaultChild = createChild(nickname.value);
/** The value of `household` until one is stored. */
export const defaultHousehold = {
  format: CHILDREN_FORMAT,
  children: [defaultChild],
  current: defaultChild.id,
};
export const household = new StoredSignal("children", HouseholdSchema, defaultHousehold);

export const findChild = (id?: string) => household.value.children.find((child) => child.id === id);

export const getCurrentChild = () =>
  findChild(household.value.current) ?? household.value.children[0] ?? defaultChild;

export const getStats = (child: Child, game: string): GameStats =>
  child.tallies[game] ?? EMPTY_STATS;

export const normalizeName = (name: string) => name.trim().replace(/\s+/g, " ").normalize();

export const isSameName = (a: string, b: string) =>
  normalizeName(a).toLowerCase() === normalizeName(b).toLowerCase();

export const findChildByName = (name: string) =>
  household.value.children.find((child) => child.name && isSameName(child.name, name));

/** An item is visible to its owners, or to everyone if no owner exists on this device. */
export const isVisibleTo = ({ id }: Child, ownerIds: readonly string[]) =>
  ownerIds.includes(id) || !ownerIds.some(findChild);

export const hasProgress = ({ id, picture, tallies, daily }: Child) =>
  Boolean(picture || daily || Object.keys(tallies).length) ||
  finishedGames.value.some(({ seats }) => seats && id in seats);

export function saveHousehold(changes: Partial<Household>): void {
  const next = { ...household.value, ...changes };
  // When storage is full, evict old game records, since progress is more valuable.
  while (!household.set(next) && evictOldestGame());
  nickname.set(getCurrentChild().name);
}

export function updateChild(id: string, getChanges: (child: Child) => Partial<Child>): void {
  const { children } = household.value;
  saveHousehold({
    children: children.map((child) =>
      child.id === id ? { ...child, ...getChanges(child) } : child,
    ),
  });
}

export const mergeStatsChanges = (child: Child, game: string, changes: Partial<GameStats>) => ({
  tallies: { ...child.tallies, [game]: { ...getStats(child, game), ...changes } },
});

/**
 * Select the child called `name`, or rename an unused profile, or add a child. A named profile that
 * is in use is never renamed.
 */
export function selectChildByName(name: string): void {
  const [namedChild, currentChild] = [findChildByName(name), getCurrentChild()];
  const isSeated = storedTables.value.some(({ owners: ownerIds = {} }) =>
    Object.values(ownerIds).includes(currentChild.id),
  );
  if (namedChild) saveHousehold({ current: namedChild.id });
  else if (!currentChild.name || !(isSeated || hasProgress(currentChild))) {
    updateChild(currentChild.id, () => ({ name: normalizeName(name) }));
  } else if (household.value.children.length < MAX_CHILDREN)
    addChild(createChild(normalizeName(name)));
}

export function addChild(child: Child): void {
  saveHousehold({ children: [...household.value.children, child], current: child.id });
}

/** Store `token` with its owner: the child called `name`, or else the unnamed current child. */
export function saveSeat(code: string, token: string, name: string): void {
  const currentChild = getCurrentChild();
  const isSolePlayer = !currentChild.name && !getStoredTokens(code).length;
  const child = findChildByName(name) ?? (isSolePlayer ? currentChild : undefined);
  // Persist the default child, whose id would otherwise change on reload.
  if (child) saveHousehold({});
  saveToken(code, token, child?.id);
}
