// Fetches the sales that a plan would make in each row of the forecast.

import { useAsync } from "../../api/hooks";
import type { StandProps } from "./scene";
import type { Sales } from "./types.generated";

/** A request has no response while the socket is disconnected. */
const RETRY_DELAY_MS = 1000;

/** Returns no rows while `move` is illegal, and undefined if previews are disabled. */
export function usePreview(move: string, { preview, moves, view }: StandProps) {
  const isLegal = moves.includes(move);
  const fetchRows = async () => (await preview?.(move)) as Sales[] | null;
  const { data, isStale } = useAsync(fetchRows, [move, view.hand?.laid.join()], {
    enabled: isLegal && preview !== null,
    owner: `seat ${view.seat} day ${view.day}`,
    refetchInterval: (rows) => !rows && RETRY_DELAY_MS,
  });
  if (!preview) return undefined;
  // Stale rows stay until the next response arrives, so that the column does not flicker.
  return data && (isLegal || !isStale) ? data : [];
}
