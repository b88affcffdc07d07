// Whatever a release stored in localStorage must open whole, through its schema.
import { expect, test, vi } from "vitest";

const storedSignals = vi.hoisted(() => new Map<string, { value: unknown }>());

vi.mock("../platform/stored-signal", async (importOriginal) => {
  const { StoredSignal } = await importOriginal<typeof import("../platform/stored-signal")>();
  return {
    StoredSignal: class extends StoredSignal<unknown> {
      constructor(...parameters: ConstructorParameters<typeof StoredSignal>) {
        super(...parameters);
        storedSignals.set(`lemontable:1:/:${parameters[0]}`, this);
      }
    },
  };
});

const modules = import.meta.glob(["../**/*.{ts,tsx}", "!**/*.test.*"]);
const sources = import.meta.glob(["../**/*.{ts,tsx}", "!**/*.test.*"], {
  query: "?raw",
  import: "default",
  eager: true,
});
for (const [path, source] of Object.entries(sources))
  if (source.includes("new StoredSignal")) await modules[path]();

const fixtures = import.meta.glob("../../../tests/fixtures/{browser-*,children-storage-*}.json", {
  import: "default",
  eager: true,
});
const storedItems = Object.entries(fixtures).flatMap(([path, fixture]) =>
  Object.entries(fixture.localStorage ?? fixture).map(([key, text]) => [key, path, text]),
);

test("the fixtures have every stored value", () => {
  expect(new Set(storedItems.map(([key]) => key))).toEqual(new Set(storedSignals.keys()));
});

test.each(storedItems)("%s opens whole from %s", (key, _path, text) => {
  const warn = vi.spyOn(console, "warn");
  localStorage.setItem(key, text);
  expect(storedSignals.get(key)?.value).toEqual(JSON.parse(text));
  expect(warn).not.toHaveBeenCalled();
});
