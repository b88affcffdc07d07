// The top of the home page for a returning player: at most two suggested activities.
import { serverInfo } from "../../api/server-info";
import { GAMES } from "../../games";
import { getLocalDate } from "../../platform/download";
import { type Child, getCurrentChild, getStats, household } from "../../storage/children";
import { useTranslate } from "../../ui/i18n";
import { Link } from "../../ui/router";
import { ChildSwitcher } from "../profiles/child-picker";
import { getChildName } from "../profiles/names";
import { getPicture, Portrait } from "../profiles/portrait";
import { playsAsSmallChild } from "../profiles/small-child";
import {
  DailyPuzzleCard,
  GameCard,
  LadderCard,
  MistakesCard,
  SeasonCard,
  useSeason,
} from "./activity-cards";
import { getNextRival, getNextWeek } from "./progression";

export function NextUp() {
  const t = useTranslate();
  const child = getCurrentChild();
  const PuzzleCard = child.daily === getLocalDate() ? MistakesCard : DailyPuzzleCard;
  return (
    <>
      {household.value.children.length > 1 ? (
        <ChildSwitcher />
      ) : (
        <div class="faces">
          <Link to="me">
            <Portrait picture={getPicture(child)} />
            <bdi>{getChildName(child, t)}</bdi>
          </Link>
        </div>
      )}
      <div class="doors">
        <NextStep child={child} />
        <PuzzleCard child={child} />
      </div>
    </>
  );
}

/** Suggests the next step in the game last played or, failing that, in another game's ladder. */
function NextStep({ child }: { child: Child }) {
  const t = useTranslate();
  const games = [...serverInfo.value.games].sort(
    (a, b) => Number(b.name === child.lately) - Number(a.name === child.lately),
  );
  const [latestGame] = games;
  const name = latestGame?.name ?? "";
  const season = useSeason(name);
  if (!latestGame || (GAMES[name]?.season && !season)) return null;
  if (playsAsSmallChild(child, latestGame))
    return <GameCard primary game={name} to={`new/${name}`} subtitle={t("child-title")} />;
  const ladderGame = games.find(
    (info) => info.players.includes(2) && getNextRival(info, getStats(child, info.name)),
  );
  const inSeason = season && getNextWeek(getStats(child, name)) <= season.weeks.length;
  if (inSeason && !(child.climbing && ladderGame === latestGame))
    return <SeasonCard primary child={child} info={latestGame} />;
  return ladderGame ? <LadderCard primary child={child} info={ladderGame} /> : null;
}
