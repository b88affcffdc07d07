// Illustrations for the coach's hints and reviews.

import "./coaching.css";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { Strip } from "../../ui/strip";
import { Card, Cards, Snowflake } from "./card";
import type { RacePointer } from "./types.generated";

export function Move({ move }: { move: string }) {
  const t = useTranslate();
  const [verb, argument] = move.split(" ");
  return (
    <span class="race-pictured">
      {(verb === "drop" || verb === "take") && <Card card={argument} />}
      {(verb === "look" || verb === "rest" || verb === "uno") && <Card />}
      {verb === "look" && <b>{argument}</b>}
      {verb === "uno" && <b>{t("race-uno")}</b>}
      {verb === "catch" && <Snowflake />}
      {verb === "call" && <Icon name="crown" />}
    </span>
  );
}

/** Renders the set that `pointer` would complete or, if it has no card, its Uno. */
export function PointerPicture({ pointer, good }: { pointer: RacePointer; good: boolean }) {
  return (
    <Strip good={good}>
      {pointer.card ? (
        <span class="race-pictured">
          <Cards cards={pointer.held} />
          <Icon name="plus" />
          <span class="race-needed">
            <Card card={pointer.card} />
          </span>
        </span>
      ) : (
        <Move move="uno" />
      )}
    </Strip>
  );
}
