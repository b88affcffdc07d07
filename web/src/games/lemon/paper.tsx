// The printable rules. Races use a commercial deck, so no cards are printed.

import "./paper.css";
import { createRulesSheet } from "../shared/print/blanks";
import type { Paper } from "../shared/print/contract";
import { Cards } from "./card";
import { PILE_SIZE } from "./cards";
import { getVariant } from "./variants";

export const paper: Paper<unknown> = (order) => {
  const { game, players, options, t } = order;
  const { setCount, set, otherCard, omittedTopic } = getVariant(game);
  const maxPiles = Math.floor((setCount - 1) / players);
  const piles = Math.min(Number(options.piles) || maxPiles, maxPiles);
  // A short game uses only the sets that its piles and the middle need.
  const usedSetCount = piles < maxPiles ? piles * players + 1 : setCount;
  const middle = (usedSetCount - piles * players) * PILE_SIZE;
  const sets = usedSetCount < setCount ? usedSetCount : 0;
  const topics = [
    { id: "rules-goal", picture: <Cards cards={set} /> },
    { id: "rules-look", picture: <Cards cards={[undefined, otherCard, undefined]} /> },
    { id: "rules-swap", picture: <Cards cards={[otherCard, set[3]]} /> },
    { id: "rules-uno" },
    { id: "rules-call", text: t("race-paper-call", { call: t(`${game}-call`) }) },
    { id: "rules-teams" },
  ].filter(({ id }) => id !== omittedTopic);
  const heading = `${t("paper-set-up")} (${t("players")}: ${players})`;
  const text = t("race-paper-set-up", { game, piles, middle, sets });
  return [createRulesSheet(order, topics, { heading, text })];
};
