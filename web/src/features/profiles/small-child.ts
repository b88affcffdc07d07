// Detects whether a child plays with a game's small-child preset.
import type { GameInfo } from "../../api/wire.generated";
import { isChildSeat } from "../../games/shared/handicaps";
import type { Child } from "../../storage/children";
import { finishedGames } from "../../storage/device";
import { parseRecordHeader } from "../../storage/record";

/** Whether the child's seat used the preset in their latest game of `info`. */
export function playsAsSmallChild({ id }: Child, info: GameInfo): boolean {
  const latestGame = finishedGames.value.find(
    ({ game, seats = {} }) => game === info.name && id in seats,
  );
  const { options, players } = parseRecordHeader(latestGame?.record ?? "");
  return (
    !!options && !!players && isChildSeat(info, options, latestGame?.seats?.[id] ?? 0, players)
  );
}
