// Per-seat house rules. The value of such an option is a bitmask in which bit N is seat N.

import type { Options } from "../../api/server-info";
import type { GameInfo } from "../../api/wire.generated";

export const includesSeat = (value: unknown, seat: number) =>
  Boolean((Number(value ?? 0) >> seat) & 1);

export const getAllSeatsMask = (seatCount: number) => 2 ** seatCount - 1;

/** Returns the preset's options for a child in `childSeat`, or their defaults if it is null. */
export function getChildPreset(
  info: GameInfo,
  childSeat: number | null,
  seatCount: number,
): Options {
  const preset = info.child_preset?.options ?? {};
  const entries = info.options.flatMap((option) => {
    const value = preset[option.name];
    if (value === undefined) return [];
    if (childSeat === null) return [[option.name, option.default]];
    const seats = includesSeat(value, 0)
      ? 1 << childSeat
      : getAllSeatsMask(seatCount) ^ (1 << childSeat);
    return [[option.name, option.per_seat ? seats : value]];
  });
  return Object.fromEntries(entries);
}

export function isChildSeat(info: GameInfo, options: Options, seat: number, seatCount: number) {
  if (!info.child_preset) return false;
  const preset = getChildPreset(info, seat, seatCount);
  return info.options.every(({ name, per_seat }) => !per_seat || options[name] === preset[name]);
}
