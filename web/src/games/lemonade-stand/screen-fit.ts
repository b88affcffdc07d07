// Scales content down until it fits a shared screen, which cannot be scrolled.

import { useLayoutEffect, useRef } from "preact/hooks";

const MIN_SCALE = 0.5;
const SCALE_STEP = 0.04;

export function useScreenFit(enabled: boolean) {
  const containerRef = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!enabled) return;
    const updateScale = () => {
      for (let scale = 1; scale >= MIN_SCALE; scale -= SCALE_STEP) {
        containerRef.current?.style.setProperty("--fit", String(scale));
        if (document.documentElement.scrollHeight <= innerHeight) break;
      }
    };
    updateScale();
    // The table is hidden during an outcome and reappears without a render, so observe its size.
    const observer = new ResizeObserver(() => requestAnimationFrame(updateScale));
    if (containerRef.current?.parentElement) observer.observe(containerRef.current.parentElement);
    return () => observer.disconnect();
  });
  return containerRef;
}
