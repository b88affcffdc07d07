// Fetches positions of the reviewed game, and renders them with the game's own table.
import { useLayoutEffect, useRef } from "preact/hooks";
import { request } from "../../../api/client";
import { useAsync } from "../../../api/hooks";
import type { Reopened } from "../../../api/wire.generated";
import { useTranslate } from "../../../ui/i18n";
import type { ReviewContext, Scene } from "../../contract";
import { createReplayScene, ReadOnlyTable } from "../../replay-scene";

const BAR_HEIGHT = 52;

type PositionQuery = { first?: readonly string[]; grade?: string; preview?: string };

export function fetchPosition(context: ReviewContext, line: number, query: PositionQuery = {}) {
  const { record, seat } = context;
  const first = [...(query.first ?? [])];
  return request("POST /api/positions", { body: { record, seat, line, ...query, first } });
}

/** Returns the position after `line` moves, or undefined while it loads. */
export const usePosition = (context: ReviewContext, line: number) =>
  useAsync(() => fetchPosition(context, line), [line, context.seat]).data;

export const buildReviewScene = ({ game, seat, names }: ReviewContext, position: Reopened): Scene =>
  createReplayScene({ ...position, game, seat }, names);

interface Props {
  context: ReviewContext;
  line: number;
  onOpen: () => void;
}

/** A thumbnail of the table, laid out at window size and scaled down. Clicking calls `onOpen`. */
export function Snapshot({ context, line, onOpen }: Props) {
  const t = useTranslate();
  const position = usePosition(context, line);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const updateScale = () => {
      const { style } = frame.current ?? {};
      style?.setProperty("--shape", String(innerWidth / (innerHeight - BAR_HEIGHT)));
      const width = frame.current?.clientWidth;
      if (width) style?.setProperty("--shrink", String(width / innerWidth));
    };
    updateScale();
    addEventListener("resize", updateScale);
    return () => removeEventListener("resize", updateScale);
  });
  return (
    <div ref={frame} class="review-snapshot">
      <div class="game-area" inert aria-hidden="true">
        {position && (
          <ReadOnlyTable module={context.module} scene={buildReviewScene(context, position)} />
        )}
      </div>
      <button type="button" aria-label={t("review-position")} onClick={onOpen} />
    </div>
  );
}
