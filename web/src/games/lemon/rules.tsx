// The illustrated rules.

import "./rules.css";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { createTopics, RuleTopics } from "../shared/rules";
import { Card, Cards, Snowflake } from "./card";
import { getVariant } from "./variants";

export function Rules({ game }: { game: string }) {
  const t = useTranslate();
  const { set, otherCard, omittedTopic } = getVariant(game);
  const pictures = {
    goal: <Cards cards={set} />,
    look: <Cards cards={[undefined, otherCard, undefined, undefined]} />,
    swap: (
      <>
        <Card card={otherCard} />
        <span class="race-arrows">
          <Icon name="next" />
          <Icon name="back" />
        </span>
        <Card card={set[3]} />
      </>
    ),
    uno: (
      <>
        <b class="race-shout uno">{t("race-uno")}</b>
        <Snowflake />
      </>
    ),
    call: <b class="race-shout call">{t(`${game}-call`)}</b>,
    teams: <Icon name="people" />,
    keys: null,
  };
  const topics = createTopics("rules", pictures).filter(({ id }) => id !== omittedTopic);
  return (
    <div class="race-rules">
      <RuleTopics game={game} topics={topics} pictureClass="race-picture" />
    </div>
  );
}
