// Keyboard shortcuts for a race.

import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

export const HAND_KEYS = [..."ZXCV"];
/** The last three need no Shift on an English, Brazilian or Spanish keyboard. */
export const PILE_KEYS = [..."1234567890,.-"];
export const CALL_KEYS = { call: "L", uno: "U", catch: "K" };

const LETTERS = [..."ASDFGHJQWERTYIOPBNM"];
export const MIDDLE_KEYS = [...LETTERS, ...LETTERS.map((letter) => `Shift+${letter}`)];

/** On a key press, clicks the button in `containerRef` whose `aria-keyshortcuts` matches. */
export function useShortcuts(containerRef: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const handleKeyDown = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if (document.querySelector("dialog[open], input:focus, select:focus")) return;
      const key = event.key.toUpperCase();
      const shortcut = event.shiftKey && LETTERS.includes(key) ? `Shift+${key}` : key;
      const selector = `[aria-keyshortcuts="${CSS.escape(shortcut)}"]`;
      const button = containerRef.current?.querySelector<HTMLElement>(selector);
      if (!button) return;
      event.preventDefault();
      button.click();
    };
    addEventListener("keydown", handleKeyDown);
    return () => removeEventListener("keydown", handleKeyDown);
  }, [containerRef]);
}
