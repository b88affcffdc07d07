// Selects the current tip: text in a guided game, or a picture for a helped seat.

import { useTranslate } from "../../ui/i18n";
import { Tip } from "../../ui/tip";
import { includesSeat } from "../shared/handicaps";
import { formatCard, isSwap } from "./cards";
import { getGuideAdvice } from "./guide";
import { getHelpedAdvice } from "./helped-advice";
import { PictureTip, useHighlight } from "./picture-tip";
import type { Position, RaceProps } from "./position";
import { getPreferences } from "./preferences";
import { useSpeech } from "./voice";

/** For a helped seat, these errors highlight the suggested move instead of showing a message. */
const HIGHLIGHT_ERROR_CODES = ["hand-full", "hand-short", "no-pile-held", "countdown"];

export function useTips(race: RaceProps, position: Position, isWaiting: boolean) {
  const t = useTranslate();
  const { game, mode, seat, options, result, guided } = race;
  const isSeated = mode === "play" && seat !== null;
  const isHelped = isSeated && includesSeat(options.helped, seat);
  const getAdvice = isHelped ? getHelpedAdvice : isSeated && guided ? getGuideAdvice : undefined;
  const nextAdvice = result ? undefined : getAdvice?.(race, position);
  const advice = isWaiting && isSwap(nextAdvice?.move) ? { tip: "wait" } : nextAdvice;
  const highlight = useHighlight(race, isHelped ? advice : undefined);
  const card = advice?.card ? formatCard(advice.card, t) : "";
  const guideText =
    advice && !isHelped && t(`guide-${advice.tip}`, { game, card, pile: advice.pile ?? 0 });
  const resultText =
    isHelped && result && t(result.winners.includes(seat) ? "little-won" : "little-lost");
  useSpeech((getPreferences().voice && (guideText || resultText)) || null, t.language);
  return {
    isHelped,
    highlightErrorCodes: isHelped ? HIGHLIGHT_ERROR_CODES : [],
    requestHighlight: highlight.requestHighlight,
    suggestedMove: !isHelped || highlight.isVisible ? advice?.move : undefined,
    tip: guideText ? <Tip>{guideText}</Tip> : advice && <PictureTip {...{ advice, highlight }} />,
  };
}
