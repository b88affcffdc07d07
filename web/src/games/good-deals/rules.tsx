// The illustrated rules.

import "./rules.css";
import { useTranslate } from "../../ui/i18n";
import { createTopics, RuleTopics } from "../shared/rules";
import { Bills, CardFace, Check } from "./pieces";
import { formatMoney } from "./scene";

const EXAMPLES = [
  { number: 24, picture: "rocket", bid: 16, check: 110 },
  { number: 14, picture: "bicycle", bid: 7, check: 60 },
  { number: 2, picture: "lollipop", bid: 2, check: 15 },
];

export function Rules({ game }: { game: string }) {
  const t = useTranslate();
  const topics = createTopics("deals-rules", {
    goal: <Bills amount={60} />,
    auction: EXAMPLES.map(({ bid, ...card }) => (
      <div key={card.number}>
        <CardFace {...card} />
        <Bills amount={bid} />
        <b>{formatMoney(bid, t)}</b>
      </div>
    )),
    raising: null,
    broke: null,
    sale: EXAMPLES.map(({ check, ...card }) => (
      <div key={card.number}>
        <CardFace {...card} />
        <Check amount={check} />
      </div>
    )),
    end: null,
    challenge: null,
  });
  return (
    <div class="gd-rules stack">
      <RuleTopics game={game} topics={topics} pictureClass="gd-figure" />
    </div>
  );
}
