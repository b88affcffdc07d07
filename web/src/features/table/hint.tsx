// The hint button and its dialog.
import { type ComponentChildren, createPortal } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TableConnection } from "../../api/table-connection";
import type { Hint } from "../../api/wire.generated";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useTranslate } from "../../ui/i18n";
import { Strip } from "../../ui/strip";
import { Tip } from "../../ui/tip";
import { showToast } from "../../ui/toast";

/** The id of the top-bar element that holds the button, since the game fills the area below. */
export const HINT_SLOT_ID = "hint-slot";

interface Props {
  connection: TableConnection;
  moves: readonly string[];
  play: (move: string) => unknown;
  renderMove?: (move: string) => ComponentChildren;
}

export function HintButton({ connection, moves, play, renderMove }: Props) {
  const t = useTranslate();
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const [isOpen, setIsOpen] = useState(false);
  const [hint, setHint] = useState<Hint | null>(null);
  const isPending = useRef(false);
  useEffect(() => setSlot(document.getElementById(HINT_SLOT_ID)), []);
  // A turn timeout, or a rival's move in a race, can make the hinted move illegal.
  const isStale = hint ? !moves.includes(hint.move) : moves.length === 0;
  useEffect(() => {
    if (isStale) setIsOpen(false);
  }, [isStale, hint]);

  const requestHint = async () => {
    setHint(null);
    setIsOpen(true);
    if (isPending.current) return;
    isPending.current = true;
    const reply = await connection.sendQuery({ type: "hint" });
    isPending.current = false;
    if (reply?.type === "hint") return setHint(reply.hint);
    setIsOpen(false);
    showToast(reply?.type === "refused" ? t.error(reply) : t("refused-unreachable"));
  };
  const playHint = ({ move }: Hint) => {
    setIsOpen(false);
    play(move);
  };
  const button = (
    <Button
      variant="plain"
      icon="bulb"
      label={t("hint")}
      inactive={!moves.length}
      onClick={requestHint}
    />
  );
  return (
    <>
      {slot && createPortal(button, slot)}
      {isOpen && (
        <Dialog title={t("hint")} onClose={() => setIsOpen(false)}>
          <Tip>{hint ? t.phrase(hint.advice) : t("hint-thinking")}</Tip>
          {hint && (
            <>
              {renderMove && <Strip>{renderMove(hint.move)}</Strip>}
              <p>{t.phrase(hint.reason)}</p>
              <Button variant="primary big" onClick={() => playHint(hint)}>
                {t("hint-play")}
              </Button>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
