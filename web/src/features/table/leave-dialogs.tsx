// Dialogs for leaving a table or transferring to another device, for one local seat or all.
import { useState } from "preact/hooks";
import { removeToken } from "../../storage/device";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useTranslate } from "../../ui/i18n";
import { navigate } from "../../ui/router";
import { type TableSession, useSession } from "./session";
import { Share } from "./share";

const getTokens = ({ seatConnections }: TableSession, seats: readonly number[]) =>
  seats.flatMap((seat) => seatConnections.get(seat)?.token ?? []);

/** Return false, and keep every token, if a `leave` command fails. */
export async function leaveTable(session: TableSession, seats: number[]): Promise<boolean> {
  const { roomCode, table, localSeats, sendCommand } = session;
  const tokens = getTokens(session, seats);
  const results = await Promise.all(seats.map((seat) => sendCommand({ type: "leave" }, seat)));
  if (!results.every(Boolean)) return false;
  if (seats.length === localSeats.length) navigate("");
  // Keep the tokens once a game has started, so that the player can return.
  if (table.phase === "lobby") for (const token of tokens) removeToken(roomCode, token);
  return true;
}

export function LeaveDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const session = useSession();
  const leave = async (seats: number[]) => (await leaveTable(session, seats)) && onClose();
  return <SeatsDialog title={t("menu-leave-who")} onSelect={leave} onClose={onClose} />;
}

export function TransferDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const session = useSession();
  const { roomCode, path, table, localSeats } = session;
  const [seats, setSeats] = useState(localSeats.length > 1 ? null : localSeats);
  if (!seats)
    return <SeatsDialog title={t("menu-move-who")} onSelect={setSeats} onClose={onClose} />;
  const tokens = getTokens(session, seats);
  const forgetSeats = () => {
    for (const token of tokens) removeToken(roomCode, token);
    onClose();
  };
  return (
    <Dialog title={t("menu-move")} onClose={onClose}>
      <p>{t("menu-move-text")}</p>
      <Share path={`${path}#${tokens.map((token) => `seat=${token}`).join("&")}`} />
      {seats.length < localSeats.length && (
        <Button guarded variant="primary" onClick={forgetSeats}>
          {t("menu-moved", { name: table.seats[seats[0] ?? 0]?.name ?? "" })}
        </Button>
      )}
    </Dialog>
  );
}

function SeatsDialog(props: { title: string; onSelect(seats: number[]): void; onClose(): void }) {
  const t = useTranslate();
  const { table, localSeats } = useSession();
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      {localSeats.map((seat) => (
        <Button key={seat} guarded onClick={() => props.onSelect([seat])}>
          {table.seats[seat]?.name}
        </Button>
      ))}
      <Button guarded onClick={() => props.onSelect(localSeats)}>
        {t("menu-everyone")}
      </Button>
    </Dialog>
  );
}
