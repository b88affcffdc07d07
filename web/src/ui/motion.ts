// Animation hooks.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Animate each element in `area` that has `data-card="id"` from the previous position of that id. A
 * new element starts from the position of the id in its `data-from`, if any.
 */
export function useCardAnimation(area: RefObject<HTMLElement | null>, milliseconds = 280): void {
  const positions = useRef(new Map<string, [number, number]>());
  useLayoutEffect(() => {
    const previousPositions = positions.current;
    positions.current = new Map();
    if (!area.current?.offsetParent) return;
    for (const card of area.current.querySelectorAll<HTMLElement>("[data-card]")) {
      const { card: id = "", from = "" } = card.dataset;
      const [x, y] = getCentre(card);
      positions.current.set(id, [x, y]);
      const [oldX, oldY] = previousPositions.get(id) ?? previousPositions.get(from) ?? [x, y];
      if (Math.hypot(oldX - x, oldY - y) < 2 || prefersReducedMotion()) continue;
      const keyframes = { translate: [`${oldX - x}px ${oldY - y}px`, "0 0"] };
      card.animate(keyframes, { duration: milliseconds, easing: "ease-out" });
    }
  });
}

/** Uses layout offsets, which are unaffected by scrolling and running animations. */
function getCentre(card: HTMLElement): [number, number] {
  let [x, y] = [card.offsetWidth / 2, card.offsetHeight / 2];
  for (
    let element: Element | null = card;
    element instanceof HTMLElement;
    element = element.offsetParent
  ) {
    x += element.offsetLeft;
    y += element.offsetTop;
  }
  return [x, y];
}

/** Count the offsets in `seconds` that have elapsed since mount, or all of them if `finished`. */
export function useTimelineStep(seconds: readonly number[], finished = false): number {
  const [step, setStep] = useState(0);
  useEffect(() => {
    if (finished) return;
    const timers = seconds.map((delay, index) =>
      setTimeout(() => setStep(index + 1), delay * 1000),
    );
    return () => timers.forEach(clearTimeout);
  }, [finished]);
  return finished ? seconds.length : step;
}

/** The second tap of a double tap must not skip the animation that the first one started. */
const DOUBLE_TAP_MS = 400;

/**
 * Return whether an animation of `seconds` is playing; never under reduced motion. A click in
 * `main` skips it, and does not also activate the primary button, which would skip the next screen
 * too.
 */
export function useSkippableAnimation(seconds: number): boolean {
  const [enabled, setEnabled] = useState(() => seconds > 0 && !prefersReducedMotion());
  const isPlaying = enabled && seconds > 0;
  useLayoutEffect(() => {
    if (!isPlaying) return;
    const startedAt = performance.now();
    const skip = (event: MouseEvent) => {
      if (!(event.target instanceof Element) || !event.target.closest("main")) return;
      if (event.target.closest(".primary")) event.stopPropagation();
      if (performance.now() - startedAt > DOUBLE_TAP_MS) setEnabled(false);
    };
    const timer = setTimeout(() => setEnabled(false), seconds * 1000);
    addEventListener("click", skip, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("click", skip, true);
    };
  }, [isPlaying]);
  return isPlaying;
}
