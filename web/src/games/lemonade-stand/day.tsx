// A day's outcome: the animation, and then a report with the weather cards and the receipts.

import "./day.css";
import "./day-on-screen.css";
import { useEffect, useState } from "preact/hooks";
import { useTranslate } from "../../ui/i18n";
import { useSkippableAnimation } from "../../ui/motion";
import { getSeatColour, PlayerTag } from "../../ui/player";
import { playSound } from "../../ui/sound";
import { Tip } from "../../ui/tip";
import { formatWeather, getProfit } from "./amounts";
import { Profit } from "./cards";
import { DayAnimation } from "./day-animation";
import { describeEvent } from "./descriptions";
import { Picture } from "./pictures";
import { DollarName, Receipt } from "./receipt";
import { END_OF_DAY_PICTURES, findWeatherCard, getEndOfDayEvents, type StandScene } from "./scene";
import { useScreenFit } from "./screen-fit";
import { getGridStyle } from "./stands";
import { getMood, Street } from "./street";
import type { Day } from "./types.generated";
import { getDaySeconds } from "./visits";
import { WeatherFace } from "./weather";

export function Outcome({ index, ...scene }: StandScene & { index: number }) {
  const t = useTranslate();
  const event = scene.events[index];
  const day = event?.type === "day-played" ? event.day : null;
  const isSharedScreen = scene.mode === "screen";
  // Replays skip the animation, as does a shared screen that has fallen behind the game.
  const isBehind = isSharedScreen && scene.view.ledger.length > (day?.number ?? 0);
  const isAnimating = useSkippableAnimation(
    day && !isBehind && scene.mode !== "replay" ? getDaySeconds(day.sales) : 0,
  );
  useEffect(() => {
    const ownSales = day?.sales[scene.seat ?? -1];
    if (!isAnimating) playSound(ownSales && getProfit(ownSales) < 0 ? "oops" : "till");
  }, [isAnimating]);
  const containerRef = useScreenFit(isSharedScreen);
  if (!day) return null;
  const Content = isAnimating ? DayAnimation : DayReport;
  const tipId = `stand-tip-outcome-${day.number}`;
  return (
    <div ref={containerRef} class="ls ls-outcome">
      {!isAnimating && scene.guided && t.has(tipId) && <Tip>{t(tipId)}</Tip>}
      <Content scene={scene} day={day} />
    </div>
  );
}

export function DayReport({ scene, day }: { scene: StandScene; day: Day }) {
  const t = useTranslate();
  const { pack, view, seats } = scene;
  const [clickedSeat, setClickedSeat] = useState<number | null>(null);
  const selectedSeat = clickedSeat ?? scene.seat ?? 0;
  const selectedSales = day.sales[selectedSeat];
  // A shared screen has no input, so it shows every receipt, on one line each if there are many.
  const showsAllStands = scene.mode === "screen";
  const isCompact = showsAllStands && seats.length > 2;
  return (
    <div class={`ls-report ${isCompact ? "ls-in-lines" : showsAllStands ? "ls-side-by-side" : ""}`}>
      <div class="ls-reveal">
        <WeatherFace
          small
          card={findWeatherCard(pack, day.forecast)}
          title={t("stand-day", { day: day.number })}
          actualRow={day.row}
        />
        <WeatherFace
          small
          arrow
          card={findWeatherCard(pack, day.card)}
          title={t(day.number < view.days ? "stand-tomorrow" : "stand-last-card")}
        />
        <h2>
          <Picture name={day.weather.sky} />
          {formatWeather(day.weather, t)}
        </h2>
        {!showsAllStands && selectedSales && (
          <Street
            finalFrameOnly
            key={selectedSeat}
            {...{ scene, day }}
            sales={selectedSales}
            seat={selectedSeat}
          />
        )}
        {isCompact && (
          <ul class="plain-list ls-resolved">
            {day.sales.flatMap(({ dollars }, seat) =>
              dollars.map((card, index) => (
                <DollarName key={`${seat} ${index}`} {...{ scene, seat, card }} />
              )),
            )}
          </ul>
        )}
      </div>
      <div class={clickedSeat === null ? "ls-receipts ls-unfolding" : "ls-receipts"}>
        {!showsAllStands && seats.length > 1 && (
          <fieldset
            class="ls-stands ls-tabs"
            style={getGridStyle(seats.length)}
            aria-label={t("stand-whose-sum")}
          >
            {day.sales.map((sales, seat) => (
              <button
                key={seat}
                type="button"
                class="ls-stand"
                style={{ "--awning": getSeatColour(seat) }}
                aria-pressed={seat === selectedSeat}
                onClick={() => setClickedSeat(seat)}
              >
                <PlayerTag seat={seat} info={seats[seat]} mood={getMood(day, seat)} />
                <Profit amount={getProfit(sales)} />
                {getEndOfDayEvents(scene, day, seat)
                  .slice(0, 1)
                  .map((event) => (
                    <Picture key={event.type} name={END_OF_DAY_PICTURES[event.type]} />
                  ))}
              </button>
            ))}
          </fieldset>
        )}
        {day.sales.map(
          (sales, seat) =>
            (showsAllStands || seat === selectedSeat) && (
              <Receipt key={seat} {...{ scene, day, sales, seat }}>
                {getEndOfDayEvents(scene, day, seat).map((event, index) => (
                  <li key={index} class="ls-afterwards">
                    <Picture name={END_OF_DAY_PICTURES[event.type]} />
                    <span>{describeEvent(event, scene, t)}</span>
                  </li>
                ))}
              </Receipt>
            ),
        )}
      </div>
    </div>
  );
}
