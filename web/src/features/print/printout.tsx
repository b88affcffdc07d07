// Content that is printed instead of the screen.
import "./paper.css";
import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";

/**
 * While mounted, `children` are printed instead of the page; the latest `Printout` wins. A child
 * with the class `printed-page` starts a new page, and its `header` has a rule below it.
 */
export function Printout(props: { className?: string; children: ComponentChildren }) {
  const { className = "", children } = props;
  // The container is a sibling of the app's root, so that print styles can hide the whole app.
  const container = useMemo(() => document.createElement("div"), []);
  useLayoutEffect(() => {
    container.className = `printout paper ${className}`;
    document.body.append(container);
    return () => container.remove();
  }, [container, className]);
  return createPortal(children, container);
}
