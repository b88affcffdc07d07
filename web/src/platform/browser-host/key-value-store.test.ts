import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { describe, expect, test, vi } from "vitest";

vi.mock("./location", () => ({ storageScope: "file" }));

const NO_CHANGES = { added: {}, changed: {}, erased: [] };

async function openStore(factory: IDBFactory | undefined) {
  vi.stubGlobal("indexedDB", factory);
  vi.resetModules();
  return (await import("./key-value-store")).keyValueStore;
}

describe.each([
  [undefined, () => new IDBFactory()],
  ["blocked", () => undefined],
])("a store whose volatileReason is %s", (volatileReason, createFactory) => {
  test("reads by prefix what was added, changed and erased", async () => {
    const store = await openStore(createFactory());
    expect(store.volatileReason).toBe(volatileReason);
    await store.write({ ...NO_CHANGES, added: { a2: "2", a1: "1", a3: "3", b1: "4", c1: "5" } });
    await store.write({ added: {}, changed: { a1: "one", a3: null }, erased: ["b"] });
    expect(await store.read("")).toEqual({ a1: "one", a2: "2", c1: "5" });
    expect(await store.read("a", 1)).toEqual({ a1: "one" });
  });

  test("rejects a whole write that adds an existing key", async () => {
    const store = await openStore(createFactory());
    await store.write({ ...NO_CHANGES, added: { b: "1" } });
    const write = store.write({ added: { a: "2", b: "2" }, changed: { c: "2" }, erased: [] });
    await expect(write).rejects.toMatchObject({ name: "ConstraintError" });
    expect(await store.read("")).toEqual({ b: "1" });
  });
});

test("a later release can upgrade an open database, which this one then leaves alone", async () => {
  const factory = new IDBFactory();
  await openStore(factory);
  await openDB("lemontable:file", 2);
  expect((await openStore(factory)).volatileReason).toBe("newer");
});
