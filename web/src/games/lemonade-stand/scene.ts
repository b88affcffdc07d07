// The game's scene types and their shared accessors.

import type { Scene, TableProps } from "../contract";
import type { Day, GameEvent, StandPack, StandView } from "./types.generated";

export type StandScene = Scene<StandView, GameEvent, StandPack>;
export type StandProps = TableProps<StandView, GameEvent, StandPack>;

export const SKIES = ["sunny", "hazy", "cloudy", "rain"] as const;
export const NICKEL = 5;
export const END_OF_DAY_PICTURES = { "mommy-helped": "heart", "dollar-bought": "bill" } as const;

export const countCups = ({ coin }: StandPack, coins: readonly number[]) =>
  coins.reduce((sum, amount) => sum + (coin.find(({ cents }) => cents === amount)?.cups ?? 0), 0);

export const findDollarCard = ({ dollar }: StandPack, number: number) =>
  dollar.find((card) => card.number === number);

export const findWeatherCard = ({ weather }: StandPack, id: number) =>
  weather.find((card) => card.id === id);

/** Returns the automatic events that follow the sales of `day`, for `seat` or else for all seats. */
export function getEndOfDayEvents({ events }: StandScene, day: Day, seat?: number) {
  const findDayIndex = (number: number) =>
    events.findIndex((event) => event.type === "day-played" && event.day.number === number);
  const endIndex = findDayIndex(day.number + 1);
  return events
    .slice(findDayIndex(day.number) + 1, endIndex < 0 ? undefined : endIndex)
    .filter((event) => event.type === "mommy-helped" || event.type === "dollar-bought")
    .filter((event) => event.type === "mommy-helped" || event.forced)
    .filter((event) => seat === undefined || event.seat === seat);
}
