// A table's menu, and the dialogs that it opens.
import { useState } from "preact/hooks";
import { toHref } from "#location";
import { request } from "../../api/client";
import type { Sums } from "../../api/wire.generated";
import { getSeatName } from "../../games/contract";
import { Button } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { Switch } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { lazy } from "../../ui/lazy";
import { LanguageSelect } from "../../ui/page";
import { playSound, soundOn } from "../../ui/sound";
import { LeaveDialog, leaveTable, TransferDialog } from "./leave-dialogs";
import { SeatList } from "./seat-list";
import { useSession } from "./session";
import { TableSettings } from "./settings";
import { Share } from "./share";

const WorksheetsDialog = lazy(() => import("../exercises/worksheets-dialog"), "WorksheetsDialog");

export function StopDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const { sendCommand } = useSession();
  const stopGame = () => sendCommand({ type: "stop" }).then(onClose);
  return (
    <Confirm
      action={t("stop-game")}
      text={t("stop-game-text")}
      onConfirm={stopGame}
      onClose={onClose}
    />
  );
}

function setSound(isOn: boolean): void {
  soundOn.set(isOn);
  playSound("good");
}

export function TableMenu({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const session = useSession();
  const { code, path, token, info, module, table, localSeats, isHost, sendCommand } = session;
  const [dialog, setDialog] = useState<"invite" | "move" | "leave" | "stop" | "worksheets">();
  const inGame = table.phase !== "lobby";

  if (dialog === "invite") {
    return (
      <Dialog key={dialog} title={t("lobby-invite")} onClose={onClose}>
        <Share path={path} code={code} />
      </Dialog>
    );
  }
  if (dialog === "move") return <TransferDialog onClose={onClose} />;
  if (dialog === "leave") return <LeaveDialog onClose={onClose} />;
  if (dialog === "stop") return <StopDialog onClose={onClose} />;
  if (dialog === "worksheets") {
    const heading = t(`${info.name}-name`);
    const fetchWorksheets = (sums: Sums | null) =>
      request("POST /api/tables/{code}/worksheets", { code, token, body: { sums } });
    return <WorksheetsDialog {...{ fetchWorksheets, heading, onClose }} />;
  }
  const { hosted } = table.policy;
  const departedSeats = localSeats.filter((seat) => table.seats[seat]?.left);
  const leave = () =>
    localSeats.length > 1 ? setDialog("leave") : leaveTable(session, localSeats);
  return (
    <Dialog title={hosted ? t("table-title", { code }) : t("menu")} onClose={onClose}>
      <LanguageSelect />
      <Switch label={t("sound")} value={soundOn.value} onChange={setSound} />
      {inGame && module.Preferences && <module.Preferences />}
      {inGame && hosted && <TableSettings />}
      {inGame && <SeatList />}
      {table.spectators > 0 && <p class="soft">{t("spectators", { count: table.spectators })}</p>}
      {hosted && (
        <>
          <Button icon="people" onClick={() => setDialog("invite")}>
            {t("lobby-invite")}
          </Button>
          <a class="button" href={toHref(`t/${code}/screen`)} target="_blank" rel="noopener">
            <Icon name="screen" />
            {t("menu-screen")}
          </a>
        </>
      )}
      {isHost && info.has_sums && table.phase === "over" && (
        <Button onClick={() => setDialog("worksheets")}>{t("sums-worksheets")}</Button>
      )}
      {localSeats.length > 0 && (
        <Button icon="phone" onClick={() => setDialog("move")}>
          {t("menu-move")}
        </Button>
      )}
      {isHost && table.can_stop && (
        <Button variant="danger" onClick={() => setDialog("stop")}>
          {t("stop-game")}
        </Button>
      )}
      {departedSeats.map((seat) => (
        <Button key={seat} onClick={() => sendCommand({ type: "return" }, seat).then(onClose)}>
          {t("menu-return", { name: getSeatName(table, seat) })}
        </Button>
      ))}
      {localSeats.length > 0 && hosted && (
        <Button variant="danger" onClick={leave}>
          {t(table.phase === "playing" ? "menu-leave-game" : "menu-leave")}
        </Button>
      )}
    </Dialog>
  );
}
