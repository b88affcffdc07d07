// The summer season: its weeks, and the decorations that savings unlock.

import { findChildByName, getCurrentChild, getStats } from "../../storage/children";
import { getSavings } from "../../storage/credit";
import { getSeatColour } from "../../ui/player";
import type { Season } from "../contract";
import type { StandScene } from "./scene";
import { type Decoration, Stall } from "./stall";
import { rewards, weeks } from "./summer.json";

const getUnlockedDecorations = (savings: number): Decoration[] => [
  "awning",
  ...rewards.filter((reward) => reward.savings <= savings).map(({ name }) => name as Decoration),
];

/** A child's decorations apply in every game that they play on this device. */
export function getSeatDecorations({ game, seats, seat: ownSeat, mode }: StandScene, seat: number) {
  const [info, activeChild] = [seats[seat], getCurrentChild()];
  const unnamedChild = seat === ownSeat && !activeChild.name ? activeChild : undefined;
  const child =
    mode === "play" && info && !info.bot && (findChildByName(info.name) ?? unnamedChild);
  return getUnlockedDecorations(child ? getSavings(getStats(child, game)) : 0);
}

const Picture = ({ savings }: { savings: number }) => (
  <svg viewBox="-40 -14 220 170" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <path d="M-40-14h220v170H-40z" fill="#bfe6ff" />
    <circle cx="-14" cy="12" r="14" fill="#ffd93b" />
    <path d="M-40 118q55-14 110-4t110-4v46H-40z" fill="#7cc96f" />
    <Stall
      colour={getSeatColour(0)}
      decorations={getUnlockedDecorations(savings)}
      cups={5}
      revenue={savings / 8}
    />
    <path d="M56 122l3-2c3-9 19-9 22 0l3 2-3 2c-3 9-19 9-22 0z" fill="#ffd93b" stroke="#33290f" />
  </svg>
);

export const season: Season = { weeks, rewards, Picture };
