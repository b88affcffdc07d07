// A game's setup page and its rules page.
import "./game-page.css";
import { useState } from "preact/hooks";
import { useAction } from "../../api/hooks";
import type { GameInfo } from "../../api/wire.generated";
import { GAMES } from "../../games";
import { GameBox } from "../../games/game-box";
import { GameLoader } from "../../games/game-loader";
import { getChildPreset } from "../../games/shared/handicaps";
import { getCurrentChild, getStats, household } from "../../storage/children";
import { botLevel } from "../../storage/device";
import { Button } from "../../ui/button";
import { Choice } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { lazy } from "../../ui/lazy";
import { MoneyChoice } from "../../ui/money-choice";
import { ErrorText, Page } from "../../ui/page";
import { Link } from "../../ui/router";
import { NameDialog } from "../profiles/name-form";
import { getPlayerName } from "../profiles/names";
import { playsAsSmallChild } from "../profiles/small-child";
import { openTable, startFaceToFaceGame, TutorialButton } from "../table/open-table";
import { getStoredOptions, OptionsDisclosure } from "./game-options";
import { PackPicker, PrintLink, type SelectedPack } from "./pack-picker";

const DEFAULT_PLAYER_COUNT = 3;

const ChildSwitcher = lazy(() => import("../profiles/child-picker"), "ChildSwitcher");

function ChildModePanel({ info }: { info: GameInfo }) {
  const t = useTranslate();
  const { run, busy, error } = useAction();
  const options = getChildPreset(info, 0, 2);
  // A profile without a picture may belong to the adult who is setting up the game.
  const { name, picture } = getCurrentChild();
  const table = { game: info.name, players: 2, name: picture ? name : t("child-name"), options };
  const playBot = () => run(() => openTable(table, { start: { bots: "medium" } }));
  const playGrownUp = () => run(() => startFaceToFaceGame(table, t("grown-up-name")));
  return (
    <section class="panel stack">
      <h2>{t("child-title")}</h2>
      <p class="soft">{t("child-text")}</p>
      {household.value.children.length > 1 && <ChildSwitcher />}
      <Button icon="bot" inactive={busy} onClick={playBot}>
        {t("child-bot")}
      </Button>
      <Button icon="people" inactive={busy} onClick={playGrownUp}>
        {t("child-grown-up")}
      </Button>
      <ErrorText error={error} />
    </section>
  );
}

export function GamePage({ info }: { info: GameInfo }) {
  const t = useTranslate();
  const game = info.name;
  const level = botLevel.value;
  const [players, setPlayers] = useState(
    info.players.find((count) => count >= DEFAULT_PLAYER_COUNT) ?? Math.max(...info.players),
  );
  const [isInviting, setIsInviting] = useState(false);
  const [pack, setPack] = useState<SelectedPack>();
  const { run, busy, error } = useAction();
  const name = getPlayerName(t);
  const options = getStoredOptions(info, players);
  const child = getCurrentChild();
  // New players and small children get their button first, because a phone hides what is below the
  // settings. The order is fixed on mount, so that switching profiles moves nothing.
  const [hasPlayed] = useState(() => getStats(child, game).played > 0);
  const [isSmallChild] = useState(() => playsAsSmallChild(child, info));
  const tutorialButton = info.has_guide && <TutorialButton game={game} />;
  const buildTable = async () => ({ game, players, name, options, pack_text: await pack?.text });
  const playBots = () => run(async () => openTable(await buildTable(), { start: { bots: level } }));
  const playFriends = async (hostName: string) =>
    openTable({ ...(await buildTable()), name: hostName });
  const playFaceToFace = () => {
    const table = { game, name, options: getStoredOptions(info, 2) };
    return run(() => startFaceToFaceGame(table, t("seat-number", { number: 2 })));
  };
  return (
    <Page title={t(`${game}-name`)} layout="wide">
      <div class="game-page">
        <div class="box">
          <GameBox info={info} />
        </div>
        <div class="stack">
          {isSmallChild && <ChildModePanel info={info} />}
          {tutorialButton && !hasPlayed && <div class="row centred">{tutorialButton}</div>}
          <div class="panel stack">
            <Choice
              label={t("players")}
              value={players}
              values={info.players}
              onChange={setPlayers}
            />
            <Choice
              label={t("bot-level")}
              value={level}
              values={info.bot_levels}
              text={(option) => t(`bot-${option}`)}
              onChange={(option) => botLevel.set(option)}
            />
            <Button variant="primary big" icon="bot" inactive={busy} onClick={playBots}>
              {t("play-bots", { players })}
            </Button>
            <Button variant="go big" icon="people" onClick={() => setIsInviting(true)}>
              {t("play-friends")}
            </Button>
            {info.real_time && (
              <Button icon="phone" inactive={busy} onClick={playFaceToFace}>
                {t("face-to-face")}
              </Button>
            )}
            <ErrorText error={error} />
            {info.has_pack && <MoneyChoice />}
            <OptionsDisclosure info={info} players={players} />
          </div>
          <div class="row centred">
            {hasPlayed && tutorialButton}
            <Link to={`rules/${game}`} class="button" icon="help">
              {t("rules")}
            </Link>
            {GAMES[game]?.paper && <PrintLink game={game} pack={pack} builtIn={options.pack} />}
            {info.has_pack && <PackPicker game={game} pack={pack} onPack={setPack} />}
          </div>
          {info.child_preset && !isSmallChild && <ChildModePanel info={info} />}
        </div>
      </div>
      {isInviting && (
        <NameDialog
          title={t("play-friends")}
          submitLabel={t("open-table")}
          isOwnName
          onName={playFriends}
          onClose={() => setIsInviting(false)}
        />
      )}
    </Page>
  );
}

export function RulesPage({ game }: { game: string }) {
  const t = useTranslate();
  return (
    <GameLoader game={game}>
      {({ Rules }) => (
        <Page translatable title={t("rules-of", { game: t(`${game}-name`) })}>
          <div class="panel stack">
            <Rules game={game} />
          </div>
          <Link to={`new/${game}`} class="button primary big">
            {t("play")}
          </Link>
        </Page>
      )}
    </GameLoader>
  );
}
