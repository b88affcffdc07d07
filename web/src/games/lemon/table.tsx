// The root component of the game's table.

import "./cards.css";
import "./table.css";
import "./call-buttons.css";
import "./player-area.css";
import "./rivals.css";
import "./handicaps.css";
import "./half.css";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { useSecondsUntil } from "../../api/server-clock";
import { useFallbackFocus } from "../../ui/focus";
import { useForceUpdate } from "../../ui/force-update";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { useCardAnimation } from "../../ui/motion";
import { playSound } from "../../ui/sound";
import { includesSeat } from "../shared/handicaps";
import { CallButton } from "./call-buttons";
import { Snowflake } from "./card";
import { CardLayout } from "./card-layout";
import { isSwap, PILE_SIZE } from "./cards";
import { useShortcuts } from "./keys";
import { Middle, useElementSize } from "./middle";
import { Hand, Piles } from "./player-area";
import {
  canPredict,
  getDealtCardCount,
  getPrerequisiteMove,
  predictPosition,
  type RaceProps,
} from "./position";
import { useHelpedProfile } from "./preferences";
import { Prompt } from "./prompt";
import { Rivals } from "./rivals";
import { useTips } from "./tips";

/** Routine errors: a rival took the card first, or a later move depended on that take. */
const SILENT_ERROR_CODES = ["card-gone", "not-in-hand", "stale"];

export function Table(race: RaceProps) {
  const t = useTranslate();
  const { game, view, seat, moves, pending, result, half, options } = race;
  const containerRef = useRef<HTMLDivElement>(null);
  const redraw = useForceUpdate();
  const { elementRef, size } = useElementSize();
  const dealtCount = getDealtCardCount(view);
  const layout = useMemo(() => new CardLayout(dealtCount + PILE_SIZE * view.racers.length), []);
  const position = predictPosition(race);
  layout.updateSlots(position, race);
  const ownRacer = view.racers[seat ?? -1];
  const isPlaying = race.mode === "play" && ownRacer && !result;
  const waitSeconds = useWaitSeconds(race);
  const { isHelped, suggestedMove, ...tips } = useTips(race, position, waitSeconds > 0);
  useHelpedProfile(Boolean(options.helped));
  useCardAnimation(containerRef, 220);
  useShortcuts(containerRef);
  useSounds(race);
  // A call button unmounts after use, which would otherwise lose the focus.
  const callMoves = moves.filter((move) => /^(uno|catch)/.test(move));
  useFallbackFocus(containerRef, !!isPlaying && callMoves.join());

  const mustWait = (move: string) => waitSeconds > 0 && isSwap(move);
  const canPlay = (move: string) =>
    !mustWait(move) && (pending.length ? canPredict(move, position, race) : moves.includes(move));
  const isPending = (move: string) => pending.some((pendingMove) => pendingMove.move === move);
  const sendMove = async (move: string, slotIndex = -1) => {
    layout.missed = undefined;
    if (mustWait(move)) return playSound("nope");
    if (canPlay(move)) playSound("card");
    const silentCodes = [...SILENT_ERROR_CODES, ...tips.highlightErrorCodes];
    const error = await race.play(move, silentCodes, getPrerequisiteMove(move, position));
    if (error && tips.highlightErrorCodes.includes(error.code)) tips.requestHighlight();
    if (error?.code !== "card-gone") return;
    layout.missed = { card: String(error.details.card), slot: layout.middle[slotIndex] };
    showMiss();
  };
  const showMiss = () => {
    if (layout.missed) playSound("nope");
    redraw();
  };
  const shortcutsEnabled = half !== "far";
  const controls = isPlaying
    ? { canPlay, isPending, sendMove, suggestedMove, shortcutsEnabled }
    : null;
  const missedCard = layout.missed?.card;
  const classNames = [
    ownRacer ? "seated" : "watched",
    ownRacer?.frozen && "frozen",
    result && "over",
    isHelped && "little",
    half && "half",
    waitSeconds && "waiting",
  ];
  return (
    <div
      ref={containerRef}
      class={`race ${classNames.filter(Boolean).join(" ")}`}
      tabIndex={-1}
      aria-busy={pending.length > 0}
    >
      {tips.tip}
      {!(half && view.racers.length === 2) && <Rivals scene={race} layout={layout} />}
      <section class="race-middle" aria-label={t("race-middle")}>
        <div ref={elementRef}>
          <Middle {...{ layout, dealtCount, controls, size }} onMiss={showMiss} />
        </div>
      </section>
      {controls && seat !== null && (
        <Prompt {...{ race, seat, position, controls, waitSeconds, missedCard }} />
      )}
      {ownRacer && (
        <div class={`race-own ${view.racers.length > 6 ? "one-row" : ""}`}>
          <div class="race-hold">
            <Hand {...{ layout, position, controls }} />
            {controls && moves.includes("call") && (
              <CallButton move="call" controls={controls}>
                {isHelped && <Icon name="crown" />}
                {t(`${game}-call`)}
              </CallButton>
            )}
          </div>
          <Piles scene={race} {...{ position, controls }} />
          {ownRacer.frozen && (
            <p class="race-ice">
              <Snowflake />
              {t("refused-frozen")}
            </p>
          )}
        </div>
      )}
      <p class="unseen" role="status">
        {missedCard && t("race-late")}
      </p>
    </div>
  );
}

/** Returns the seconds until a slowed seat may swap again. A pending take restarts the wait. */
function useWaitSeconds({ slowedUntil, pending, options, seat, moves }: RaceProps): number {
  const remainingSeconds = useSecondsUntil(slowedUntil ?? null) ?? 0;
  if (!moves.length || !includesSeat(options.slowed, seat ?? 0)) return 0;
  const fullWaitSeconds = Number(options.wait);
  return pending.some(({ move }) => move.startsWith("take"))
    ? fullWaitSeconds
    : Math.min(remainingSeconds, fullWaitSeconds);
}

function useSounds({ events, seat, half }: RaceProps): void {
  const handledEventCount = useRef(events.length);
  useEffect(() => {
    for (const event of events.slice(handledEventCount.current).slice(-4)) {
      if (half && "seat" in event && event.seat !== seat) continue;
      if (event.type === "pile-finished") playSound(event.seat === seat ? "good" : "coin");
      if (event.type === "uno-said") playSound("turn");
      if (event.type === "caught") playSound(event.seat === seat ? "nope" : "coin");
    }
    handledEventCount.current = events.length;
  }, [events.length]);
}
