// Navigation cards that show a child's progress in each season, ladder and puzzle series.
import "./progress.css";
import type { ComponentChildren } from "preact";
import { useAsync } from "../../api/hooks";
import type { GameInfo } from "../../api/wire.generated";
import { GAMES } from "../../games";
import { getLocalDate } from "../../platform/download";
import { type Child, getStats } from "../../storage/children";
import { getSavings } from "../../storage/credit";
import { Face } from "../../ui/face";
import { type Translate, useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { Link } from "../../ui/router";
import { getDailyGame, listDueMistakes, scanGamesForMistakes } from "../puzzles/selection";
import { getNextRival, getNextWeek, getRivalName, loadSeason } from "./progression";

interface CardProps {
  to: string;
  picture: ComponentChildren;
  title: string;
  subtitle: string;
  primary?: boolean;
}

/** A large link to one activity. */
const NavigationCard = ({ to, picture, title, subtitle, primary }: CardProps) => (
  <Link to={to} class={primary ? "button primary door" : "button door"}>
    <span class="door-picture">{picture}</span>
    <span>
      <b>{title}</b> <span>{subtitle}</span>
    </span>
  </Link>
);

interface Props {
  child: Child;
  info: GameInfo;
  primary?: boolean;
}

export function describeNextRung(child: Child, info: GameInfo, t: Translate) {
  const level = getNextRival(info, getStats(child, info.name));
  if (!level) return { picture: <Icon name="crown" />, subtitle: t("ladder-top") };
  const subtitle = t("ladder-next", { name: getRivalName(level, t) });
  return { picture: <Face level={level} mood="happy" />, subtitle };
}

export function LadderCard({ child, info, primary }: Props) {
  const t = useTranslate();
  const card = { to: `ladder/${info.name}`, title: t(`${info.name}-name`), primary };
  return <NavigationCard {...card} {...describeNextRung(child, info, t)} />;
}

/** A card with the cover and the name of `game`. */
export function GameCard(props: Omit<CardProps, "picture" | "title"> & { game: string }) {
  const t = useTranslate();
  const Cover = GAMES[props.game]?.Cover;
  return <NavigationCard {...props} picture={Cover && <Cover />} title={t(`${props.game}-name`)} />;
}

export const useSeason = (game: string) => useAsync(() => loadSeason(game), [game]).data;

export function SeasonCard({ child, info, primary }: Props) {
  const t = useTranslate();
  const [season, stats] = [useSeason(info.name), getStats(child, info.name)];
  if (!season) return null;
  const [week, weeks] = [getNextWeek(stats), season.weeks.length];
  return (
    <NavigationCard
      to={`season/${info.name}`}
      picture={<season.Picture savings={getSavings(stats)} />}
      title={t(`${info.name}-season`)}
      subtitle={week > weeks ? t("season-over") : t("season-week-of", { week, weeks })}
      primary={primary}
    />
  );
}

export function DailyPuzzleCard({ child }: { child: Child }) {
  const t = useTranslate();
  const [game, done] = [getDailyGame(getLocalDate()), child.daily === getLocalDate()];
  if (!game) return null;
  return (
    <NavigationCard
      to="puzzle/today"
      picture={<Icon name={done ? "check" : "bulb"} />}
      title={t("puzzle-daily")}
      subtitle={done ? t("puzzle-daily-done") : t(`${game}-name`)}
    />
  );
}

/** Scans the latest games for mistakes, and renders nothing until one is due. */
export function MistakesCard({ child }: { child: Child }) {
  const t = useTranslate();
  useAsync((signal) => scanGamesForMistakes(child.id, signal), [child.id, child.credits[0]?.id]);
  const count = listDueMistakes(child).length;
  if (!count) return null;
  return (
    <NavigationCard
      to="puzzle/mine"
      picture={<Icon name="again" />}
      title={t("puzzle-mine")}
      subtitle={t("puzzle-count", { count })}
    />
  );
}
