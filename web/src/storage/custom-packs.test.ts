import { expect, test } from "vitest";
import { addPack, importPack, listCustomPacks } from "./custom-packs";

const KEY = "lemontable:1:/:packs";
const PACK = { game: "turns", name: { en: "Fair" }, cards: [{ amount: "-" }] };

test("a pack in a newer format is not listed, but is preserved", () => {
  const newerPack = { format: 2, contents: "of any shape" };
  localStorage.setItem(KEY, JSON.stringify([newerPack]));
  const id = addPack(PACK);
  const added = { format: 1, id, pack: PACK };
  expect(listCustomPacks("turns")).toEqual([added]);
  expect(JSON.parse(localStorage.getItem(KEY) ?? "")).toEqual([newerPack, added]);
  expect(importPack(added)).toBe("known");
});

test.each([
  null,
  { format: 2, id: "a", pack: PACK },
  { format: 1, id: "a", pack: { ...PACK, name: 5 } },
])("importing %j fails", (customPack) => expect(importPack(customPack)).toBe("damaged"));
