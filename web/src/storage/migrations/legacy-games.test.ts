import { expect, test, vi } from "vitest";
import { transport } from "#transport";
import fixture from "../../../../tests/fixtures/browser-storage-1.json";

/** Loads the modules afresh, as a page load does, and runs the migration. */
async function loadPage() {
  vi.resetModules();
  const { migrateLegacyGames, creditLegacyGames } = await import("./legacy-games");
  migrateLegacyGames();
  await creditLegacyGames();
  return (await import("../children")).household.value.children;
}

vi.mock("#transport", () => ({ transport: { request: vi.fn() } }));

test("games that predate profiles are credited to the first child once, after an outage", async () => {
  for (const [key, text] of Object.entries(fixture.localStorage)) localStorage.setItem(key, text);
  vi.mocked(transport.request)
    .mockRejectedValueOnce(new TypeError("Failed to fetch"))
    .mockResolvedValueOnce(Response.json({ result: { scores: [140], winners: [0] } }));
  await expect(loadPage()).rejects.toMatchObject({ code: "unreachable" });

  const children = await loadPage();
  expect(children.map(({ name, tallies }) => [name, Object.values(tallies)])).toMatchObject([
    ["Zoë", [{ played: 1 }]],
  ]);
  expect(await loadPage()).toEqual(children);
  expect(transport.request).toHaveBeenCalledTimes(2);
});
