// The shared button.
import type { ComponentChildren, Ref } from "preact";
import { Icon, type IconName } from "./icon";
import { useInputGuard } from "./input-guard";

export interface ButtonProps {
  onClick?: () => unknown;
  /** Classes from controls.css: primary, go, danger, plain, big. */
  variant?: string;
  icon?: IconName;
  /** The accessible name. It is required if the button has only an icon. */
  label?: string;
  /** Sets `aria-disabled`. Unlike `disabled`, it keeps focus if a rival's move deactivates it. */
  inactive?: boolean;
  /** Stay inactive until `useInputGuard` is ready. Set it if the button appears unexpectedly. */
  guarded?: boolean;
  submit?: boolean;
  ref?: Ref<HTMLButtonElement>;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { onClick, variant = "", icon, label, guarded = false, submit, ref, children } = props;
  const inactive = !useInputGuard(guarded) || props.inactive;
  return (
    <button
      ref={ref}
      type={submit ? "submit" : "button"}
      class={`button ${variant}`}
      aria-label={label}
      title={label}
      aria-disabled={inactive || undefined}
      onClick={(event) => (inactive ? event.preventDefault() : onClick?.())}
      // Ignore auto-repeat from a key that was pressed before this button appeared.
      onKeyDown={(event) =>
        guarded && event.repeat && event.key === "Enter" && event.preventDefault()
      }
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
