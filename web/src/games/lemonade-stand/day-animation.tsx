// The animation that precedes a day's report, with the viewer's stand and the rivals' stands.

import "./day-animation.css";
import { useEffect } from "preact/hooks";
import { useTranslate } from "../../ui/i18n";
import { Avatar } from "../../ui/player";
import { playSound } from "../../ui/sound";
import { getSeatName } from "../contract";
import { formatTemperature } from "./amounts";
import { CardPicture } from "./cards";
import { Picture } from "./pictures";
import { findDollarCard, type StandScene } from "./scene";
import { Street } from "./street";
import type { Day } from "./types.generated";

/** With more rivals than this, a player sees only their own stand. */
const MAX_RIVAL_STANDS = 4;

export function DayAnimation({ scene, day }: { scene: StandScene; day: Day }) {
  const t = useTranslate();
  const { sky } = day.weather;
  useEffect(() => playSound(sky === "rain" ? "rain" : sky === "cloudy" ? "wind" : "birds"), []);
  const stands = day.sales.map((sales, seat) => ({ sales, seat }));
  const ownStand = stands[scene.seat ?? (stands.length > 1 ? -1 : 0)];
  const rivalStands =
    ownStand && stands.length > MAX_RIVAL_STANDS + 1
      ? []
      : stands.filter((stand) => stand !== ownStand);
  const playedCards = stands.flatMap(({ sales, seat }) =>
    sales.dollars.map((number) => ({ seat, card: findDollarCard(scene.pack, number) })),
  );
  return (
    <div class={`ls-show ${ownStand ? "ls-with-own" : ""}`}>
      <h2>
        {t("stand-day", { day: day.number })}
        <Picture name={sky} />
        {t(`stand-sky-${sky}`)}, {formatTemperature(day.weather, t)}
      </h2>
      {ownStand && <Street audible {...{ scene, day }} {...ownStand} />}
      {rivalStands.length > 0 && (
        <div class="ls-rivals" data-count={rivalStands.length}>
          {rivalStands.map((stand) => (
            <Street
              key={stand.seat}
              audible={!ownStand && !stand.seat}
              {...{ scene, day }}
              {...stand}
            />
          ))}
        </div>
      )}
      {playedCards.length > 0 && (
        <ul class="plain-list ls-in-play" aria-label={t("stand-played-dollars")}>
          {playedCards.map(
            ({ seat, card }, index) =>
              card && (
                <li key={index}>
                  <Avatar seat={seat} info={scene.seats[seat]} />
                  <span class="unseen">{getSeatName(scene, seat)}: </span>
                  <CardPicture card={card} />
                  <b>{t.card(card.name)}</b>
                </li>
              ),
          )}
        </ul>
      )}
    </div>
  );
}
