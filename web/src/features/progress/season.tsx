// A season's page: a series of games with rising goals, and the rewards that savings unlock.
import { RequestError } from "../../api/errors";
import { useAction } from "../../api/hooks";
import type { GameInfo } from "../../api/wire.generated";
import { GAMES } from "../../games";
import type { GameModule, Season, SeasonWeek } from "../../games/contract";
import { GameLoader } from "../../games/game-loader";
import { getCurrentChild, getStats } from "../../storage/children";
import { getSavings } from "../../storage/credit";
import { Button } from "../../ui/button";
import { Face } from "../../ui/face";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { ErrorText, LoadingPage, Page } from "../../ui/page";
import { AdventuresLink } from "../profiles/adventures-link";
import { ChildSwitcher } from "../profiles/child-picker";
import { ResumeLinks } from "../profiles/resume-links";
import { TutorialButton } from "../table/open-table";
import { useSeason } from "./activity-cards";
import { formatRewards, getNextWeek, startChallenge } from "./progression";
import { Step } from "./step";

export function SeasonPage({ info }: { info: GameInfo }) {
  const game = info.name;
  const season = useSeason(game);
  if (!GAMES[game]?.season) return <LoadingPage error={new RequestError("not-found")} />;
  if (!season) return <LoadingPage />;
  return <GameLoader game={game}>{(module) => <Weeks {...{ info, season, module }} />}</GameLoader>;
}

function Weeks({ info, season, module }: { info: GameInfo; season: Season; module: GameModule }) {
  const t = useTranslate();
  const game = info.name;
  const { run, busy, error } = useAction();
  const stats = getStats(getCurrentChild(), game);
  const [savings, nextWeek] = [getSavings(stats), getNextWeek(stats)];
  const formatMoney = (amount: number) => module.formatScore(amount, t);
  const nextReward = season.rewards.find((reward) => reward.savings > savings);
  const startWeek = (number: number, { options, bots, goal, start }: SeasonWeek) =>
    run(() => startChallenge(game, { options, bots, week: { number, goal, start } }, t));
  const currentWeek = season.weeks[nextWeek - 1];
  const things = formatRewards(
    season.rewards.filter((reward) => reward.savings <= savings),
    t,
  );
  const steps = season.weeks.map((week, index) => {
    const number = index + 1;
    const { reached, saved } = stats.weeks[number] ?? {};
    const [rival] = week.bots;
    const state = number === nextWeek ? "next" : number < nextWeek ? "done" : "later";
    const label = t("season-play", { week: number });
    const onClick = () => startWeek(number, week);
    return (
      <Step key={number} state={state} replay={{ label, inactive: busy, onClick }}>
        <b class={reached ? "step-number reached" : "step-number"}>{number}</b>
        <div>
          <h3>
            {t(`season-week-${week.name}`)} {rival && <Face level={rival} />}
          </h3>
          <p class="soft">
            {reached && <Icon name="crown" />}{" "}
            {t(reached ? "season-goal-met" : "season-goal", { amount: formatMoney(week.goal) })}
            {saved !== undefined && ` · ${t("season-saved", { amount: formatMoney(saved) })}`}
          </p>
          {state === "next" && <p>{t(`season-week-${week.name}-note`)}</p>}
        </div>
      </Step>
    );
  });
  return (
    <Page title={t(`${game}-season`)} layout="wide" toolbar={<AdventuresLink />}>
      <ChildSwitcher />
      {info.has_guide && !stats.played && <TutorialButton game={game} from="season" />}
      <ResumeLinks maxCount={1} filter={(table) => table.game === game && !!table.aim?.week} />
      <div class="season">
        <section class="panel stack">
          <div class="season-picture" role="img" aria-label={t("season-picture", { things })}>
            <season.Picture savings={savings} />
          </div>
          <h2>{t("season-savings", { amount: formatMoney(savings) })}</h2>
          {nextReward && (
            <label class="field">
              {t("season-coming", {
                amount: formatMoney(nextReward.savings - savings),
                thing: t(`season-reward-${nextReward.name}`),
              })}
              <progress value={savings} max={nextReward.savings} />
            </label>
          )}
          {currentWeek ? (
            <>
              <p>
                {t("season-aim", {
                  start: formatMoney(currentWeek.start),
                  goal: formatMoney(currentWeek.goal),
                })}
              </p>
              <Button
                variant="primary big"
                icon="play"
                inactive={busy}
                onClick={() => startWeek(nextWeek, currentWeek)}
              >
                {t("season-play", { week: nextWeek })}
              </Button>
            </>
          ) : (
            <p>{t("season-over-note")}</p>
          )}

          <ErrorText error={error} />
        </section>
        <ol class="plain-list steps">{steps}</ol>
      </div>
    </Page>
  );
}
