// Moves focus to each new screen, so that the teacher can type without looking.
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Focuses `target` on mount and whenever `trigger` changes, unless a dialog is open. */
export function useAutoFocus(target: RefObject<HTMLElement | null>, trigger: unknown = true): void {
  useEffect(() => {
    if (!document.querySelector("dialog[open]")) target.current?.focus({ preventScroll: true });
  }, [target, trigger]);
}
