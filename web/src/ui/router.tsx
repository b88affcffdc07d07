// Client-side navigation over the History API.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { getCurrentUrl, toHref } from "#location";
import { Icon, type IconName } from "./icon";
import { useInputGuard } from "./input-guard";

export const getPathSegments = () =>
  getCurrentUrl()
    .replace(/[?#].*/, "")
    .split("/")
    .filter(Boolean);

export function getQueryParams(): URLSearchParams {
  // Subscribe the caller. `pathSegments` is replaced on every navigation.
  void pathSegments.value;
  return new URLSearchParams(getCurrentUrl().match(/\?[^#]*/)?.[0]);
}

export const getFragment = () => getCurrentUrl().replace(/[^#]*#?/, "");

export const clearFragment = () =>
  history.replaceState(null, "", toHref(getPathSegments().join("/")));

/** The current path, relative to the base URL. */
export const pathSegments = signal(getPathSegments());

addEventListener("popstate", () => {
  pathSegments.value = getPathSegments();
});

export function navigate(url: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", toHref(url));
  pathSegments.value = getPathSegments();
  scrollTo(0, 0);
}

interface Props {
  to: string;
  class?: string;
  icon?: IconName;
  label?: string;
  guarded?: boolean;
  children?: ComponentChildren;
}

export function Link({ to, class: className, icon, label, guarded = false, children }: Props) {
  const isEnabled = useInputGuard(guarded);
  const handleClick = (event: MouseEvent) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    if (isEnabled) navigate(to);
  };
  return (
    <a
      href={toHref(to)}
      class={className}
      aria-label={label}
      aria-disabled={!isEnabled || undefined}
      onClick={handleClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
