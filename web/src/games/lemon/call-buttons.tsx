// The buttons for the winning call, Uno and catching. They cause no layout shift.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { getServerTime, useSecondsUntil } from "../../api/server-clock";
import { findGameInfo } from "../../api/server-info";
import { useTranslate } from "../../ui/i18n";
import { getSeatName } from "../contract";
import { Finger } from "./icons";
import { CALL_KEYS } from "./keys";
import type { RaceProps } from "./position";
import { type Controls, ShortcutLabel } from "./slot-button";
import { createTapHandlers } from "./tap";

interface CallButtonProps {
  move: string;
  controls: Controls;
  disabled?: boolean;
  children: ComponentChildren;
}

export function CallButton({ move, controls, disabled, children }: CallButtonProps) {
  const isDisabled = disabled || controls.isPending(move);
  const verb = move.split(" ")[0] as keyof typeof CALL_KEYS;
  const key = controls.shortcutsEnabled ? CALL_KEYS[verb] : undefined;
  return (
    <button
      type="button"
      class={`button race-shout ${verb} ${controls.suggestedMove === move ? "pointed-at" : ""}`}
      data-move={move}
      aria-keyshortcuts={key}
      aria-disabled={isDisabled}
      {...createTapHandlers(() => isDisabled || controls.sendMove(move))}
    >
      {children}
      <ShortcutLabel name={key} />
      {controls.suggestedMove === move && <Finger />}
    </button>
  );
}

/** Targets the rival who has been catchable the longest. */
export function CatchButton({ race, controls }: { race: RaceProps; controls: Controls }) {
  const t = useTranslate();
  // The grace period started before this device received the view, so this wait is never too short.
  const gracePeriod = findGameInfo(race.game)?.graces.catch ?? 0;
  const catchableAt = useMemo(() => new Map<number, number>(), []);
  for (const [seat, { exposed }] of race.view.racers.entries()) {
    if (!exposed) catchableAt.delete(seat);
    else if (!catchableAt.has(seat)) catchableAt.set(seat, getServerTime() + gracePeriod);
  }
  const [seat, catchableTime] =
    [...catchableAt].find(([rivalSeat]) => race.moves.includes(`catch ${rivalSeat}`)) ?? [];
  const seconds = useSecondsUntil(catchableTime ?? null);
  if (seat === undefined) return null;
  const move = `catch ${seat}`;
  return (
    <CallButton key={seat} move={move} controls={controls} disabled={!!seconds}>
      <span>{t("race-catch", { name: getSeatName(race, seat) })}</span>
      {!!seconds && <span class="race-wait">{t("seconds", { seconds })}</span>}
    </CallButton>
  );
}
