// The result panel of a finished game.
import "./result.css";
import { useContext, useEffect, useRef } from "preact/hooks";
import { fetchResponse } from "../../api/client";
import { useAsync } from "../../api/hooks";
import type { Over, StateMessage } from "../../api/wire.generated";
import { type Scene, wasStopped } from "../../games/contract";
import {
  downloadRecord,
  type FinishedGame,
  saveFinishedGame,
  storedTables,
} from "../../storage/device";
import { parseRecord } from "../../storage/record";
import { Button } from "../../ui/button";
import { useFallbackFocus } from "../../ui/focus";
import { useTranslate } from "../../ui/i18n";
import { navigate } from "../../ui/router";
import { playSound } from "../../ui/sound";
import { TableExtensions } from "./extensions";
import { BotReaction, Confetti, FinishLine } from "./finish";
import { dismissResult } from "./missed-result";
import { NextGame } from "./next-game";
import { useSession } from "./session";
import { Standings } from "./standings";

/** How long a result is displayed before its viewer counts as ready for the next game. */
const MIN_DISPLAY_SECONDS = 1.5;
/** The duration of the winner's animation in finish.css. */
const FINISH_ANIMATION_MS = 1100;

/** Return the score to reach, if the table `code` was created for a week of a season. */
export const findGoal = (code: string) =>
  storedTables.value.find((table) => table.code === code)?.aim?.week?.goal;

/** Fetch the record as soon as the game ends, for spectators too. */
export function useFinishedGame({ result, seat }: StateMessage) {
  const { code, info, table, token } = useSession();
  const releasedResult = table.in_class?.finished !== false && result;
  const load = async (): Promise<FinishedGame | undefined> => {
    if (!releasedResult) return;
    const parameters = { code, query: { game: table.game_number }, token };
    const record = await (await fetchResponse("GET /api/tables/{code}/record", parameters)).text();
    const [{ names }] = parseRecord(record);
    const id = `${code}-${table.game_number}`;
    return { id, game: info.name, at: Date.now(), names, seat, record, ...releasedResult };
  };
  return useAsync(load, [Boolean(releasedResult)]).data;
}

interface Props {
  scene: Scene;
  result: Over;
  finishedGame: FinishedGame | undefined;
}

export function Result({ scene, result, finishedGame }: Props) {
  const t = useTranslate();
  const { code, info, table, module, localSeats, ending, isSharedScreen } = useSession();
  const { Achievements } = useContext(TableExtensions);
  const panel = useRef<HTMLElement>(null);
  const goal = findGoal(code);
  const hasSucceeded = (seat: number) =>
    goal ? (result.scores[seat] ?? 0) >= goal : result.winners.includes(seat);
  const celebrates = isSharedScreen || !localSeats.length || localSeats.some(hasSucceeded);
  // A solo player who missed the goal is not shown as a winner.
  const ranking = celebrates || scene.seats.length > 1 ? result : { ...result, winners: [] };
  const stopped = wasStopped(scene);
  const isFinishedRace = info.real_time && !stopped;
  useFallbackFocus(panel);
  useEffect(() => {
    scrollTo(0, 0);
    if (isFinishedRace) playSound("whistle");
    const timer = setTimeout(
      () => playSound(celebrates ? "win" : "good"),
      isFinishedRace ? FINISH_ANIMATION_MS : 0,
    );
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => dismissResult(`${code}-${table.game_number}`), []);
  const { retained, release } = ending;
  useEffect(() => {
    // A shared screen is unattended, so it releases a retained result itself. Players use Continue.
    if (retained && !isSharedScreen) return;
    const timer = setTimeout(release, MIN_DISPLAY_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [Boolean(retained)]);
  const openGame = (page: string) => {
    if (!finishedGame) return;
    saveFinishedGame(finishedGame);
    navigate(`${page}/${finishedGame.id}`);
  };
  const saveRecord = () => finishedGame && downloadRecord(finishedGame);
  const recordProps = { guarded: true, inactive: !finishedGame };
  return (
    <section ref={panel} class="result panel stack" tabIndex={-1}>
      {celebrates && <Confetti />}
      {isFinishedRace && <FinishLine scene={scene} result={result} />}
      <Standings module={module} scene={scene} result={ranking} record={finishedGame?.record} />
      {!stopped && <BotReaction scene={scene} result={result} />}
      {!isSharedScreen && Achievements && <Achievements />}
      {!isSharedScreen && info.has_coach && (
        <Button
          {...recordProps}
          variant="primary big"
          icon="bulb"
          onClick={() => openGame("review")}
        >
          {t("review-open")}
        </Button>
      )}
      <NextGame />
      {!isSharedScreen && (
        <div class="result-more">
          <Button {...recordProps} icon="eye" onClick={() => openGame("replay")}>
            {t("step-through")}
          </Button>
          <Button {...recordProps} icon="download" onClick={saveRecord}>
            {t("download-record")}
          </Button>
        </div>
      )}
    </section>
  );
}
