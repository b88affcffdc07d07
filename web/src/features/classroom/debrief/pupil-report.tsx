// A pupil's printed debrief. It names no other pupil and shows no rank.
import type { Debrief, Headline, Phrase, PupilReport } from "../../../api/wire.generated";
import { NumberTable } from "../../../ui/chart";
import { useTranslate } from "../../../ui/i18n";
import { computeMean, formatAmount, formatPhrase } from "./format";
import { MomentText } from "./moment";
import { type StatItem, Stats } from "./stats";

export function PupilReportPage({ debrief, pupil }: { debrief: Debrief; pupil: PupilReport }) {
  const t = useTranslate();
  const { money, number } = debrief;
  const { ledger, moments, stand_ins, table } = pupil;
  const unit = money ? "money" : "count";
  const latestGrades = pupil.marks.at(-1);
  const rankedScores = debrief.pupils.filter(({ ranked }) => ranked).map(({ score }) => score);
  const scoreLabel = t(
    pupil.ranked || !stand_ins ? "debrief-page-score" : "debrief-page-bot-score",
  );
  const stats: StatItem[] = [
    { value: pupil.score, unit, label: scoreLabel },
    { value: computeMean(rankedScores), unit, label: t("debrief-average") },
  ];
  if (pupil.expert !== null)
    stats.push({ value: pupil.expert, unit, label: t("debrief-page-expert") });
  if (latestGrades?.choices) {
    const { good: count, choices: all } = latestGrades;
    const label = t(money ? "debrief-page-good" : "debrief-page-taken", { count, all });
    stats.push({ value: count, unit: "count", label });
  }
  const formatCell = (value: number | Phrase | null) => {
    if (value === null) return "–";
    return typeof value === "number" ? formatAmount(value, "count", t) : formatPhrase(value, t);
  };
  const goodChoiceRates = pupil.marks.flatMap((game, index) => {
    if (!game?.choices) return [];
    const rate = formatAmount(Math.round((100 * game.good) / game.choices), "percent", t);
    return [`${t("debrief-game", { number: debrief.compared[index] ?? 0 })}: ${rate}`];
  });
  const idea = moments.find((moment) => !moment.good)?.idea;
  return (
    <article class="debrief-page printed-page">
      <header>
        <h2>
          <bdi>{pupil.name}</bdi>
        </h2>
        <p>{t("debrief-page-about", { game: t(`${debrief.game}-name`), number, table })}</p>
        {!!pupil.members?.length && (
          <p>{t("projector-members", { names: t.list(pupil.members) })}</p>
        )}
      </header>
      {pupil.stopped && <p>{t("debrief-page-stopped")}</p>}
      <Stats stats={stats} />
      <h3>{t("debrief-page-game")}</h3>
      <NumberTable
        title={t("debrief-page-game")}
        columns={ledger.columns.map((column) => formatPhrase(column, t))}
        rows={ledger.rows.map((row) => row.map(formatCell))}
      />
      {stand_ins > 0 && <p class="soft">{t("debrief-page-stand-ins", { count: stand_ins })}</p>}
      {pupil.ranked && latestGrades?.headline && (
        <ScoreBreakdown headline={latestGrades.headline} score={pupil.score} />
      )}
      {goodChoiceRates.length > 1 && (
        <p>
          <b>{t("debrief-good-choices")}:</b> {goodChoiceRates.slice(-5).join(" → ")}
        </p>
      )}
      {moments.length > 0 && <h3>{t("debrief-page-moments")}</h3>}
      {moments.map((moment, index) => (
        <MomentText key={index} moment={moment} />
      ))}
      {idea && <p class="debrief-lesson">{t(`lesson-${idea}`)}</p>}
      <h3>{t("debrief-page-next")}</h3>
      <div class="debrief-ruled" />
      <div class="debrief-ruled" />
    </article>
  );
}

function ScoreBreakdown({ headline, score }: { headline: Headline; score: number }) {
  const t = useTranslate();
  const { average, luck, choices, against: baseline, notes } = headline;
  const formatSigned = (value: number) => (value > 0 ? "+" : "") + formatAmount(value, "money", t);
  const terms = [
    [t(`review-average-${baseline}`), formatAmount(average, "money", t)],
    [t("review-luck"), formatSigned(luck)],
    [t(`review-choices-${baseline}`), formatSigned(choices)],
    [t("review-score"), `= ${formatAmount(score, "money", t)}`],
  ];
  return (
    <>
      <h3>{t("review-terms")}</h3>
      <dl class="debrief-terms">
        {terms.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="soft">{notes.map(t.phrase).join(" ")}</p>
    </>
  );
}
