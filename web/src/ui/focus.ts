// Restores keyboard focus after the focused element disappears.
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Whether the focused element has been removed or hidden. */
function isFocusLost(): boolean {
  const active = document.activeElement;
  return !active || active === document.body || active.getClientRects().length === 0;
}

/** Focus `target` when `trigger` changes to anything but false, if focus has been lost. */
export function useFallbackFocus(
  target: RefObject<HTMLElement | null>,
  trigger: unknown = true,
): void {
  useEffect(() => {
    if (trigger !== false && isFocusLost()) target.current?.focus({ preventScroll: true });
  }, [target, trigger]);
}
