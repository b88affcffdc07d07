// The button for one slot on the table, and the controls that the table passes to its children.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Card } from "./card";
import type { CardInstance } from "./card-layout";
import { Finger } from "./icons";
import { createTapHandlers } from "./tap";

export interface Controls {
  canPlay: (move: string) => boolean;
  /** Whether `move` has been sent and has no response yet. */
  isPending: (move: string) => boolean;
  sendMove: (move: string, slot?: number) => void;
  /** The move that the guide highlights. */
  suggestedMove?: string;
  shortcutsEnabled: boolean;
}

interface Props {
  /** Null when the viewer cannot play. */
  controls: Controls | null;
  className?: string;
  label: string;
  /** The move that a tap plays. Undefined for an empty slot. */
  move?: string;
  shortcut?: string;
  onPress?: () => void;
  onTap: (byPointer: boolean) => void;
  children?: ComponentChildren;
}

/**
 * The button stays mounted while its card changes, so a rival's move cancels neither a press nor
 * the focus. An illegal move is still sent, so that the backend's error can explain it.
 */
export function SlotButton(props: Props) {
  const { controls, className = "", label, move, shortcut, onPress, onTap, children } = props;
  const [focused, setFocused] = useState(false);
  if (!controls) {
    return (
      <span class={`race-spot ${className}`} role="img" aria-label={label} aria-hidden={!move}>
        {children}
      </span>
    );
  }
  const key = controls.shortcutsEnabled ? shortcut : undefined;
  const highlightClass = move && move === controls.suggestedMove ? "pointed-at" : "";
  return (
    <button
      type="button"
      class={`race-spot ${className} ${highlightClass}`}
      data-move={move}
      aria-label={label}
      aria-keyshortcuts={key}
      aria-disabled={move ? !controls.canPlay(move) : undefined}
      aria-hidden={!move && !focused}
      tabIndex={move ? 0 : -1}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
      onPointerDown={onPress}
      {...createTapHandlers(onTap)}
    >
      {children}
      {move && <ShortcutLabel name={key} />}
      {highlightClass && <Finger />}
    </button>
  );
}

/** CSS renders the text, which keeps it out of the control's accessible name. */
export function ShortcutLabel({ name }: { name?: string }) {
  return name ? (
    <span class="race-key" data-key={name.replace("Shift+", "⇧")} aria-hidden="true" />
  ) : null;
}

export function AnimatedCard({ instance, taken }: { instance: CardInstance; taken?: boolean }) {
  const { id, card, origin } = instance;
  return (
    <span key={id} class={`race-token ${taken ? "taken" : ""}`} data-card={id} data-from={origin}>
      <Card card={card} />
    </span>
  );
}
