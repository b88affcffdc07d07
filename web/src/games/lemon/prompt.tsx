// The row between the middle and the hand: the player's name, an instruction, and the call buttons.

import { Button } from "../../ui/button";
import { useTranslate } from "../../ui/i18n";
import { PlayerTag } from "../../ui/player";
import { CallButton, CatchButton } from "./call-buttons";
import { formatCard } from "./cards";
import { Handicaps, Snail } from "./icons";
import { needsToTake, type Position, type RaceProps } from "./position";
import type { Controls } from "./slot-button";

interface Props {
  race: RaceProps;
  seat: number;
  position: Position;
  controls: Controls;
  /** The seconds until a slowed seat may swap. */
  waitSeconds: number;
  /** The card that a rival took just before this player tapped it. */
  missedCard?: string;
}

export function Prompt({ race, seat, position, controls, waitSeconds, missedCard }: Props) {
  const t = useTranslate();
  const { view, moves, options, half } = race;
  return (
    <div class="race-prompt">
      <span class="race-self">
        {half && <PlayerTag seat={seat} info={race.seats[seat]} />}
        <Handicaps options={options} seat={seat} />
      </span>
      {waitSeconds > 0 && !view.racers[seat]?.frozen && !moves.includes("call") ? (
        <p class="race-waiting" style={{ "--left": waitSeconds / Number(options.wait) }}>
          <Snail />
          {t("race-hint-wait", { seconds: waitSeconds })}
        </p>
      ) : (
        <p>
          {missedCard
            ? t("race-missed", { card: formatCard(missedCard, t) })
            : t(getHintId(race, position))}
        </p>
      )}
      {options.teams === true && (
        <Button inactive={!controls.canPlay("rest")} onClick={() => controls.sendMove("rest")}>
          {t("race-rest")}
        </Button>
      )}
      {moves.includes("uno") && (
        <CallButton move="uno" controls={controls}>
          {t("race-uno")}
        </CallButton>
      )}
      <CatchButton race={race} controls={controls} />
    </div>
  );
}

function getHintId({ moves, view, seat, options }: RaceProps, position: Position): string {
  if (view.racers[seat ?? -1]?.frozen) return "race-hint-frozen";
  if (moves.includes("call")) return "race-hint-call";
  const hasStarted = view.racers.some(({ holding }) => holding);
  if (!moves.length) return options.teams && hasStarted ? "race-hint-partner" : "race-hint-ready";
  if (!position.holding) return "race-hint-look";
  return needsToTake(position) ? "race-hint-take" : "race-hint-drop";
}
