// A position of the reviewed game in which the player can move.
import { useRef, useState } from "preact/hooks";
import { toRequestError } from "../../api/errors";
import type { Reopened } from "../../api/wire.generated";
import type { ReviewContext } from "../../games/contract";
import { buildReviewScene } from "../../games/shared/review/position";
import { useTranslate } from "../../ui/i18n";
import { showToast } from "../../ui/toast";

interface Props {
  context: ReviewContext;
  position: Reopened;
  /** Resolves to the function that applies the reply, so that it renders as `move` stops pending. */
  sendMove: (move: string) => Promise<() => void>;
  preview?: (move: string) => Promise<unknown>;
}

/** As in a real race, moves are rendered optimistically and sent in order. */
export function RetryTable({ context, position, sendMove, preview }: Props) {
  const t = useTranslate();
  const [pending, setPending] = useState<{ move: string }[]>([]);
  const queue = useRef(Promise.resolve());
  const play = async (move: string) => {
    setPending((previous) => [...previous, { move }]);
    queue.current = queue.current.then(async () => {
      const applyReply = await sendMove(move).catch((error) =>
        showToast(t.error(toRequestError(error))),
      );
      applyReply?.();
      setPending((previous) => previous.slice(1));
    });
    await queue.current;
    return null;
  };
  const scene = { ...buildReviewScene(context, position), mode: "play" as const };
  const controls = { moves: position.moves, pending, play, preview: preview ?? null };
  return <context.module.Table {...scene} {...controls} />;
}
