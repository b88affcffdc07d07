// The other players, grouped by side, with their finished piles, held pile and status.

import { useTranslate } from "../../ui/i18n";
import { getSeatColour, PlayerTag } from "../../ui/player";
import { range } from "../../ui/range";
import { getSeatName } from "../contract";
import { Card, Snowflake } from "./card";
import type { CardLayout } from "./card-layout";
import { Handicaps } from "./icons";
import type { RaceScene } from "./position";
import { AnimatedCard } from "./slot-button";

export function Rivals({ scene, layout }: { scene: RaceScene; layout: CardLayout }) {
  const t = useTranslate();
  const { view, seat, seats } = scene;
  const ownSide = view.racers[seat ?? -1]?.side;
  const otherRacers = [...view.racers.entries()].filter(([racerSeat]) => racerSeat !== seat);
  const sides = view.sides.flatMap((piles, side) => {
    const racers = otherRacers.filter(([, racer]) => racer.side === side);
    return racers.length ? [{ piles, side, racers }] : [];
  });
  const narrowColumnCount = sides.length > 3 ? Math.ceil(sides.length / 2) : sides.length;
  return (
    <ul
      class="plain-list race-rivals"
      aria-label={t("players")}
      style={{ "--narrow": narrowColumnCount, "--wide": sides.length }}
    >
      {sides.map(({ piles, side, racers }) => {
        const { frozen, exposed, said_uno } = racers[0]?.[1] ?? {};
        const finishedCount = piles.filter(Boolean).length;
        const progress = [
          t("race-progress", { done: finishedCount, count: piles.length }),
          ...racers.flatMap(([racerSeat, { holding }]) =>
            holding
              ? [t("race-holds", { name: getSeatName(scene, racerSeat), pile: holding })]
              : [],
          ),
        ];
        return (
          <li key={side} class={`race-rival ${frozen ? "frozen" : exposed ? "exposed" : ""}`}>
            <div class="race-names">
              {racers.map(([racerSeat]) => {
                const takenCard = layout.lastTakenBySeat.get(racerSeat);
                return (
                  <span key={racerSeat} class="race-name" data-card={`seat-${racerSeat}`}>
                    <PlayerTag seat={racerSeat} info={seats[racerSeat]} />
                    <Handicaps options={scene.options} seat={racerSeat} />
                    {takenCard && <AnimatedCard instance={takenCard} taken />}
                  </span>
                );
              })}
              {frozen ? (
                <b class="race-flag">
                  <Snowflake />
                  <span>{t("race-frozen")}</span>
                </b>
              ) : (
                said_uno && <b class="race-flag">{t("race-uno")}</b>
              )}
            </div>
            {side === ownSide ? (
              <span class="soft">{t("race-partner")}</span>
            ) : (
              <div class="race-progress" role="img" aria-label={progress.join(" ")}>
                {piles.map((cards, index) => {
                  const [holder, racer] =
                    racers.find(([, racer]) => racer.holding === index + 1) ?? [];
                  return holder === undefined ? (
                    <span key={index} class={cards ? "done" : undefined}>
                      <Card card={cards?.[0]} small />
                    </span>
                  ) : (
                    <span key={index} class="held" style={{ background: getSeatColour(holder) }}>
                      {range(racer?.cards ?? 0).map((pipIndex) => (
                        <i key={pipIndex} />
                      ))}
                    </span>
                  );
                })}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
