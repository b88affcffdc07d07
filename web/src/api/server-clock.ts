// An estimate of the server's clock, which deadlines and countdowns refer to.
import { useEffect, useState } from "preact/hooks";

/** In seconds. Changing the device's date does not affect it. */
export const getMonotonicTime = () => performance.now() / 1000;

let serverOffset = Date.now() / 1000 - getMonotonicTime();
let minRoundTrip = Number.POSITIVE_INFINITY;

/** In seconds. */
export const getServerTime = () => getMonotonicTime() + serverOffset;

/**
 * Keeps the sample with the shortest round trip, which is the most accurate, unless the offset has
 * jumped by more than `roundTrip`, as it does when either machine sleeps.
 */
export function syncServerClock(sentAt: number, serverTime: number): void {
  const roundTrip = getMonotonicTime() - sentAt;
  const offset = serverTime - (sentAt + roundTrip / 2);
  if (roundTrip > minRoundTrip && Math.abs(offset - serverOffset) < roundTrip) return;
  minRoundTrip = roundTrip;
  serverOffset = offset;
}

export function useSecondsUntil(deadline: number | null): number | null {
  const getSecondsLeft = () =>
    deadline === null ? null : Math.max(0, Math.ceil(deadline - getServerTime()));
  const [, setSecondsLeft] = useState(getSecondsLeft);
  useEffect(() => {
    if (deadline === null) return;
    const interval = setInterval(() => setSecondsLeft(getSecondsLeft()), 100);
    return () => clearInterval(interval);
  }, [deadline]);
  return getSecondsLeft();
}
