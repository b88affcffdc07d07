// The results tab: a bar for each score, with a marker at the expert bot's score in that seat.
import { useState } from "preact/hooks";
import type { Debrief } from "../../../api/wire.generated";
import { Button } from "../../../ui/button";
import { useTranslate } from "../../../ui/i18n";
import { Icon } from "../../../ui/icon";
import { computeMean, formatAmount } from "./format";
import { type StatItem, Stats } from "./stats";

export function Results({ debrief, hideNames }: { debrief: Debrief; hideNames: boolean }) {
  const t = useTranslate();
  const [isRankingVisible, setIsRankingVisible] = useState(false);
  const { money } = debrief;
  const pupils = debrief.pupils.filter(({ ranked }) => ranked);
  const unrankedNames = debrief.pupils.filter(({ ranked }) => !ranked).map(({ name }) => name);
  const unit = money ? "money" : "count";
  const scores = pupils.map(({ score }) => score);
  const expertScores = pupils.flatMap(({ expert }) => expert ?? []);
  const maxScore = Math.max(1, ...scores, ...expertScores);
  const toPercent = (score: number) => `${(100 * Math.max(score, 0)) / maxScore}%`;
  const stats: StatItem[] = [
    { value: Math.max(0, ...scores), unit, label: t("debrief-best") },
    { value: computeMean(scores), unit, label: t("debrief-average") },
  ];
  if (expertScores.length) {
    const matching = pupils.filter(({ score, expert }) => score >= Math.round(expert ?? 0));
    const matchingLabel = t("debrief-matched", { all: pupils.length });
    stats.push(
      { value: computeMean(expertScores), unit, label: t("debrief-expert-average") },
      { value: matching.length, unit: "count", label: matchingLabel },
    );
  }
  return (
    <>
      <h2>{t(money ? "debrief-results-headline" : "debrief-results-race")}</h2>
      <Stats stats={stats} />
      <div class={isRankingVisible ? "row" : "panel stack debrief-covered"}>
        {!isRankingVisible && <p>{t("story-ranking-text")}</p>}
        <Button icon="eye" onClick={() => setIsRankingVisible(!isRankingVisible)}>
          {t(isRankingVisible ? "story-ranking-hide" : "story-ranking-show")}
        </Button>
      </div>
      {isRankingVisible && (
        <div class="panel stack">
          <ol class={`plain-list debrief-ranking ${pupils.length <= 10 ? "few" : ""}`}>
            {pupils.map(({ id, name, score, expert, won, stand_ins }, index) => (
              <li key={id}>
                <span class="debrief-name">
                  <bdi>{hideNames ? t("debrief-pupil", { number: index + 1 }) : name}</bdi>
                  {won && !hideNames && <IconLabel icon="crown" hideText />}
                  {stand_ins > 0 && !hideNames && <IconLabel icon="bot" hideText />}
                </span>
                <b>{formatAmount(score, unit, t)}</b>
                <span class="debrief-track">
                  <i style={{ width: toPercent(score) }} />
                  {expert !== null && (
                    <u style={{ left: toPercent(expert) }}>
                      <span class="unseen">
                        {t("debrief-the-expert")} {formatAmount(expert, unit, t)}
                      </span>
                    </u>
                  )}
                </span>
              </li>
            ))}
          </ol>
          <p class="debrief-key soft">
            {expertScores.length > 0 && (
              <span>
                <u /> {t("debrief-expert-key")}
              </span>
            )}
            {!hideNames && <IconLabel icon="crown" />}
            {!hideNames && pupils.some(({ stand_ins }) => stand_ins) && <IconLabel icon="bot" />}
            {!hideNames && unrankedNames.length > 0 && (
              <span>{t("debrief-unranked", { names: t.list(unrankedNames) })}</span>
            )}
            {debrief.stopped && <span>{t("debrief-stopped")}</span>}
            {!debrief.same_deal && <span>{t("debrief-different-deals")}</span>}
          </p>
        </div>
      )}
    </>
  );
}

function IconLabel({ icon, hideText }: { icon: "crown" | "bot"; hideText?: boolean }) {
  const text = useTranslate()(icon === "crown" ? "debrief-won" : "debrief-stood-in");
  return (
    <span class="debrief-sign">
      <Icon name={icon} />
      <span class={hideText ? "unseen" : undefined}>{text}</span>
    </span>
  );
}
