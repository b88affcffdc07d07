// A game on the projector. Each round shows the board, then the entry form, then the outcome.
import "./stage.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { request } from "../../../api/client";
import { toRequestError } from "../../../api/errors";
import { useApiQuery } from "../../../api/hooks";
import type { Slip } from "../../../api/requests.generated";
import type { ProjectorState, SeatInfo } from "../../../api/wire.generated";
import { useDraft } from "../../../games/drafts";
import type { ProjectorModule, ProjectorScene } from "../../../games/projector-contract";
import { Button } from "../../../ui/button";
import { useTranslate } from "../../../ui/i18n";
import { ErrorText } from "../../../ui/page";
import { showToast } from "../../../ui/toast";
import { findOutcomeIndexes, useViewedOutcomeCount } from "../../table/outcomes";
import { LazyDebrief } from "../lessons/controls";
import { useTeacher } from "../teacher-context";
import { useAutoFocus } from "./auto-focus";
import { CallEntry } from "./call-entry";
import type { SlipFields } from "./slip-fields";
import { SlipGrid } from "./slip-grid";
import type { StageApi } from "./stage-api";

/** One round's unsubmitted input. `shown` is true once the teams have held up their slips. */
interface Draft {
  shown?: boolean;
  rows?: Record<number, SlipFields>;
  calls?: readonly string[];
}

export function ProjectorStage({ projector }: { projector: ProjectorModule }) {
  const { code, token, board } = useTeacher();
  const version = [board.revision, board.phase, board.tables];
  const { data, error, refetch } = useApiQuery(
    "GET /api/classes/{code}/stage",
    { code, token },
    { version },
  );
  if (data)
    return <StageContent key={data.game_id} projector={projector} stage={data} reload={refetch} />;
  return board.phase === "over" && error ? <LazyDebrief /> : <ErrorText error={error} />;
}

function StageContent(props: {
  projector: ProjectorModule;
  stage: ProjectorState;
  reload(): void;
}) {
  const { projector, stage, reload } = props;
  const { code, token, board, module } = useTeacher();
  const t = useTranslate();
  const { game_id, moves, teams, result } = stage;
  const outcomes = findOutcomeIndexes(module, stage.events);
  const [seenCount, setSeenCount] = useViewedOutcomeCount(game_id, outcomes.length);
  const draftOwner = { gameId: game_id, seat: null, result };
  const [savedDraft = {}, saveDraft] = useDraft<Draft>(draftOwner, `round ${stage.round}`);
  const draftRef = useRef(savedDraft);
  draftRef.current = savedDraft;
  const updateDraft = (update: (previous: Draft) => Draft) => {
    draftRef.current = { ...draftRef.current, ...update(draftRef.current) };
    saveDraft(draftRef.current);
  };
  const buildParameters = (slips: readonly Slip[]) => ({
    code,
    token,
    body: { game_id, moves, slips: [...slips] },
  });
  const submitSlips = async (action: "play" | "aside", slips: readonly Slip[]) => {
    try {
      await request(`POST /api/classes/{code}/stage/${action}`, buildParameters(slips));
      return true;
    } catch (error) {
      // "stale" means that a repeated click or another window has already played this round.
      if (toRequestError(error).code !== "stale") showToast(t.error(toRequestError(error)));
      return false;
    } finally {
      reload();
    }
  };
  const stageApi: StageApi = {
    previewSlips: (slips) =>
      request("POST /api/classes/{code}/stage/try", buildParameters(slips)).catch((error) => {
        if (toRequestError(error).code === "stale") reload();
        throw error;
      }),
    playSlips: (slips) => submitSlips("play", slips),
  };
  const outcomeIndex = outcomes[seenCount];
  const scene = buildScene(stage, board.game);
  if (outcomeIndex !== undefined) {
    return (
      <StageScreen key={`outcome ${outcomeIndex}`}>
        <projector.Outcome scene={scene} index={outcomeIndex} />
        <div class="stage-foot">
          <ContinueButton label={t("continue")} onClick={() => setSeenCount(seenCount + 1)} />
        </div>
      </StageScreen>
    );
  }
  if (result) return <LazyDebrief />;
  if (!teams.some(({ awaited }) => awaited)) return null;
  const round = projector.getRound(scene, t);
  const title = projector.getTitle(scene.view, t);
  if ("bidLabel" in round) {
    const playCalls = async (slips: readonly Slip[]) => {
      // The preview has already shown this outcome, so count it as seen.
      setSeenCount(outcomes.length + 1);
      return stageApi.playSlips(slips);
    };
    return (
      <StageScreen key={`calls ${moves}`} title={title}>
        <CallEntry
          {...{ projector, scene }}
          stageApi={{ ...stageApi, playSlips: playCalls }}
          calls={savedDraft.calls ?? []}
          updateCalls={(update) => updateDraft(({ calls = [] }) => ({ calls: update(calls) }))}
        />
      </StageScreen>
    );
  }
  if (savedDraft.shown) {
    return (
      <StageScreen key={`grid ${moves}`} title={title} hint={t("projector-keys")}>
        <SlipGrid
          {...{ round, teams, stageApi }}
          rows={savedDraft.rows ?? {}}
          onFieldsChange={(seat, fields) =>
            updateDraft(({ rows }) => ({
              rows: { ...rows, [seat]: { ...rows?.[seat], ...fields } },
            }))
          }
          onBack={() => updateDraft(() => ({ shown: false }))}
        />
      </StageScreen>
    );
  }
  return (
    <StageScreen key={`board ${moves}`} title={title} hint={round.prompt}>
      <projector.Board
        scene={scene}
        playSideMove={(seat, move) => submitSlips("aside", [{ seat, move }])}
      />
      <div class="stage-foot">
        {outcomes.length > 0 && (
          <Button icon="back" onClick={() => setSeenCount(outcomes.length - 1)}>
            {t("projector-last-result")}
          </Button>
        )}
        <ContinueButton
          label={t("projector-slips-up")}
          onClick={() => updateDraft(() => ({ shown: true }))}
        />
      </div>
    </StageScreen>
  );
}

function buildScene(
  stage: ProjectorState,
  game: string,
): ProjectorScene<unknown, unknown, unknown> {
  const seats = stage.teams.map(({ name }) => ({ name, online: true, deadline: null }) as SeatInfo);
  return { ...stage, game, seats, mode: "screen", seat: null, guided: false };
}

/** Takes focus, so that Enter alone advances through a game. */
function ContinueButton({ label, onClick }: { label: string; onClick: () => void }) {
  const buttonRef = useRef<HTMLButtonElement>(null);
  useAutoFocus(buttonRef);
  return (
    <Button ref={buttonRef} guarded variant="go" icon="next" onClick={onClick}>
      {label}
    </Button>
  );
}

function StageScreen(props: { title?: string; hint?: string; children: ComponentChildren }) {
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <div class="stage">
      {props.title && (
        <header>
          <h2>{props.title}</h2>
          <p>{props.hint}</p>
        </header>
      )}
      {props.children}
    </div>
  );
}
