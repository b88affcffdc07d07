import { useTranslate } from "../../ui/i18n";
import type { ReviewContentProps } from "../contract";
import { Verdict } from "../shared/review/grade";
import type { OddsReview } from "./types.generated";

export function ReviewContent({ review, context }: ReviewContentProps<OddsReview>) {
  const t = useTranslate();
  return review.seats[context.seat]?.map(({ good, remark }) => (
    <p key={remark.message} class="panel">
      <Verdict good={good} text={t(good ? "verdict-best" : "verdict-mistake")} /> {t.phrase(remark)}
    </p>
  ));
}
