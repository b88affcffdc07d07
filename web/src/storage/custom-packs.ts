// The custom packs stored on this device. They are saved on every edit, even if invalid.
import * as v from "valibot";
import { request } from "../api/client";
import { RequestError } from "../api/errors";
import { StoredSignal } from "../platform/stored-signal";

const FORMAT = 1;

/** Its other members are the game's decks, which only the backend validates. */
const PackDataSchema = v.looseObject({
  game: v.string(),
  name: v.union([v.string(), v.record(v.string(), v.string())]),
});
export type PackData = v.InferOutput<typeof PackDataSchema>;

const CustomPackSchema = v.object({
  format: v.literal(FORMAT),
  id: v.string(),
  pack: PackDataSchema,
});
export type CustomPack = v.InferOutput<typeof CustomPackSchema>;

/** A pack in a newer format is ignored, but preserved. */
const NewerPackSchema = v.custom<CustomPack>((item) => Object(item).format > FORMAT);

export const storedPacks = new StoredSignal(
  "packs",
  v.array(v.union([CustomPackSchema, NewerPackSchema])),
  [],
);

export const listCustomPacks = (game: string) =>
  storedPacks.value.filter(({ format, pack }) => format === FORMAT && pack.game === game);

export const fetchBuiltInPacks = (game: string): Promise<Record<string, PackData>> =>
  request("GET /api/packs/{game}", { game });

const generateId = () => `own-${Math.random().toString(36).slice(2, 10)}`;

/** Return false if the write to storage fails. */
export const savePack = (id: string, pack: PackData) =>
  storedPacks.set(
    storedPacks.value.map((customPack) =>
      customPack.id === id ? { ...customPack, pack } : customPack,
    ),
  );

export function addPack(pack: PackData): string {
  const id = generateId();
  storedPacks.set([...storedPacks.value, { format: FORMAT, id, pack }]);
  return id;
}

export const deletePack = (id: string) =>
  storedPacks.set(storedPacks.value.filter((customPack) => customPack.id !== id));

const serializePack = (pack: PackData) => JSON.stringify(pack).normalize();

const findDuplicate = (pack: PackData) =>
  listCustomPacks(pack.game).find(
    (customPack) => serializePack(customPack.pack) === serializePack(pack),
  );

/** Import a pack from a saved file. If it differs from the local copy, both are kept. */
export function importPack(customPack: unknown): "added" | "known" | "damaged" | "no-room" {
  if (!v.is(CustomPackSchema, customPack)) return "damaged";
  if (findDuplicate(customPack.pack)) return "known";
  const added: CustomPack = { format: FORMAT, id: generateId(), pack: customPack.pack };
  return storedPacks.setIfRoom([...storedPacks.value, added]) ? "added" : "no-room";
}

/** Store the pack file `text`, unless an identical pack exists, and return the pack's id. */
export async function addPackFile(game: string, text: string): Promise<string> {
  const pack = await request("POST /api/packs/{game}/read", { game, body: { text } });
  return findDuplicate(pack)?.id ?? addPack(pack);
}

export const checkPack = (pack: PackData) =>
  request("POST /api/packs/{game}/check", { game: pack.game, body: { pack } });

/** Return `pack` as a pack file, which is also the format used to create a table or a class. */
export async function fetchPackText(pack: PackData): Promise<string> {
  const { text } = await checkPack(pack);
  if (text === null) throw new RequestError("pack-unfinished");
  return text;
}
