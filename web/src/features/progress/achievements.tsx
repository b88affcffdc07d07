// A child's achievements in a finished game, with a link to the next step.
import { type Child, type Credit, getStats } from "../../storage/children";
import { Face } from "../../ui/face";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { Link } from "../../ui/router";
import { getPicture, Portrait } from "../profiles/portrait";
import { useSession } from "../table/session";
import { describeNextRung, useSeason } from "./activity-cards";
import { formatBest } from "./personal-bests";
import { formatRewards, getNextWeek, getRivalName } from "./progression";

interface Props {
  child: Child;
  credit: Credit;
}

export function Achievements({ child, credit }: Props) {
  const t = useTranslate();
  const { info, module, table, localSeats } = useSession();
  // An unnamed child is the only local player, so use the name of the first local seat.
  const [seat = 0] = localSeats;
  const nextRung = describeNextRung(child, info, t);
  return (
    <div class="earned stack" role="status">
      {credit.best !== undefined && (
        <p>
          <Portrait picture={getPicture(child)} />
          {t("earned-best", {
            name: child.name || (table.seats[seat]?.name ?? ""),
            best: formatBest(credit.best, info, module, t),
          })}
        </p>
      )}
      {credit.practice && <p>{t("earned-practice")}</p>}
      {credit.beat && (
        <>
          <p>
            <Face level={credit.beat} mood="surprised" />
            {t("earned-beat", { name: getRivalName(credit.beat, t) })}
          </p>
          <Link guarded to={`ladder/${info.name}`} class="button go big">
            {nextRung.picture}
            {nextRung.subtitle}
          </Link>
        </>
      )}
      <WeekAchievements child={child} credit={credit} />
    </div>
  );
}

function WeekAchievements({ child, credit: { week } }: Props) {
  const { info, module } = useSession();
  const t = useTranslate();
  const season = useSeason(week ? info.name : "");
  if (!week || !season) return null;
  const { number, reached, before, added } = week;
  const newRewards = season.rewards.filter(
    ({ savings }) => before < savings && savings <= before + added,
  );
  const isWeekComplete = getNextWeek(getStats(child, info.name)) > number;
  return (
    <>
      <h3>{t(reached ? "earned-goal" : isWeekComplete ? "earned-move-on" : "earned-not-yet")}</h3>
      {added > 0 && <p>{t("earned-savings", { amount: module.formatScore(added, t) })}</p>}
      {newRewards.length > 0 && (
        <>
          <div class="season-picture">
            <season.Picture savings={before + added} />
          </div>
          <p>{t("earned-rewards", { things: formatRewards(newRewards, t) })}</p>
        </>
      )}
      <Link guarded to={`season/${info.name}`} class={isWeekComplete ? "button go big" : "button"}>
        {t(`${info.name}-season`)}
        <Icon name="next" />
      </Link>
    </>
  );
}
