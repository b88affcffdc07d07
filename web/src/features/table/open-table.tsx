// Creates a table and navigates to it.
import { request } from "../../api/client";
import type { NewTable } from "../../api/requests.generated";
import type { RoomCredentials } from "../../api/wire.generated";
import { saveSeat } from "../../storage/children";
import { ActionButton } from "../../ui/action-button";
import { useTranslate } from "../../ui/i18n";
import { activeSymbol } from "../../ui/money";
import { getQueryParams, navigate } from "../../ui/router";
import { getPlayerName } from "../profiles/names";
import { takeSeat } from "./join";

interface EntryOptions {
  beforeStart?: (code: string) => unknown;
  /** Starts the game immediately. Bots of level `bots` fill the empty seats. */
  start?: { bots?: string };
  /** Appended to the table's URL. */
  query?: string;
}

/** Store the seat of `name` at a new table, and navigate to that table. */
export async function enterTable(
  { code, token }: RoomCredentials,
  name: string,
  options: EntryOptions = {},
) {
  const { beforeStart, start, query = "" } = options;
  saveSeat(code, token, name);
  await beforeStart?.(code);
  if (start) await request("POST /api/tables/{code}/start", { code, body: start, token });
  navigate(`t/${code}${query}`);
}

export async function openTable(table: NewTable, options?: EntryOptions): Promise<void> {
  const body = { ...table, money: activeSymbol.value };
  await enterTable(await request("POST /api/tables", { body }), body.name, options);
}

/** Start a real-time game for two players on this device. */
export function startFaceToFaceGame(table: Omit<NewTable, "players">, opponentName: string) {
  const beforeStart = (code: string) => takeSeat(code, opponentName);
  return openTable({ ...table, players: 2 }, { beforeStart, start: {} });
}

/** The pages that link to the guided game, besides the game's setup page. */
const TUTORIAL_REFERRERS = ["season", "ladder"];

/** Return the path of the page that started the guided game. */
export const getPathAfterTutorial = (game: string) =>
  `${TUTORIAL_REFERRERS.find((page) => page === getQueryParams().get("from")) ?? "new"}/${game}`;

export function TutorialButton({ game, from }: { game: string; from?: "season" | "ladder" }) {
  const t = useTranslate();
  const startTutorial = async () => {
    const name = getPlayerName(t);
    const table = await request("POST /api/guided-tables", { body: { game, name } });
    await enterTable(table, name, { start: { bots: "easy" }, query: from && `?from=${from}` });
  };
  return (
    <ActionButton icon="bulb" action={startTutorial}>
      {t("play-guided")}
    </ActionButton>
  );
}
