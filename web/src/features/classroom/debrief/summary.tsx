// The debrief's first tab: the podium and the class's totals.
import "./summary.css";
import type { Debrief } from "../../../api/wire.generated";
import { useTranslate } from "../../../ui/i18n";
import { Icon } from "../../../ui/icon";
import { formatAmount } from "./format";
import { Stats } from "./stats";

const MAX_PODIUM_NAMES = 4;

export function Summary({ debrief, hideNames }: { debrief: Debrief; hideNames: boolean }) {
  const t = useTranslate();
  const { podium, story, pupils, money } = debrief;
  const names = new Map(pupils.map(({ id, name }) => [id, name]));
  return (
    <>
      <h2>{t(podium.length ? "story-headline" : "story-headline-plain")}</h2>
      {podium.length > 0 && (
        <ol class="plain-list podium">
          {podium.map(({ place: rank, score, pupils: ids }, stepIndex) => (
            <li key={rank} class={`podium-${stepIndex + 1}`}>
              <p class="podium-names">
                {rank === 1 && <Icon name="crown" />}
                {hideNames || ids.length > MAX_PODIUM_NAMES
                  ? t("story-pupils", { count: ids.length })
                  : ids.map((id) => <bdi key={id}>{names.get(id)}</bdi>)}
              </p>
              <p class="podium-step">
                <b>{t("story-place", { place: rank })}</b>
                {money ? formatAmount(score, "money", t) : t("story-score", { score })}
              </p>
            </li>
          ))}
        </ol>
      )}
      <Stats stats={story} />
      {debrief.stopped && <p class="soft">{t("debrief-stopped")}</p>}
    </>
  );
}
