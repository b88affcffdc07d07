// The page for a device without a seat: take a free seat, claim an occupied one, or watch.
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { request } from "../../api/client";
import { useAction } from "../../api/hooks";
import { findGameInfo } from "../../api/server-info";
import type { TableSummary } from "../../api/wire.generated";
import { GameBox } from "../../games/game-box";
import { saveSeat } from "../../storage/children";
import { saveToken } from "../../storage/device";
import { Button } from "../../ui/button";
import { useTranslate } from "../../ui/i18n";
import { ErrorText, Page } from "../../ui/page";
import { PlayerTag } from "../../ui/player";
import { NameDialog, NameForm } from "../profiles/name-form";

/** The code of the last table whose host denied this device's claim. */
export const deniedTableCode = signal<string | null>(null);

export async function takeSeat(code: string, name: string): Promise<void> {
  const { token } = await request("POST /api/tables/{code}/seats", { code, body: { name } });
  saveSeat(code, token, name);
}

export function Join({ summary, onWatch }: { summary: TableSummary; onWatch: () => void }) {
  const t = useTranslate();
  const { code, game, table } = summary;
  const info = findGameInfo(game);
  const [botSeat, setBotSeat] = useState<number | null>(null);
  const { run, error } = useAction();
  const inLobby = table.phase === "lobby";
  const hasFreeSeat = inLobby && table.seats.some((seat) => !seat || seat.bot);
  const claimableSeats = table.seats.flatMap((occupant, seat) =>
    occupant && !occupant.online && !(inLobby && occupant.bot) ? [{ seat, occupant }] : [],
  );

  const claimSeat = async (seat: number, name?: string) => {
    deniedTableCode.value = null;
    const body = { seat, name };
    saveToken(code, (await request("POST /api/tables/{code}/claims", { code, body })).token);
  };
  return (
    <Page title={t("table-title", { code })} layout="wide">
      <div class="game-page">
        <div class="box">{info && <GameBox info={info} />}</div>
        <div class="stack">
          {deniedTableCode.value === code && (
            <p class="problem" role="alert">
              {t("claim-denied")}
            </p>
          )}
          <div class="panel stack">
            {hasFreeSeat ? (
              <NameForm submitLabel={t("join")} isOwnName onName={(name) => takeSeat(code, name)} />
            ) : (
              <h2>{t(inLobby ? "refused-table-full" : "refused-already-started")}</h2>
            )}
            <Button icon="eye" onClick={onWatch}>
              {t("watch")}
            </Button>
          </div>
          {claimableSeats.length > 0 && (
            <div class="panel stack">
              <p>{t("claim-intro")}</p>
              {claimableSeats.map(({ seat, occupant }) => (
                <div key={seat} class="seat-row">
                  <PlayerTag seat={seat} info={occupant} />
                  <Button
                    guarded
                    onClick={() => (occupant.bot ? setBotSeat(seat) : run(() => claimSeat(seat)))}
                  >
                    {t(occupant.bot ? "claim-bot" : "claim-mine")}
                  </Button>
                </div>
              ))}
              <ErrorText error={error} />
            </div>
          )}
        </div>
      </div>
      {botSeat !== null && (
        <NameDialog
          title={t("claim-bot")}
          submitLabel={t("claim-ask")}
          isOwnName
          onName={(name) => claimSeat(botSeat, name)}
          onClose={() => setBotSeat(null)}
        />
      )}
    </Page>
  );
}
