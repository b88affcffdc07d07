// The list of a table's seats, with the host's actions for each.
import { useState } from "preact/hooks";
import type { Command } from "../../api/table-connection";
import type { SeatInfo } from "../../api/wire.generated";
import { botLevel } from "../../storage/device";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Choice } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { PlayerTag } from "../../ui/player";
import { NameDialog } from "../profiles/name-form";
import { useSession } from "./session";

export function SeatList() {
  const t = useTranslate();
  const { table, localSeats, isHost, module, sendCommand } = useSession();
  const [selectedSeat, setSelectedSeat] = useState(-1);
  const selectedInfo = table.seats[selectedSeat];
  const rows = table.seats.map((info, seat) => {
    const team = module.getTeam?.(seat, table.options);
    const isLocal = localSeats.includes(seat);
    const addBot = () => sendCommand({ type: "seat-bot", seat, level: botLevel.value });
    return (
      <li key={seat} class={info ? "seat-row" : "seat-row empty"}>
        {info && <PlayerTag seat={seat} info={info} you={isLocal && localSeats.length === 1} />}
        {!info && <span class="soft">{t("seat-empty")}</span>}
        <span class="seat-notes">
          {team && <span class="badge bright">{t("team", { team })}</span>}
          {info && seat === table.host && table.policy.hosted && (
            <span class="badge">{t("player-host")}</span>
          )}
          {info && <SeatBadge info={info} isShared={isLocal && localSeats.length > 1} />}
        </span>
        {isHost && info && (
          <Button
            variant="plain"
            icon="more"
            label={t("seat-manage", { name: info.name })}
            onClick={() => setSelectedSeat(seat)}
          />
        )}
        {isHost && !info && (
          <Button icon="bot" onClick={addBot}>
            {t("seat-add-bot")}
          </Button>
        )}
      </li>
    );
  });
  return (
    <>
      <ul class="plain-list seat-list">{rows}</ul>
      {selectedInfo && (
        <SeatDialog seat={selectedSeat} info={selectedInfo} onClose={() => setSelectedSeat(-1)} />
      )}
    </>
  );
}

function SeatBadge({ info, isShared }: { info: SeatInfo; isShared: boolean }) {
  const t = useTranslate();
  if (info.bot) return <span class="badge">{t(`bot-${info.bot}`)}</span>;
  if (info.stand_in) return <span class="badge">{t("player-stood-in")}</span>;
  if (isShared) return <span class="badge">{t("player-here")}</span>;
  if (info.attention === "table") return null;
  return <span class="badge">{t(`player-${info.attention ?? "offline"}`)}</span>;
}

function SeatDialog({ seat, info, onClose }: { seat: number; info: SeatInfo; onClose(): void }) {
  const { table, info: game, sendCommand } = useSession();
  const t = useTranslate();
  const [isRenaming, setIsRenaming] = useState(false);
  const inLobby = table.phase === "lobby";
  const nextSeat = (seat + 1) % table.seats.length;
  const submit = (command: Command) => sendCommand(command).then(onClose);
  if (isRenaming) {
    return (
      <NameDialog
        title={t("seat-rename")}
        submitLabel={t("save")}
        initialName={info.name}
        onName={(name) => sendCommand({ type: "rename", seat, name })}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={info.name} onClose={onClose}>
      {info.bot && (
        <Choice
          label={t("bot-level")}
          value={info.bot}
          values={game.bot_levels}
          text={(level) => t(`bot-${level}`)}
          onChange={(level) => sendCommand({ type: "seat-bot", seat, level })}
        />
      )}
      <Button onClick={() => setIsRenaming(true)}>{t("seat-rename")}</Button>
      {inLobby && table.seats.length > 1 && (
        <Button onClick={() => submit({ type: "swap", seat, other: nextSeat })}>
          {t("seat-move")}
        </Button>
      )}
      {!inLobby && !info.bot && !info.stand_in && (
        <Button icon="bot" onClick={() => submit({ type: "stand-in", seat })}>
          {t("seat-stand-in")}
        </Button>
      )}
      {seat !== table.host && (inLobby || !info.bot) && (
        <Button variant="danger" onClick={() => submit({ type: "remove", seat })}>
          {t(inLobby ? "seat-remove" : "seat-replace")}
        </Button>
      )}
    </Dialog>
  );
}
