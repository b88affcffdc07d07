// The projector-only lesson: the forecast, the teams' cash, and the columns of a slip.

import "./projector.css";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { Confirm } from "../../ui/dialog";
import { useTranslate } from "../../ui/i18n";
import { getSeatName } from "../contract";
import type { BoardProps, ProjectorModule, SlipColumn } from "../projector-contract";
import { TeamTag } from "../shared/team-tag";
import { formatCents, formatDollars } from "./amounts";
import { Picture } from "./pictures";
import { DayTable } from "./projector-day";
import { findDollarCard, SKIES } from "./scene";
import type { GameEvent, StandPack, StandView } from "./types.generated";
import { WeatherFace } from "./weather";

export const projector: ProjectorModule<StandView, GameEvent, StandPack> = {
  getTitle: ({ day, days }, t) => t("stand-day-of", { day, days }),
  getRound({ view, pack, teams }, t) {
    const createColumn = (id: string, getChoices: SlipColumn["getChoices"], multiple = true) => {
      return { id, label: t(`stand-slip-${id}`), getChoices, multiple };
    };
    const getPrices = () => pack.price.map((card) => card.cents);
    const getCoins = () => pack.coin.map((card) => card.cents);
    const cards = createColumn("cards", (seat) => teams[seat]?.cards ?? []);
    const columns = [
      createColumn("price", getPrices, false),
      createColumn("cups", getCoins),
      createColumn("signs", getCoins),
    ];
    return {
      prompt: t("stand-slip-ask"),
      revealLabel: t("stand-slip-reveal"),
      columns: teams.some((team) => team.cards.length) ? [...columns, cards] : columns,
      formatResources: (seat) => formatCents(view.stands[seat]?.cash ?? 0, t),
      formatMove: ({ price = [], cups = [], signs = [] }) =>
        ["price", ...price, "cups", ...cups, "signs", ...signs].join(" "),
    };
  },
  Board,
  Outcome: DayTable,
  cardKey: { isNeeded: (options) => !!options.dollar_effects, Card: KeyCard },
};

function Board({ scene, playSideMove }: BoardProps<StandView, GameEvent, StandPack>) {
  const t = useTranslate();
  const { view, pack, teams } = scene;
  const [buyer, setBuyer] = useState<number | null>(null);
  return (
    <>
      <div class="ls-stage-plan">
        <WeatherFace card={view.forecast} title={t("stand-forecast")} />
        <CardReference pack={pack} />
      </div>
      <ul class="plain-list stage-teams" aria-label={t("projector-teams")}>
        {view.stands.map(({ cash, score }, seat) => (
          <li key={seat}>
            <TeamTag seat={seat} name={getSeatName(scene, seat)} />
            <span class="ls-stage-means">
              <Picture name="coins" />
              <b>{formatCents(cash, t)}</b>
              {!!teams[seat]?.cards.length && (
                <span class="ls-stage-letters">
                  <span class="unseen">{t("stand-dollar-cards")}</span>
                  {teams[seat].cards.join(" ")}
                </span>
              )}
              {teams[seat]?.asides.includes("buy") && (
                <Button
                  icon="plus"
                  label={t("stand-slip-buy", { name: getSeatName(scene, seat) })}
                  onClick={() => setBuyer(seat)}
                />
              )}
            </span>
            <small>{t("stand-slip-score", { score: formatDollars(score, t) })}</small>
          </li>
        ))}
      </ul>
      {buyer !== null && (
        <Confirm
          action={t("stand-slip-buy", { name: getSeatName(scene, buyer) })}
          text={t("stand-buy-text", { count: view.dollars_left })}
          onClose={() => setBuyer(null)}
          onConfirm={() => {
            playSideMove(buyer, "buy");
            setBuyer(null);
          }}
        />
      )}
    </>
  );
}

/** Lists the values on the coin and price cards, because the teams have no physical cards. */
function CardReference({ pack }: { pack: StandPack }) {
  const t = useTranslate();
  return (
    <div class="ls-card ls-stage-supplies">
      <table>
        <thead>
          <tr>
            <th rowSpan={2}>{t("stand-coins")}</th>
            <th rowSpan={2}>{t("stand-slip-cups")}</th>
            <th colSpan={SKIES.length}>{t("stand-slip-or-sign")}</th>
          </tr>
          <tr>
            {SKIES.map((sky) => (
              <th key={sky}>
                <Picture name={sky} />
                <span class="unseen">{t(`stand-sky-${sky}`)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pack.coin.map((coin) => (
            <tr key={coin.cents}>
              <th scope="row">{formatCents(coin.cents, t)}</th>
              <td>
                <Picture name="cup" />
                {coin.cups}
              </td>
              {SKIES.map((sky) => (
                <td key={sky}>+{coin.sign[sky]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t("stand-slip-prices")}</p>
      <ul class="plain-list">
        {pack.price.map((card) => (
          <li key={card.cents}>
            <b>{formatCents(card.cents, t)}</b> {card.penalty > 0 && `(−${card.penalty})`}
          </li>
        ))}
      </ul>
    </div>
  );
}

function KeyCard({ pack, card }: { pack: StandPack; card: number }) {
  const t = useTranslate();
  const { name = "", text = "" } = findDollarCard(pack, card) ?? {};
  return (
    <>
      <b>{t.card(name)}.</b> {t.card(text)}
    </>
  );
}
