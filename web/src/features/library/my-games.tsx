// The My games page, which lists the finished games that this device has stored.
import "./my-games.css";
import { useRef, useState } from "preact/hooks";
import { request } from "../../api/client";
import { useAction } from "../../api/hooks";
import { findGameInfo } from "../../api/server-info";
import { edition } from "../../platform/edition";
import { getCurrentChild, isVisibleTo } from "../../storage/children";
import {
  downloadRecord,
  type FinishedGame,
  findGameByRecord,
  finishedGames,
  getWinnerNames,
  insertGame,
  removeFinishedGame,
  restoreFinishedGame,
  saveFinishedGame,
} from "../../storage/device";
import { Button } from "../../ui/button";
import { FileButton } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { ErrorText, Page } from "../../ui/page";
import { Link, navigate } from "../../ui/router";
import { ChildSwitcher } from "../profiles/child-picker";
import { getPlayerName } from "../profiles/names";
import { ResumeLinks } from "../profiles/resume-links";
import { SaveFileImport } from "../save-file/import-panel";
import { isSaveFile, readSelectedFile } from "../save-file/reader";
import { enterTable } from "../table/open-table";

const MAX_RESUME_LINKS = 6;
const DATE_FORMAT = { dateStyle: "medium", timeStyle: "short" } as const;

async function openRecord(record: string): Promise<void> {
  const existing = findGameByRecord(record);
  if (existing) return navigate(`replay/${existing.id}`);
  const { game, names, result } = await request("POST /api/replays", { body: { record } });
  const at = Date.now();
  const id = at.toString(36);
  saveFinishedGame({ id, game, at, names, winners: result?.winners ?? [], seat: null, record });
  navigate(`replay/${id}`);
}

export function MyGamesPage() {
  const t = useTranslate();
  const [saveFileText, setSaveFileText] = useState<string>();
  const openFile = async (file: File) => {
    setSaveFileText(undefined);
    const text = await readSelectedFile(file);
    if (isSaveFile(text)) setSaveFileText(text);
    else await openRecord(text);
  };
  const storedGames = finishedGames.value;
  const [deletionHistory, setDeletionHistory] = useState<FinishedGame[]>([]);
  const { run, busy, error } = useAction();
  const removedGames = deletionHistory.filter(
    (game) => !storedGames.some(({ id }) => id === game.id),
  );
  const playAgain = async ({ record }: FinishedGame) => {
    const body = { record, name: getPlayerName(t) };
    await enterTable(await request("POST /api/replayed-tables", { body }), body.name);
  };
  const removeGame = (game: FinishedGame) => {
    setDeletionHistory([...removedGames, game]);
    removeFinishedGame(game);
  };
  const child = getCurrentChild();
  const games = removedGames
    .reduce(insertGame, storedGames)
    .filter(({ seats = {} }) => isVisibleTo(child, Object.keys(seats)));
  return (
    <Page title={t("my-games")}>
      <ChildSwitcher />
      <FileButton label={t("open-record")} onFile={(file) => run(() => openFile(file))} />
      <ErrorText error={error} />
      {saveFileText && <SaveFileImport text={saveFileText} />}
      <ResumeLinks maxCount={MAX_RESUME_LINKS} />
      {games.length === 0 && <p class="panel">{t("my-games-none")}</p>}
      {games.map((game) => (
        <GameListItem
          key={game.id}
          {...{ game, busy }}
          isRemoved={removedGames.includes(game)}
          onPlayAgain={() => run(() => playAgain(game))}
          onRemove={() => removeGame(game)}
        />
      ))}
      {edition.StorageSection && <edition.StorageSection />}
    </Page>
  );
}

interface Props {
  game: FinishedGame;
  busy: boolean;
  isRemoved: boolean;
  onPlayAgain: () => void;
  onRemove: () => void;
}

/** A removed game keeps its space in the list, so that a double tap cannot remove the next one. */
function GameListItem({ game, busy, isRemoved, onPlayAgain, onRemove }: Props) {
  const t = useTranslate();
  const panel = useRef<HTMLElement>(null);
  const date = new Date(game.at).toLocaleString(t.language, DATE_FORMAT);
  const winners = getWinnerNames(game);
  const modifier = isRemoved ? "gone" : "";
  const saveRecord = () => downloadRecord(game);
  const title = t(`${game.game}-name`);
  const withPanelFocus = (action: () => void) => () => {
    panel.current?.focus({ preventScroll: true });
    action();
  };
  return (
    <section ref={panel} class={`panel stack finished-game ${modifier}`} tabIndex={-1}>
      <div class="finished-game-undo" role="status">
        {isRemoved && (
          <>
            <p>{t("my-games-forgotten", { game: title })}</p>
            <Button variant="primary" onClick={withPanelFocus(() => restoreFinishedGame(game))}>
              {t("my-games-undo")}
            </Button>
          </>
        )}
      </div>
      <div>
        <h2>{title}</h2>
        <p class="soft">
          {date} · {t.list(game.names)}
        </p>
        {winners.length > 0 && (
          <p>{t("result-winners", { names: t.list(winners), count: winners.length })}</p>
        )}
      </div>
      <div class="row">
        {findGameInfo(game.game)?.has_coach && (
          <Link to={`review/${game.id}`} class="button primary" icon="bulb">
            {t("review-title")}
          </Link>
        )}
        <Link to={`replay/${game.id}`} class="button" icon="eye">
          {t("step-through")}
        </Link>
        <Button icon="again" inactive={busy} onClick={onPlayAgain}>
          {t("same-deal")}
        </Button>
        <div class="row">
          <Button icon="download" label={t("download-record")} onClick={saveRecord} />
          <Button icon="close" label={t("my-games-forget")} onClick={withPanelFocus(onRemove)} />
        </div>
      </div>
    </section>
  );
}
