// The history of the week: each day's profits, and the cards that have been revealed.

import "./ledger.css";
import { useTranslate } from "../../ui/i18n";
import { Avatar, PlayerTag } from "../../ui/player";
import { range } from "../../ui/range";
import { formatCents, formatDollars, getProfit } from "./amounts";
import { DollarFace, Profit } from "./cards";
import { Picture } from "./pictures";
import { findDollarCard, findWeatherCard, NICKEL, type StandScene } from "./scene";
import { Holdings } from "./stands";
import type { Day } from "./types.generated";
import { WeatherFace } from "./weather";

interface Props {
  scene: StandScene;
  /** Undefined on a shared screen, which has no input. */
  onSelectDay?: (day: Day) => void;
}

export function Ledger({ scene, onSelectDay }: Props) {
  const t = useTranslate();
  const { view, seats, result, options, events } = scene;
  const dayIndexes = range(result ? view.ledger.length : view.days);
  const helpEvents = events.filter((event) => event.type === "mommy-helped");
  const nickelCounts = seats.map(
    (_, seat) => helpEvents.filter((event) => event.seat === seat).length,
  );
  return (
    <table
      class={`ls-ledger ${seats.length > 5 ? "ls-crowded" : ""}`}
      aria-label={t("stand-ledger")}
    >
      <thead>
        <tr>
          <th scope="col">{t("stand-profit")}</th>
          {seats.map((info, seat) => (
            <th key={seat} scope="col" title={info.name}>
              {seats.length > 4 ? (
                <>
                  <Avatar seat={seat} info={info} />
                  <span class="unseen">{info.name}</span>
                </>
              ) : (
                <PlayerTag seat={seat} info={{ ...info, deadline: null }} />
              )}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{t("ledger-start")}</th>
          {seats.map((_, seat) => (
            <td key={seat}>
              <b class="ls-start">
                {formatCents(Number(options.start_cents), t)} <Picture name="bill" />
                <span class="unseen">+ {t("stand-dollar-card")}</span>
              </b>
            </td>
          ))}
        </tr>
        {dayIndexes.map((index) => {
          const day = view.ledger[index];
          const label = (
            <>
              {t("stand-day", { day: index + 1 })}
              {day && <Picture name={day.weather.sky} />}
              {day && <span class="unseen">{t(`stand-sky-${day.weather.sky}`)}</span>}
            </>
          );
          return (
            <tr key={index} class={index + 1 === view.day ? "ls-today" : undefined}>
              <th scope="row">
                {day && onSelectDay ? (
                  <button type="button" onClick={() => onSelectDay(day)}>
                    {label}
                  </button>
                ) : (
                  label
                )}
              </th>
              {seats.map((_, seat) => {
                const sales = day?.sales[seat];
                return <td key={seat}>{sales && <Profit amount={getProfit(sales)} />}</td>;
              })}
            </tr>
          );
        })}
        {helpEvents.length > 0 && (
          <tr>
            <th scope="row">{t("stand-mommy")}</th>
            {nickelCounts.map((count, seat) => (
              <td key={seat}>{count > 0 && <Profit amount={NICKEL * count} />}</td>
            ))}
          </tr>
        )}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t(result ? "stand-with-dollars" : "stand-total")}</th>
          {view.stands.map((stand, seat) => (
            <td key={seat}>
              {result ? <b>{formatDollars(stand.score, t)}</b> : <Holdings stand={stand} />}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

export function PastCards({ scene: { view, pack, seats, result } }: { scene: StandScene }) {
  const t = useTranslate();
  const played = view.stands.flatMap(({ played }, seat) => played.map((card) => ({ seat, card })));
  return (
    <>
      <h2>{t("stand-past-weather")}</h2>
      <div class="ls-past">
        {view.ledger.map(({ number, forecast, row }) => (
          <WeatherFace
            key={number}
            small
            arrow
            card={findWeatherCard(pack, forecast)}
            title={t("stand-day", { day: number })}
            actualRow={row}
          />
        ))}
        {!result && (
          <WeatherFace small arrow card={view.forecast} title={t("stand-day", { day: view.day })} />
        )}
      </div>
      {played.length > 0 && <h2>{t("stand-played-dollars")}</h2>}
      <div class="ls-past">
        {played.map(({ seat, card }, index) => (
          <div key={index} class="ls-played">
            <PlayerTag seat={seat} info={seats[seat]} />
            <DollarFace card={findDollarCard(pack, card)} />
          </div>
        ))}
      </div>
    </>
  );
}
