// A table's settings.
import type { Options } from "../../api/server-info";
import { getChildPreset, isChildSeat } from "../../games/shared/handicaps";
import { Choice, Select, Switch } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { ExerciseOptions } from "../exercises/options";
import { GameOptions, PlayAids } from "./option-fields";
import { resizeOptions } from "./options";
import { useSession } from "./session";

/** Only the host can edit the settings. The game's options are editable only in the lobby. */
export function TableSettings() {
  const t = useTranslate();
  const { info, table, isHost, sendCommand } = useSession();
  const configure = (
    changes: Partial<Pick<typeof table, "timer" | "previews" | "sums" | "hints">>,
  ) => sendCommand({ type: "configure", ...changes });
  return (
    <>
      {table.phase === "lobby" && <LobbySettings />}
      <PlayAids info={info} {...table} disabled={!isHost} onChange={configure} />
      {info.has_sums && (
        <ExerciseOptions
          exerciseSettings={table.sums}
          disabled={!isHost}
          onChange={(sums) => configure({ sums })}
        />
      )}
      {info.has_coach && (
        <Switch
          label={t("hints")}
          value={table.hints}
          disabled={!isHost}
          onChange={(hints) => configure({ hints })}
        />
      )}
    </>
  );
}

function LobbySettings() {
  const t = useTranslate();
  const { info, table, isHost, sendCommand } = useSession();
  const { options, seats } = table;
  const players = seats.length;
  const disabled = !isHost || table.deal !== "fresh";
  const names = seats.map(
    (occupant, seat) => occupant?.name ?? t("seat-number", { number: seat + 1 }),
  );
  const setOptions = (changes: Options) => sendCommand({ type: "configure", options: changes });
  const setPlayerCount = (count: number) =>
    sendCommand({
      type: "configure",
      players: count,
      options: resizeOptions(info, options, count),
    });
  return (
    <>
      <Choice
        label={t("players")}
        value={players}
        values={info.players}
        disabled={disabled}
        onChange={setPlayerCount}
      />
      {info.child_preset && !disabled && (
        <Select
          label={t("child-seat")}
          value={seats.findIndex((_, seat) => isChildSeat(info, options, seat, players))}
          values={[-1, ...seats.keys()]}
          text={(seat) => names[seat] ?? t("child-seat-none")}
          onChange={(seat) => setOptions(getChildPreset(info, seat < 0 ? null : seat, players))}
        />
      )}
      <GameOptions {...{ info, names, players, options, disabled }} onChange={setOptions} />
    </>
  );
}
