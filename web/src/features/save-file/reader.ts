// Reads and validates a "Save everything" file.
import * as v from "valibot";
import { RequestError } from "../../api/errors";
import { findGameInfo, serverInfo } from "../../api/server-info";
import { MAX_UPLOAD_BYTES, readText } from "../../api/upload";
import { CHILDREN_FORMAT, ChildSchema, type GameStats } from "../../storage/children";
import { ChallengeSchema, FinishedGameSchema } from "../../storage/device";
import { addMissingHousehold } from "../../storage/migrations/save-file";
import { SAVE_FILE_FORMAT } from "./format";

const MAX_SAVE_FILE_BYTES = 64 * 2 ** 20;

export const isSaveFile = (text: string) => /"lemontable"\s*:\s*"everything"/.test(text);

/**
 * Return the text of a record or a save file. The backend decodes it, unless it is a save file that
 * is too large to upload, which must be in UTF-8, as it was written.
 */
export async function readSelectedFile(file: File): Promise<string> {
  if (file.size > MAX_SAVE_FILE_BYTES)
    throw new RequestError("too-big", "", { most: MAX_SAVE_FILE_BYTES });
  // Ignore NUL characters, so that a save file in UTF-16 gets the error that explains the fix.
  const isLargeSaveFile =
    file.size > MAX_UPLOAD_BYTES && isSaveFile((await file.text()).replaceAll("\0", ""));
  if (!isLargeSaveFile) return readText(file);
  const bytes = await file.arrayBuffer();
  try {
    // `stream` tolerates a partial last character, so a truncated file is reported as damaged.
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
    if (isSaveFile(text)) return text;
  } catch {}
  throw new RequestError("saved-encoding");
}

/** An invalid value becomes undefined, so that it does not invalidate its parent. */
const orUndefined = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), undefined);

/** The backend validates `record` whenever it is opened. */
const SavedGameSchema = v.looseObject({
  ...FinishedGameSchema.entries,
  id: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  game: v.pipe(
    v.string(),
    v.check((name) => Boolean(findGameInfo(name))),
  ),
  at: v.pipe(
    v.number(),
    v.check((time) => !Number.isNaN(new Date(time).getTime())),
  ),
  seat: v.fallback(FinishedGameSchema.entries.seat, null),
  seats: orUndefined(FinishedGameSchema.entries.seats),
});

const SavedTableSchema = v.object({
  code: v.string(),
  entries: v.array(v.string()),
  tokens: v.array(v.string()),
  game: orUndefined(v.string()),
  over: orUndefined(v.boolean()),
  filed: orUndefined(v.number()),
  owners: orUndefined(v.record(v.string(), v.string())),
  aim: orUndefined(ChallengeSchema),
  homework: orUndefined(v.string()),
});

export type SavedTable = v.InferOutput<typeof SavedTableSchema>;

const SetupKeySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.strictTuple([v.number(), v.string(), v.object({})]),
);

const isPlausible = ({ puzzlesSeen, puzzlesSolved, bests }: GameStats) =>
  Math.min(puzzlesSeen, puzzlesSolved) >= 0 &&
  Object.entries(bests).every(([key, best]) => v.is(SetupKeySchema, key) && Number.isFinite(best));

const SavedChildSchema = v.pipe(
  ChildSchema,
  v.check(({ name }) => name.length <= 8 * serverInfo.value.name_length),
  v.check(({ tallies }) => Object.values(tallies).every(isPlausible)),
);

const SaveFileSchema = v.object({
  preferences: v.record(v.string(), v.unknown()),
  money: v.optional(v.unknown()),
  games: v.array(orUndefined(SavedGameSchema)),
  tables: v.array(orUndefined(SavedTableSchema)),
  packs: orUndefined(v.array(v.unknown())),
  classes: orUndefined(v.array(orUndefined(v.string()))),
  household: v.optional(v.object({ children: v.array(SavedChildSchema) })),
});

/** Parse `text` into the current format. Each damaged game, table or class is undefined. */
export function parseSaveFile(text: string) {
  const json = parseNormalizedJson(text);
  if (json?.format > SAVE_FILE_FORMAT || json?.household?.format > CHILDREN_FORMAT)
    throw new RequestError("saved-newer");
  const result = v.safeParse(SaveFileSchema, json);
  if (!result.success) throw new RequestError("saved-damaged");
  return { ...result.output, ...addMissingHousehold(result.output) };
}

/** Normalizes strings to NFC, like typed names, because some editors and sync tools write NFD. */
function parseNormalizedJson(text: string) {
  try {
    return JSON.parse(text, (_, value) => (typeof value === "string" ? value.normalize() : value));
  } catch {
    return null;
  }
}
