import { Button } from "../../ui/button";
import { useTranslate } from "../../ui/i18n";
import { PlayerTag } from "../../ui/player";
import type { GameModule, TableProps } from "../contract";
import type { GameEvent, HighCardView } from "./types.generated";

function Table({ view, seats, moves, pending, play }: TableProps<HighCardView, GameEvent, null>) {
  const t = useTranslate();
  return (
    <div class="panel stack">
      {[...view.cards.entries()].map(([seat, card]) => (
        <p key={seat}>
          <PlayerTag seat={seat} info={seats[seat]} /> <b>{card ?? "?"}</b>
        </p>
      ))}
      {moves.map((move) => (
        <Button
          key={move}
          variant="primary"
          inactive={pending.length > 0}
          onClick={() => play(move)}
        >
          {t(`high-card-${move}`)}
        </Button>
      ))}
    </div>
  );
}

export const game: GameModule<HighCardView, GameEvent, null> = {
  Table,
  Rules: () => <p>{useTranslate()("high-card-rules")}</p>,
  describeEvent: ({ type, seat }, { seats }, t) =>
    type === "choice-sealed" ? t("high-card-sealed", { name: seats[seat]?.name ?? "" }) : null,
  formatScore: String,
  isSecret: () => true,
};
