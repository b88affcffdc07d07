// The compact view of a puzzle's position.

import { useTranslate } from "../../ui/i18n";
import { formatCents } from "./amounts";
import { CoinFace, DollarFace } from "./cards";
import { findDollarCard, type StandScene } from "./scene";
import { WeatherFace } from "./weather";

export function PuzzlePosition({
  view,
  pack,
  seat,
  moves,
}: StandScene & { moves: readonly string[] }) {
  const t = useTranslate();
  const cash = formatCents(view.stands[seat ?? 0]?.cash ?? 0, t);
  const renderDollarCards = (label: string, cards: readonly number[] = []) =>
    cards.length > 0 && (
      <div class="row">
        {label}
        {cards.map((card, index) => (
          <DollarFace key={index} card={findDollarCard(pack, card)} />
        ))}
      </div>
    );
  return (
    <div class="stack">
      <p>
        {view.days > 1 && <b>{t("stand-day-of", { day: view.day, days: view.days })} · </b>}
        {t("puzzle-cash", { cash })}
      </p>
      <WeatherFace card={view.forecast} title={t("stand-forecast")} />
      {moves.some((move) => move.includes("signs")) && (
        <div class="row centred">
          {pack.coin.map((card) => (
            <CoinFace key={card.cents} card={card} use="signs" />
          ))}
        </div>
      )}
      {renderDollarCards(t("puzzle-laid"), view.hand?.laid)}
      {renderDollarCards(t("puzzle-held"), view.hand?.dollars)}
    </div>
  );
}
