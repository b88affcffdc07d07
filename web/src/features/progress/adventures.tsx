// A child's home page: their profile, and links to their seasons, ladders and puzzles.
import { useState } from "preact/hooks";
import { useAsync } from "../../api/hooks";
import { serverInfo } from "../../api/server-info";
import {
  type Child,
  createChild,
  getCurrentChild,
  getStats,
  household,
  MAX_CHILDREN,
} from "../../storage/children";
import { creditLegacyGames } from "../../storage/migrations/legacy-games";
import { Button } from "../../ui/button";
import { useTranslate } from "../../ui/i18n";
import { Page } from "../../ui/page";
import { Link } from "../../ui/router";
import { ChildSwitcher } from "../profiles/child-picker";
import { getChildName } from "../profiles/names";
import { getPicture, Portrait } from "../profiles/portrait";
import { getPuzzleLevel, listPuzzleGames, MAX_LEVEL } from "../puzzles/selection";
import { DailyPuzzleCard, GameCard, LadderCard, MistakesCard, SeasonCard } from "./activity-cards";
import { ChildDialog, ExportChildButton } from "./child-dialog";

export function Adventures() {
  const t = useTranslate();
  const child = getCurrentChild();
  const [editedChild, setEditedChild] = useState<Child>();
  const { games } = serverInfo.value;
  useAsync(creditLegacyGames, []);
  return (
    <Page title={t("adventures")} layout="wide">
      <ChildSwitcher />
      <section class="panel child">
        <Portrait picture={getPicture(child)} />
        <h2>
          <bdi>{getChildName(child, t)}</bdi>
        </h2>
        <Button variant={child.picture ? "" : "go"} onClick={() => setEditedChild(child)}>
          {t("child-change")}
        </Button>
        {household.value.children.length < MAX_CHILDREN && (
          <Button icon="plus" onClick={() => setEditedChild(createChild(""))}>
            {t("child-add")}
          </Button>
        )}
      </section>
      <div class="doors">
        {games.map((info) => (
          <SeasonCard key={info.name} primary {...{ child, info }} />
        ))}
        <DailyPuzzleCard child={child} />
      </div>
      <h2>{t("ladder-heading")}</h2>
      <div class="doors">
        {games.map(
          (info) => info.players.includes(2) && <LadderCard key={info.name} {...{ child, info }} />,
        )}
      </div>
      <h2>{t("puzzle-heading")}</h2>
      <div class="doors">
        {listPuzzleGames().map((game) => {
          const level = getPuzzleLevel(getStats(child, game));
          const subtitle = t("puzzle-level-of", { level, levels: MAX_LEVEL });
          return <GameCard key={game} game={game} to={`puzzle/${game}`} subtitle={subtitle} />;
        })}
        <MistakesCard child={child} />
      </div>
      <div class="row centred">
        <Link to="games" class="button" icon="clock">
          {t("my-games")}
        </Link>
        <ExportChildButton child={child} />
      </div>
      <p class="small-print soft">{t("child-kept-here")}</p>
      {editedChild && <ChildDialog child={editedChild} onClose={() => setEditedChild(undefined)} />}
    </Page>
  );
}
