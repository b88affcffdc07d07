// The review of a money game from one seat's perspective.

import type {
  Account,
  Decision,
  Headline,
  MoneyReview,
  Pointer,
} from "../../../api/wire.generated";
import { Button } from "../../../ui/button";
import { type Translate, useTranslate } from "../../../ui/i18n";
import type { ReviewContentProps, ReviewContext } from "../../contract";
import { ChoicePicture, GradeText, GradeVerdict, isError } from "./grade";
import { BalanceChart, formatSigned, MoneyChart } from "./money-charts";
import { Snapshot, usePosition } from "./position";
import { GrownUpsSection, type Illustration, Takeaway } from "./takeaway";

/** Luck below this fraction of the expected score is reported as neutral. */
const NEUTRAL_LUCK_RATIO = 0.04;

type Props = ReviewContentProps<MoneyReview>;

const toMoment = ({ steps }: MoneyReview, { line, step }: Decision, t: Translate) => ({
  line,
  title: steps[step] ? t.phrase(steps[step]) : "",
});

export function ReviewContent(props: Props) {
  const t = useTranslate();
  const { review, context, openMoment } = props;
  const [account, headline] = [review.seats[context.seat], review.headlines[context.seat]];
  if (!account || !headline) return null;
  const findDecision = (line: number | null) =>
    account.decisions.find((decision) => decision.line === line);
  const getIllustration = (pointer: Pointer): Illustration => {
    const decision = findDecision(pointer.line);
    if (!decision) return {};
    const badges = (
      <>
        <span class="badge">{toMoment(review, decision, t).title}</span>
        <AssistanceBadges decision={decision} />
      </>
    );
    const picture = context.module.coaching?.Choice && <Picture {...{ context, decision }} />;
    return { badges, picture };
  };
  const onRetry = ({ line }: Pointer) => {
    const decision = findDecision(line);
    if (decision) openMoment({ ...toMoment(review, decision, t), retry: true });
  };
  const score = context.module.formatScore(account.score, t);
  return (
    <>
      <Takeaway
        headline={t("review-headline", { name: review.names[context.seat] ?? "", score })}
        standIns={account.stand_ins}
        praise={account.praise}
        tip={account.tip}
        getIllustration={getIllustration}
        onRetry={onRetry}
      />
      <GrownUpsSection>
        <DetailedReview {...props} {...{ account, headline }} />
      </GrownUpsSection>
    </>
  );
}

function Picture({ context, decision }: { context: ReviewContext; decision: Decision }) {
  const position = usePosition(context, decision.line);
  return <ChoicePicture {...{ context, position }} grade={decision} />;
}

function AssistanceBadges({ decision: { stand_in, hint } }: { decision: Decision }) {
  const t = useTranslate();
  return (
    <>
      {stand_in && <span class="badge">{t.phrase(stand_in)}</span>}
      {hint && <span class="badge">{t("review-by-hint")}</span>}
    </>
  );
}

function DetailedReview(props: Props & { account: Account; headline: Headline }) {
  const t = useTranslate();
  const { review, context, openMoment, account, headline } = props;
  const formatMoney = (amount: number) => context.module.formatScore(Math.round(amount), t);
  const getMoment = (decision: Decision) => toMoment(review, decision, t);
  const renderRetryButton = (decision: Decision) =>
    decision.verdict !== "forced" && (
      <Button
        variant={isError(decision) ? "primary" : ""}
        icon="again"
        onClick={() => openMoment({ ...getMoment(decision), retry: true })}
      >
        {t("review-retry")}
      </Button>
    );
  const highlights = account.highlights.flatMap((index) => account.decisions[index] ?? []);
  return (
    <>
      <section class="panel stack review-summary">
        <div class="stack">
          <h2>{t("review-terms")}</h2>
          <p>{formatSummary(account, review.stopped, t)}</p>
          <p class="soft">{headline.notes.map(t.phrase).join(" ")}</p>
        </div>
        <ScoreBreakdown {...{ headline, formatMoney }} score={account.score} />
      </section>
      <div class="review-pair">
        <MoneyChart {...{ review, context, formatMoney }} />
        <BalanceChart {...{ review, context, formatMoney }} />
      </div>
      {highlights.length > 0 && <h2>{t("review-highlights")}</h2>}
      <div class="review-cards">
        {highlights.map((decision) => (
          <article key={decision.line} class="panel stack review-card">
            <h3 class="row">
              {getMoment(decision).title}
              <AssistanceBadges decision={decision} />
            </h3>
            <Snapshot
              context={context}
              line={decision.line}
              onOpen={() => openMoment(getMoment(decision))}
            />
            <GradeText grade={decision} />
            {renderRetryButton(decision)}
          </article>
        ))}
      </div>
      <details class="panel review-more">
        <summary>{t("review-all")}</summary>
        {account.decisions.map((decision) => (
          <details key={decision.line} class="review-choice">
            <summary>
              <span>
                <b>{getMoment(decision).title}:</b> {t.phrase(decision.played)}{" "}
                <AssistanceBadges decision={decision} />
              </span>
              <GradeVerdict grade={decision} />
            </summary>
            <div class="stack">
              <GradeText grade={decision} />
              {renderRetryButton(decision)}
            </div>
          </details>
        ))}
      </details>
      <details class="panel review-more">
        <summary>{t("review-method")}</summary>
        <p>{t("review-fair")}</p>
        <p>{t.phrase(review.method)}</p>
      </details>
    </>
  );
}

/** Luck is omitted for a stopped game, where it partly reflects rounds that were never played. */
function formatSummary({ luck, expected, decisions }: Account, stopped: boolean, t: Translate) {
  const isNeutral = Math.abs(luck) < NEUTRAL_LUCK_RATIO * expected;
  const luckType = isNeutral ? "even" : luck > 0 ? "good" : "bad";
  const luckText = stopped ? "" : t(`review-luck-${luckType}`);
  const choices = decisions.filter(({ verdict, stand_in }) => verdict !== "forced" && !stand_in);
  if (!choices.length) return luckText;
  const good = choices.filter((choice) => !isError(choice)).length;
  return `${luckText} ${t("review-play-mixed", { good, all: choices.length })}`;
}

interface ScoreBreakdownProps {
  headline: Headline;
  score: number;
  formatMoney: (amount: number) => string;
}

function ScoreBreakdown({ headline, score, formatMoney }: ScoreBreakdownProps) {
  const t = useTranslate();
  const { average, luck, choices, against } = headline;
  const renderRow = (label: string, amount: string) => (
    <tr>
      <th scope="row">{t(label)}</th>
      <td>{amount}</td>
    </tr>
  );
  return (
    <table class="review-terms">
      <caption class="unseen">{t("review-terms")}</caption>
      <tbody>
        {renderRow(`review-average-${against}`, formatMoney(average))}
        {renderRow("review-luck", formatSigned(luck, formatMoney))}
        {renderRow(`review-choices-${against}`, formatSigned(choices, formatMoney))}
      </tbody>
      <tfoot>{renderRow("review-score", formatMoney(score))}</tfoot>
    </table>
  );
}
