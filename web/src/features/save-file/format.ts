// Builds the "Save everything" file. reader.ts has its schema.
import type { StoredSignal } from "../../platform/stored-signal";
import { CHILDREN_FORMAT, type Child, household } from "../../storage/children";
import { storedPacks } from "../../storage/custom-packs";
import { botLevel, finishedGames, nickname, storedTables } from "../../storage/device";
import { preferredSymbol } from "../../ui/money";
import { soundOn } from "../../ui/sound";

export const SAVE_FILE_FORMAT = 1;

/** The preferences to export. An import applies only those that the device has not set. */
export const PREFERENCES: Record<string, StoredSignal<unknown>> = {
  name: nickname,
  "bot-level": botLevel,
  sound: soundOn,
};

const HEADER = { lemontable: "everything", format: SAVE_FILE_FORMAT };

export async function buildSaveFile(
  readLog: (code: string) => Promise<string[]>,
  classes: string[],
) {
  const tables = await Promise.all(
    storedTables.value.map(async (table) => ({ ...table, entries: await readLog(table.code) })),
  );
  const preferences = Object.entries(PREFERENCES).map(([name, { value }]) => [name, value]);
  return {
    ...HEADER,
    preferences: Object.fromEntries(preferences),
    packs: storedPacks.value,
    money: preferredSymbol.value,
    games: finishedGames.value,
    tables: tables.filter(({ entries }) => entries.length),
    classes,
    household: { format: CHILDREN_FORMAT, children: household.value.children },
  };
}

/** Build a save file that contains only `child` and their finished games. */
export const buildChildSaveFile = (child: Child) => ({
  ...HEADER,
  preferences: {},
  games: finishedGames.value.filter(({ seats = {} }) => child.id in seats),
  tables: [],
  household: { format: CHILDREN_FORMAT, children: [child] },
});
