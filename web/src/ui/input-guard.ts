// Guards a new control against a tap that was meant for the control that it replaced.
import { useLayoutEffect, useState } from "preact/hooks";

const IDLE_SECONDS = 0.6;
// An upper bound, so that continuous tapping cannot block the control forever.
const MAX_WAIT_SECONDS = 2;

/** If `guarded`, return false after mount until there has been no input for `IDLE_SECONDS`. */
export function useInputGuard(guarded: boolean): boolean {
  const [ready, setReady] = useState(!guarded);
  useLayoutEffect(() => {
    if (ready) return;
    const markReady = () => setReady(true);
    const deadlineTimer = setTimeout(markReady, MAX_WAIT_SECONDS * 1000);
    let idleTimer = setTimeout(markReady, IDLE_SECONDS * 1000);
    const resetIdleTimer = () => {
      clearTimeout(idleTimer);
      idleTimer = setTimeout(markReady, IDLE_SECONDS * 1000);
    };
    const abortController = new AbortController();
    for (const eventType of ["pointerdown", "keydown"]) {
      addEventListener(eventType, resetIdleTimer, {
        capture: true,
        signal: abortController.signal,
      });
    }
    return () => {
      abortController.abort();
      clearTimeout(deadlineTimer);
      clearTimeout(idleTimer);
    };
  }, [ready]);
  return ready;
}
