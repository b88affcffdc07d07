// A table's lobby: invitation, seats, settings and the start button.
import { useState } from "preact/hooks";
import { useAction } from "../../api/hooks";
import { edition } from "../../platform/edition";
import { botLevel } from "../../storage/device";
import { Button } from "../../ui/button";
import { useTranslate } from "../../ui/i18n";
import { NameDialog } from "../profiles/name-form";
import { takeSeat } from "./join";
import { SeatList } from "./seat-list";
import { useSession } from "./session";
import { TableSettings } from "./settings";
import { Share } from "./share";

export function Lobby() {
  const t = useTranslate();
  const { code, table, info, localSeats, isHost, isSharedScreen, sendCommand } = useSession();
  const [isAdding, setIsAdding] = useState(false);
  const { run, busy } = useAction();
  const emptySeatCount = table.seats.filter((seat) => !seat).length;
  // A real-time game supports at most two players on one device.
  const deviceHasCapacity = localSeats.length > 0 && (!info.real_time || localSeats.length < 2);
  const canShareDevice =
    deviceHasCapacity && table.seats.some((occupant) => !occupant || occupant.bot);
  const showsInvite = (isHost || isSharedScreen) && !edition.ShareFallback;
  const startGame = () => sendCommand({ type: "start", bots: botLevel.value });
  return (
    <div class={showsInvite ? "lobby" : "lobby players-first"}>
      <section class="panel stack lobby-invite">
        <h2>{t("lobby-invite")}</h2>
        <Share path={`t/${code}`} code={code} />
      </section>
      <section class="panel stack">
        <h2>{t("players")}</h2>
        <SeatList />
        {canShareDevice && (
          <Button icon="plus" onClick={() => setIsAdding(true)}>
            {t("lobby-share-device")}
          </Button>
        )}
      </section>
      <section class="panel stack lobby-settings">
        <h2>{t("settings")}</h2>
        <TableSettings />
      </section>
      <div class="lobby-start">
        {isHost ? (
          <Button variant="go big" icon="play" inactive={busy} onClick={() => run(startGame)}>
            {t("lobby-start", { empty: emptySeatCount })}
          </Button>
        ) : (
          <p class="panel" role="status">
            {t("lobby-waiting", { name: table.seats[table.host]?.name ?? t("player-host") })}
          </p>
        )}
      </div>
      {isAdding && (
        <NameDialog
          title={t("lobby-share-device")}
          submitLabel={t("add")}
          takenNames={table.seats.flatMap((occupant) => occupant?.name ?? [])}
          onName={(name) => takeSeat(code, name)}
          onClose={() => setIsAdding(false)}
        />
      )}
    </div>
  );
}
