// Shows each round's outcome until the viewer dismisses it, regardless of the other players.
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameModule, Scene } from "../../games/contract";
import { Button } from "../../ui/button";
import { useFallbackFocus } from "../../ui/focus";
import { useTranslate } from "../../ui/i18n";
import { prefersReducedMotion } from "../../ui/motion";

const DISPLAY_SECONDS = 12;
const BACKLOG_DISPLAY_SECONDS = 5;

export function findOutcomeIndexes(module: GameModule, events: readonly unknown[]): number[] {
  return [...events.keys()].filter((index) => module.outcomes?.isOutcome(index, events));
}

/**
 * Count the outcomes that this tab has dismissed. A reload keeps the count; a new tab starts at
 * `initialCount`.
 */
export function useViewedOutcomeCount(gameId: string, initialCount: number) {
  const key = `lemontable:1:seen:${gameId}`;
  const [viewedCount, setViewedCount] = useState(() => {
    try {
      return Number(sessionStorage.getItem(key) ?? initialCount);
    } catch {
      return initialCount;
    }
  });
  useEffect(() => {
    try {
      sessionStorage.setItem(key, String(viewedCount));
    } catch {
      // Without sessionStorage, a reload skips pending outcomes, which is harmless.
    }
  }, [key, viewedCount]);
  return [viewedCount, setViewedCount] as const;
}

interface Props {
  module: GameModule;
  scene: Scene;
  index: number;
  /** The number of outcomes queued after this one. */
  queuedCount: number;
  onAdvance: (count: number) => void;
}

export function OutcomeScreen({ module, scene, index, queuedCount, onAdvance }: Props) {
  const t = useTranslate();
  const button = useRef<HTMLButtonElement>(null);
  const mountedAt = useRef(Date.now());
  useFallbackFocus(button);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  useEffect(() => {
    if (scene.mode !== "screen") return;
    const animationSeconds = prefersReducedMotion() ? 0 : (module.outcomes?.animationSeconds ?? 0);
    const seconds = queuedCount ? BACKLOG_DISPLAY_SECONDS : animationSeconds + DISPLAY_SECONDS;
    const timer = setTimeout(() => onAdvance(1), mountedAt.current + seconds * 1000 - Date.now());
    return () => clearTimeout(timer);
  }, [queuedCount]);
  const Outcome = module.outcomes?.Outcome;
  return (
    <section class="outcome">
      {Outcome && <Outcome {...scene} index={index} />}
      <div class="outcome-buttons">
        <Button ref={button} guarded variant="primary big" onClick={() => onAdvance(1)}>
          {t("continue")}
        </Button>
        {queuedCount > 1 && (
          <Button guarded onClick={() => onAdvance(1 + queuedCount)}>
            {t("skip-to-now")}
          </Button>
        )}
      </div>
    </section>
  );
}
