// The backend's description of itself and of its games.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { StoredSignal } from "../platform/stored-signal";
import { request } from "./client";
import type { ServerInfo } from "./wire.generated";

export const OptionsSchema = v.record(v.string(), v.union([v.boolean(), v.number(), v.string()]));

/** The values of a game's options, by name. */
export type Options = v.InferOutput<typeof OptionsSchema>;

/** Authorizes the routes that only the person who runs the server may use. */
export const operatorToken = new StoredSignal("operator", v.nullable(v.string()), null);

/** Loaded before the first page renders. */
export const serverInfo = signal<ServerInfo>({
  games: [],
  name_length: 0,
  lan: [],
  operator: false,
  public_url: null,
  take_home: false,
});

export async function refreshServerInfo(): Promise<void> {
  serverInfo.value = await request("GET /api/server", { token: operatorToken.value });
}

export const findGameInfo = (name: unknown) =>
  serverInfo.value.games.find((game) => game.name === name);
