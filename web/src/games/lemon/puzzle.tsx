// The compact view of a puzzle's position.

import { useTranslate } from "../../ui/i18n";
import { Strip } from "../../ui/strip";
import { Cards } from "./card";
import { formatCards } from "./cards";
import type { RaceScene } from "./position";

export function PuzzlePosition({ view }: RaceScene) {
  const t = useTranslate();
  const renderRow = (label: string, cards: readonly string[], good?: boolean) => (
    <Strip {...{ label, good }} description={formatCards(cards, t)}>
      <span class="race-pictured race-puzzled">
        <Cards cards={cards} />
      </span>
    </Strip>
  );
  return (
    <>
      {renderRow(t("puzzle-middle"), view.middle)}
      {renderRow(t("puzzle-hand"), view.hand, true)}
    </>
  );
}
