import { effect } from "@preact/signals";
import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { StoredSignal } from "./stored-signal";

const KEY = "lemontable:1:/:items";
const ItemsSchema = v.array(v.object({ id: v.number(), note: v.optional(v.string()) }));

const entries = new Map<string, string>();
let quota: number;

function openItems(text?: string) {
  if (text) entries.set(KEY, text);
  return new StoredSignal("items", ItemsSchema, []);
}

const listBackups = () => [...entries].filter(([key]) => key !== KEY).map(([, text]) => text);

beforeEach(() => {
  entries.clear();
  quota = Number.POSITIVE_INFINITY;
  vi.spyOn(console, "warn").mockImplementation(() => {});
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => entries.get(key) ?? null,
    setItem(key: string, text: string) {
      if (text.length > quota) throw new DOMException("", "QuotaExceededError");
      entries.set(key, text);
    },
  });
});

test("members that the schema does not name survive a write", () => {
  const items = openItems('[{"later":true,"id":1}]');
  items.set([...items.value, { id: 2 }]);
  expect([...entries]).toEqual([[KEY, '[{"later":true,"id":1},{"id":2}]']]);
});

test.each([
  ['[{"id":1},null,{"id":"two"},{},{"id":3,"note":4}]', [{ id: 1 }, { id: 3 }]],
  ['"not a list"', []],
  ['[{"id":1},{"i', []],
])("%s opens its valid parts, and is backed up before it is overwritten", (text, expected) => {
  const items = openItems(text);
  expect(items.value).toEqual(expected);
  expect([...entries]).toEqual([[KEY, text]]);
  items.set([{ id: 9 }]);
  items.set([{ id: 10 }]);
  expect([entries.get(KEY), listBackups()]).toEqual(['[{"id":10}]', [text]]);
});

test("an invalid value is not overwritten if its backup does not fit", () => {
  const text = '[{"id":"a long and invalid id"}]';
  const items = openItems(text);
  quota = 20;
  expect(items.set([{ id: 1 }])).toBe(false);
  expect([items.value, entries.get(KEY)]).toEqual([[{ id: 1 }], text]);
});

test("another tab's write is read with or without a storage event", () => {
  const items = openItems();
  const counts: number[] = [];
  effect(() => void counts.push(items.value.length));
  entries.set(KEY, '[{"id":1}]');
  dispatchEvent(new StorageEvent("storage", { key: KEY }));
  expect(counts).toEqual([0, 1]);
  entries.set(KEY, '[{"id":2}]');
  expect(items.value).toEqual([{ id: 2 }]);
});

test("setIfRoom restores the previous value if storage is full, but not if it is blocked", () => {
  const items = openItems("[]");
  quota = 5;
  expect([items.setIfRoom([{ id: 1 }]), items.value]).toEqual([false, []]);
  quota = 0;
  expect([items.setIfRoom([{ id: 1 }]), items.value]).toEqual([true, [{ id: 1 }]]);
});

test("a suggestion is not stored, and does not replace a stored value", () => {
  const items = openItems();
  items.suggest([{ id: 1 }]);
  expect([items.value, entries.size]).toEqual([[{ id: 1 }], 0]);
  items.set([]);
  items.suggest([{ id: 2 }]);
  expect(items.value).toEqual([]);
});
