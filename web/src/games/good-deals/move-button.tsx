// A button that sends a move and ignores the second tap of a double tap.

import type { ComponentChildren } from "preact";
import type { DealsTableProps } from "./scene";

const DOUBLE_TAP_MILLISECONDS = 400;
const DOUBLE_TAP_PIXELS = 24;

let firstTap: MouseEvent | undefined;

// The listener is global because the first tap may hit another screen's or player's button.
addEventListener("click", (event) => {
  if (!isSecondTap(event)) firstTap = event;
});

function isSecondTap(event: MouseEvent): boolean {
  if (!firstTap || event.detail === 0) return false;
  const distance = Math.hypot(event.clientX - firstTap.clientX, event.clientY - firstTap.clientY);
  const delay = event.timeStamp - firstTap.timeStamp;
  return distance < DOUBLE_TAP_PIXELS && delay < DOUBLE_TAP_MILLISECONDS;
}

interface Props {
  table: DealsTableProps;
  move: string;
  className: string;
  children: ComponentChildren;
}

/** While `move` is illegal the button stays mounted and focusable. */
export function MoveButton({ table, move, className, children }: Props) {
  const isEnabled = table.moves.includes(move) && table.pending.length === 0;
  return (
    <button
      type="button"
      class={`button ${className}`}
      aria-disabled={!isEnabled}
      onClick={(event) => isEnabled && !isSecondTap(event) && table.play(move)}
    >
      {children}
    </button>
  );
}
