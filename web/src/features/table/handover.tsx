// Passing a shared device between players, who must not see each other's secret views.
import { useEffect, useRef, useState } from "preact/hooks";
import type { StateMessage } from "../../api/wire.generated";
import { Button } from "../../ui/button";
import { useFallbackFocus } from "../../ui/focus";
import { useTranslate } from "../../ui/i18n";
import { Avatar } from "../../ui/player";
import { listSeatStates, useSession } from "./session";

/** Select the view to render. A shared device shows a secret view only after a handover. */
export function useDeviceHolder(sharedState: StateMessage, isInterrupted: boolean) {
  const session = useSession();
  const [holder, setHolder] = useState<number | null>(null);
  const activeSeats = listSeatStates(session).filter(
    ({ seat, state }) => state.moves.length && !session.table.seats[seat]?.stand_in,
  );
  const next = activeSeats.find(({ seat }) => seat === holder) ?? activeSeats[0];
  const keepsDevice = !isInterrupted && next?.seat === holder;
  useEffect(() => {
    if (!keepsDevice) setHolder(null);
  }, [keepsDevice]);
  const uncover = () => setHolder(next?.seat ?? null);
  const view = {
    connection: session.sharedConnection,
    state: sharedState,
    coveredSeat: null,
    uncover,
  };
  if (sharedState.seat !== null || !next) return view;
  if (keepsDevice || !session.module.isSecret?.(next.state.view)) return { ...view, ...next };
  return { ...view, coveredSeat: next.seat };
}

export function HandoverScreen({ seat, onReady }: { seat: number; onReady: () => void }) {
  const info = useSession().table.seats[seat] ?? undefined;
  const t = useTranslate();
  const button = useRef<HTMLButtonElement>(null);
  useFallbackFocus(button);
  const name = info?.name ?? "";
  return (
    <section class="cover panel stack">
      <Avatar seat={seat} info={info} />
      <h2>{t("cover-pass", { name })}</h2>
      <p class="soft">{t("cover-no-peeking")}</p>
      <Button ref={button} guarded variant="primary big" onClick={onReady}>
        {t("cover-ready", { name })}
      </Button>
    </section>
  );
}
