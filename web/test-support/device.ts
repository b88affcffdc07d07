// An empty device and a stub backend, for unit tests of the features.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { serverInfo } from "../src/api/server-info";
import type { GameInfo } from "../src/api/wire.generated";
import { type Child, createChild, getStats, saveHousehold } from "../src/storage/children";
import { storedPacks } from "../src/storage/custom-packs";
import { botLevel, finishedGames, storedTables, taughtClasses } from "../src/storage/device";

export const STAND = "lemonade-stand";

const GAMES = [
  { name: STAND, real_time: false },
  { name: "lemon", real_time: true },
].map((game) => ({ ...game, options: [], has_puzzles: true, bot_levels: ["random", "easy"] }));

export const readFixture = (name: string) =>
  readFileSync(join(import.meta.dirname, "../../tests/fixtures", name), "utf-8");

/** Clear the device, and store one child for each of `names`. A child's id is their name. */
export function resetDevice(names = [""]): Child[] {
  const children = names.map((name) => ({ ...createChild(name), id: name || "unnamed" }));
  serverInfo.value = {
    ...serverInfo.value,
    name_length: 20,
    games: GAMES as unknown as GameInfo[],
  };
  saveHousehold({ children, current: children[0]?.id });
  for (const list of [finishedGames, storedTables, taughtClasses, storedPacks]) list.set([]);
  botLevel.set("easy");
  localStorage.clear();
  return children;
}

interface StubRequest {
  url: string;
  // biome-ignore lint/suspicious/noExplicitAny: each test knows the bodies of its routes.
  body: any;
  token: string | undefined;
}

/** Answer each request with the JSON that `handle` returns. Returns the list of requests so far. */
export function stubBackend(handle: (request: StubRequest) => unknown): StubRequest[] {
  const requests: StubRequest[] = [];
  vi.stubGlobal("fetch", async (url: string, { body, headers }: RequestInit) => {
    const token = new Headers(headers).get("authorization")?.replace("Bearer ", "");
    const request = { url, body: body && JSON.parse(String(body)), token };
    requests.push(request);
    const reply = handle(request);
    return reply instanceof Response ? reply : Response.json(reply);
  });
  return requests;
}

export const errorResponse = (code: string) => Response.json({ code }, { status: 400 });

export const EMPTY_STATS = getStats(createChild(""), STAND);
