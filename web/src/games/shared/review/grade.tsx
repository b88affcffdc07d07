// Displays the coach's grade of one move.

import type { Grade, Reopened } from "../../../api/wire.generated";
import { useTranslate } from "../../../ui/i18n";
import { Icon } from "../../../ui/icon";
import type { ReviewContext } from "../../contract";

export const isError = ({ verdict }: Grade) => verdict === "slip" || verdict === "mistake";

export function Verdict({ good, text }: { good: boolean; text: string }) {
  return (
    <span class={good ? "review-verdict good" : "review-verdict"}>
      <Icon name={good ? "check" : "bulb"} />
      {text}
    </span>
  );
}

export function GradeVerdict({ grade }: { grade: Grade }) {
  return <Verdict good={!isError(grade)} text={useTranslate()(`verdict-${grade.verdict}`)} />;
}

interface ChoicePictureProps {
  context: ReviewContext;
  grade: Grade;
  position: Reopened | undefined;
}

export function ChoicePicture({ context, grade, position }: ChoicePictureProps) {
  const Choice = context.module.coaching?.Choice;
  if (!Choice || !position) return null;
  const { view, pack } = position;
  return <Choice {...{ grade, view, pack }} hasBetterMove={isError(grade)} />;
}

/** The detailed grade: the move played, a better move, the difference in value, and the lesson. */
export function GradeText({ grade }: { grade: Grade }) {
  const t = useTranslate();
  const isMistake = isError(grade);
  const cost = {
    amount: t("coach-money", { amount: Math.round(grade.cost) }),
    margin: t("coach-money", { amount: Math.ceil(grade.uncertainty) }),
  };
  return (
    <div class="stack review-grade">
      <p>
        <GradeVerdict grade={grade} />
      </p>
      <p class="review-remark">{t.phrase(grade.remark)}</p>
      <dl class="review-moves">
        <dt>{t("review-played")}</dt>
        <dd>{t.phrase(grade.played)}</dd>
        {isMistake && (
          <>
            <dt>{t("review-better")}</dt>
            <dd class="better">{t.phrase(grade.better)}</dd>
          </>
        )}
      </dl>
      {isMistake && (
        <p class="soft">{t(grade.uncertainty ? "review-cost-about" : "review-cost", cost)}</p>
      )}
      {(isMistake || grade.verdict === "best") && (
        <p class="review-idea">
          <b>
            {t(isMistake ? "review-idea" : "review-idea-kept", { idea: t(`idea-${grade.idea}`) })}
          </b>{" "}
          {t(`lesson-${grade.idea}`)}
        </p>
      )}
    </div>
  );
}
