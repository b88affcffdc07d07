// A live region that announces new game events to screen readers.
import { useEffect, useRef, useState } from "preact/hooks";
import { type GameModule, isStopped, type Scene } from "../../games/contract";
import { useTranslate } from "../../ui/i18n";

const MAX_LINES = 8;

export function Announcer({ module, scene }: { module: GameModule; scene: Scene }) {
  const t = useTranslate();
  const announcedCount = useRef(scene.events.length);
  const [lines, setLines] = useState<{ index: number; text: string }[]>([]);
  useEffect(() => {
    const firstIndex = Math.max(announcedCount.current, scene.events.length - 2 * MAX_LINES);
    const newLines = scene.events.slice(firstIndex).flatMap((event, offset) => {
      const text = isStopped(event) ? t("result-stopped") : module.describeEvent(event, scene, t);
      return text ? [{ index: firstIndex + offset, text }] : [];
    });
    announcedCount.current = scene.events.length;
    setLines((previous) =>
      [...previous.filter(({ index }) => index < firstIndex), ...newLines].slice(-MAX_LINES),
    );
  }, [scene.events.length]);
  return (
    <div class="unseen" role="log" aria-label={t("what-happened")}>
      {lines.map(({ index, text }) => (
        <p key={index}>{text}</p>
      ))}
    </div>
  );
}
