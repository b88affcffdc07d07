// Shows a reviewed decision: the move played, the coach's remark and a better move.
import type { Moment } from "../../../api/wire.generated";
import { useTranslate } from "../../../ui/i18n";
import { formatPhrase } from "./format";

export function MomentText({ moment: { good, when, played, better, remark } }: { moment: Moment }) {
  const t = useTranslate();
  return (
    <div class={good ? "debrief-moment good" : "debrief-moment"}>
      {played && (
        <p>
          <b>
            {when && `${formatPhrase(when, t)} · `}
            {t("review-played")}:
          </b>{" "}
          {formatPhrase(played, t)}
        </p>
      )}
      <p>{formatPhrase(remark, t)}</p>
      {better && (
        <p>
          <b>{t("review-better")}:</b> {formatPhrase(better, t)}
        </p>
      )}
    </div>
  );
}
