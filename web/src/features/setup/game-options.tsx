// The options on a game's setup page. They persist, so that starting a game takes one tap.
import { useState } from "preact/hooks";
import * as v from "valibot";
import { type Options, OptionsSchema } from "../../api/server-info";
import type { GameInfo } from "../../api/wire.generated";
import { StoredSignal } from "../../platform/stored-signal";
import { useTranslate } from "../../ui/i18n";
import { range } from "../../ui/range";
import { GameOptions } from "../table/option-fields";
import { isOptionInactive, normalizeOptions, rescaleOptions } from "../table/options";
import { BuiltInPackChoice, getPackOption } from "./built-in-pack";

export const storedOptions = new StoredSignal("options", v.record(v.string(), OptionsSchema), {});

/** `players` is stored with the options, because the starting cash depends on it. */
function loadOptions(info: GameInfo, players: number): Options {
  const stored = storedOptions.value[info.name] ?? {};
  if (stored.players === players) return stored;
  return { ...stored, ...rescaleOptions(info, stored, players), players };
}

export function getStoredOptions(info: GameInfo, players: number): Options {
  const stored = loadOptions(info, players);
  return { ...normalizeOptions(info, stored, players), ...getPackOption(info, stored) };
}

export function OptionsDisclosure({ info, players }: { info: GameInfo; players: number }) {
  const t = useTranslate();
  const options = getStoredOptions(info, players);
  // Non-default options force the disclosure open, so that they cannot go unnoticed.
  const hasCustomOptions =
    info.options.some(
      (option) => options[option.name] !== option.default && !isOptionInactive(option, options),
    ) || options.pack !== getPackOption(info, {}).pack;
  const [open, setOpen] = useState(false);
  if (!info.options.length) return null;
  const saveOptions = (changes: Options) => {
    const stored = { ...loadOptions(info, players), ...changes };
    storedOptions.set({ ...storedOptions.value, [info.name]: stored });
  };
  const names = range(players).map((seat) =>
    seat ? t("seat-number", { number: seat + 1 }) : t("player-you"),
  );
  return (
    <details
      class="game-options"
      open={open || hasCustomOptions}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{t("game-options")}</summary>
      <div class="stack">
        <GameOptions {...{ info, players, options, names }} onChange={saveOptions} />
        <BuiltInPackChoice {...{ info, options }} onChange={saveOptions} />
      </div>
    </details>
  );
}
