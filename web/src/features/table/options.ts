// The rules for normalizing a game's options.
import type { Options } from "../../api/server-info";
import type { GameInfo, Option } from "../../api/wire.generated";
import { getAllSeatsMask } from "../../games/shared/handicaps";

export type OptionValue = Option["default"];

export const supportsPlayerCount = (option: Option, players: number) =>
  option.players.length === 0 || option.players.includes(players);

const getFullGameLength = (option: Option, players: number) => Math.floor(option.pool / players);

/** Whether `value` of a game-length option plays the whole game, which is stored as 0. */
export const isFullLength = (option: Option, value: OptionValue, players: number) =>
  option.pool > 0 && (value === 0 || Number(value) >= getFullGameLength(option, players));

/** Return the changes that set `option` to `value`, including any option that scales with it. */
export function getOptionChanges(
  info: GameInfo,
  option: Option,
  value: OptionValue,
  players: number,
): Options {
  const scaledOption = info.options.find(({ name }) => name === option.scales);
  if (!scaledOption) return { [option.name]: isFullLength(option, value, players) ? 0 : value };
  const fraction = Math.min(Number(value) / getFullGameLength(option, players), 1) || 1;
  return {
    [option.name]: fraction < 1 ? value : 0,
    [scaledOption.name]: Math.round(Number(scaledOption.default) * fraction),
  };
}

/** Return the changes that a shortened game needs for `players` players. */
export function rescaleOptions(info: GameInfo, options: Options, players: number): Options {
  const lengthOption = info.options.find((option) => option.pool && options[option.name]);
  return lengthOption
    ? getOptionChanges(info, lengthOption, options[lengthOption.name] ?? 0, players)
    : {};
}

/** Per-seat options are omitted, because the backend remaps them when it removes seats. */
export function resizeOptions(info: GameInfo, options: Options, players: number): Options {
  const normalized = {
    ...normalizeOptions(info, options, players),
    ...rescaleOptions(info, options, players),
  };
  for (const { name, per_seat } of info.options) if (per_seat) delete normalized[name];
  return normalized;
}

export const isOptionInactive = (option: Option, options: Options) =>
  Boolean(option.needs) && !options[option.needs];

/** Return valid options for `players` players. An unsupported value becomes the default. */
export function normalizeOptions(info: GameInfo, options: Options, players: number): Options {
  const findValue = (option: Option) =>
    option.per_seat
      ? Number(options[option.name] ?? 0) & getAllSeatsMask(players)
      : option.values.find(
          (candidate) => candidate === options[option.name] && supportsPlayerCount(option, players),
        );
  return Object.fromEntries(
    info.options.map((option) => [option.name, findValue(option) ?? option.default]),
  );
}
