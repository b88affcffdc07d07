// A game's ladder of bots, weakest first, and the child's personal bests.
import { useAction, useAsync } from "../../api/hooks";
import type { GameInfo } from "../../api/wire.generated";
import type { GameModule } from "../../games/contract";
import { GameLoader } from "../../games/game-loader";
import { getCurrentChild, getStats } from "../../storage/children";
import { creditLegacyGames } from "../../storage/migrations/legacy-games";
import { Button } from "../../ui/button";
import { Face } from "../../ui/face";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { ErrorText, Page } from "../../ui/page";
import { AdventuresLink } from "../profiles/adventures-link";
import { ChildSwitcher } from "../profiles/child-picker";
import { ResumeLinks } from "../profiles/resume-links";
import { TutorialButton } from "../table/open-table";
import { PersonalBests } from "./personal-bests";
import { getNextRival, getRivalName, startChallenge } from "./progression";
import { Step } from "./step";

const MOODS = { done: "surprised", next: "happy", later: "calm" } as const;

export const LadderPage = ({ info }: { info: GameInfo }) => (
  <GameLoader game={info.name}>{(module) => <Ladder {...{ info, module }} />}</GameLoader>
);

function Ladder({ info, module }: { info: GameInfo; module: GameModule }) {
  const t = useTranslate();
  const { run, busy, error } = useAction();
  useAsync(creditLegacyGames, []);
  const stats = getStats(getCurrentChild(), info.name);
  const nextLevel = getNextRival(info, stats);
  const pack = info.packs.at(-1);
  const options = { ...(pack && { pack }), ...module.ladderOptions };
  const rungs = info.bot_levels.map((level) => {
    const name = getRivalName(level, t);
    const isBeaten = stats.beaten.includes(level);
    const state = level === nextLevel ? "next" : isBeaten ? "done" : "later";
    const label = t("ladder-play", { name });
    const onClick = () => run(() => startChallenge(info.name, { options, bots: [level] }, t));
    return (
      <Step key={level} state={state} replay={{ label, inactive: busy, onClick }}>
        <Face level={level} mood={MOODS[state]} />
        <div>
          <h3>{name}</h3>
          <p class="soft">
            {isBeaten && <Icon name="crown" />} {t(isBeaten ? "ladder-beaten" : `bot-${level}`)}
          </p>
          {state === "next" && t.has(`rival-${level}-says`) && <p>{t(`rival-${level}-says`)}</p>}
        </div>
        {state === "next" && (
          <Button variant="primary big" icon="play" inactive={busy} onClick={onClick}>
            {label}
          </Button>
        )}
      </Step>
    );
  });
  return (
    <Page title={t(`${info.name}-name`)} toolbar={<AdventuresLink />}>
      <ChildSwitcher />
      <h2>{t(nextLevel ? "ladder-intro" : "ladder-top")}</h2>
      {info.has_guide && !stats.played && <TutorialButton game={info.name} from="ladder" />}
      <ResumeLinks
        maxCount={1}
        filter={({ game, aim }) => game === info.name && !!aim && !aim.week}
      />
      <ErrorText error={error} />
      <ol class="plain-list steps">{rungs} </ol>
      <PersonalBests {...{ info, module, stats }} />
    </Page>
  );
}
