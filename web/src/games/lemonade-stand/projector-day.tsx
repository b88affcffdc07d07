// A day's results as one large table. Clicking a team's name opens its receipt.

import { useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog";
import { useTranslate } from "../../ui/i18n";
import { getSeatName } from "../contract";
import { TeamTag } from "../shared/team-tag";
import { formatCents, formatWeather, getProfit } from "./amounts";
import { Profit } from "./cards";
import { describeEvent } from "./descriptions";
import { Picture } from "./pictures";
import { Receipt } from "./receipt";
import { END_OF_DAY_PICTURES, findDollarCard, getEndOfDayEvents, type StandScene } from "./scene";

const HEADINGS = ["customers", "step-cups", "slip-sold", "step-sales", "slip-spent", "profit"];

export function DayTable({ scene, index }: { scene: StandScene; index: number }) {
  const t = useTranslate();
  const [selectedSeat, setSelectedSeat] = useState<number | null>(null);
  const event = scene.events[index];
  if (event?.type !== "day-played") return null;
  const { day } = event;
  const endOfDayEvents = getEndOfDayEvents(scene, day);
  const playedCards = [...new Set(day.sales.flatMap(({ dollars }) => dollars))];
  playedCards.sort((a, b) => a - b);
  const cardField = playedCards.length > 2 ? "name" : "text";
  const sales = day.sales[selectedSeat ?? -1];
  return (
    <>
      <h2 class="ls-stage-weather">
        <Picture name={day.weather.sky} />
        {t("stand-event-day-played", { day: day.number, weather: formatWeather(day.weather, t) })}
      </h2>
      <div class="ls-card ls-stage-day">
        <table>
          <thead>
            <tr>
              <th>{t("projector-team")}</th>
              {HEADINGS.map((id) => (
                <th key={id}>{t(`stand-${id}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {day.sales.map((sales, seat) => (
              <tr key={seat}>
                <th scope="row">
                  <button type="button" onClick={() => setSelectedSeat(seat)}>
                    <TeamTag seat={seat} name={getSeatName(scene, seat)} />
                    {sales.dollars.map((number) => (
                      <small key={number}>{t("stand-card-number", { number })}</small>
                    ))}
                    {getEndOfDayEvents(scene, day, seat).map((seatEvent, index) => (
                      <span key={index} role="img" aria-label={describeEvent(seatEvent, scene, t)}>
                        <Picture name={END_OF_DAY_PICTURES[seatEvent.type]} />
                      </span>
                    ))}
                  </button>
                </th>
                <td>{sales.customers}</td>
                <td>{sales.cups}</td>
                <td>
                  {sales.sold} × {formatCents(sales.paid_each, t)}
                </td>
                <td>{formatCents(sales.revenue, t)}</td>
                <td>{formatCents(sales.cost, t)}</td>
                <td>
                  <Profit amount={getProfit(sales)} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ul class="plain-list ls-stage-notes">
        {playedCards.map((number) => (
          <li key={number}>
            <b>{t("stand-card-number", { number })}</b>{" "}
            {t.card(findDollarCard(scene.pack, number)?.[cardField] ?? "")}
          </li>
        ))}
        {[...new Set(endOfDayEvents.map(({ type }) => type))].map((type) => (
          <li key={type}>
            <Picture name={END_OF_DAY_PICTURES[type]} /> {t(`stand-slip-${type}`)}
          </li>
        ))}
      </ul>
      {selectedSeat !== null && sales && (
        <Dialog
          wide
          title={t("stand-day", { day: day.number })}
          onClose={() => setSelectedSeat(null)}
        >
          <div class="ls-stage-receipt">
            <Receipt {...{ scene, day, sales }} seat={selectedSeat} />
          </div>
        </Dialog>
      )}
    </>
  );
}
