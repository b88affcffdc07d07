// A row of game pieces that illustrates a sentence.
import "./strip.css";
import type { ComponentChildren } from "preact";

interface Props {
  label?: string;
  /** The text alternative. Omit it if adjacent text gives the same information. */
  description?: string;
  good?: boolean;
  children: ComponentChildren;
}

export function Strip({ label, description, good, children }: Props) {
  const ariaProps = description
    ? ({ role: "img", "aria-label": `${label}: ${description}` } as const)
    : { "aria-hidden": true };
  return (
    <div class={good ? "strip good" : "strip"} {...ariaProps}>
      {label && <b>{label}</b>}
      <div>{children}</div>
    </div>
  );
}
