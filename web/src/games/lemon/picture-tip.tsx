// Tips for a child who cannot read: a picture, speech, and a highlight on the control to tap.

import { useEffect, useState } from "preact/hooks";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { Card, Snowflake } from "./card";
import { PILE_SIZE, parseCard } from "./cards";
import { getFruit } from "./fruit";
import type { Advice } from "./guide";
import { Finger, Snail } from "./icons";
import type { RaceProps } from "./position";
import { getPreferences } from "./preferences";
import { createTapHandlers } from "./tap";
import { useSpeech } from "./voice";

/** The time that the child has to find the move before it is highlighted. */
const HIGHLIGHT_DELAY_MS = 4000;

/** The highlight is immediate for calls and until the first swap, and is delayed otherwise. */
export function useHighlight({ events, seat }: RaceProps, advice: Advice | undefined) {
  const [lastRequest, setLastRequest] = useState<{ eventCount: number; requestCount: number }>();
  const ownEvents = events.filter((event) => "seat" in event && event.seat === seat);
  const requestHighlight = () =>
    setLastRequest((previous) => ({
      eventCount: ownEvents.length,
      requestCount: (previous?.requestCount ?? 0) + 1,
    }));
  useEffect(() => {
    if (!advice?.move) return;
    const timer = setTimeout(requestHighlight, HIGHLIGHT_DELAY_MS);
    return () => clearTimeout(timer);
  }, [ownEvents.length, Boolean(advice?.move)]);
  const isRoutineMove = /^(look|drop|take)/.test(advice?.move ?? "");
  const isBeforeFirstSwap = !ownEvents.some(({ type }) => type === "card-taken");
  return {
    isVisible: !isRoutineMove || isBeforeFirstSwap || lastRequest?.eventCount === ownEvents.length,
    requestCount: lastRequest?.requestCount,
    requestHighlight,
  };
}

interface Props {
  advice: Advice;
  highlight: ReturnType<typeof useHighlight>;
}

export function PictureTip({ advice: { tip, card, matchingCards }, highlight }: Props) {
  const t = useTranslate();
  const preferences = getPreferences();
  const fruit = preferences.fruit && card && getFruit(parseCard(card));
  const cardName = fruit ? t("fruit-name", { fruit }) : t("little-this-card");
  const text = t(`little-${tip}`, { card: cardName });
  const shouldSpeak = preferences.voice && highlight.isVisible && tip !== "looking";
  useSpeech(shouldSpeak ? text : null, t.language, highlight.requestCount);
  const setCards = tip === "goal" ? ["2C", "2D", "2H", "2S"] : matchingCards;
  return (
    <button
      type="button"
      class="tip race-little-tip"
      {...createTapHandlers(highlight.requestHighlight)}
    >
      <span class="race-tip-set">
        {setCards &&
          Array.from({ length: PILE_SIZE }, (_, index) =>
            setCards[index] ? <Card key={index} card={setCards[index]} small /> : <i key={index} />,
          )}
        {tip === "frozen" && <Snowflake />}
        {tip === "wait" && <Snail />}
        {tip === "call" && <Icon name="crown" />}
        {tip === "uno" && <b class="race-shout uno">{t("race-uno")}</b>}
      </span>
      <span class="race-tip-words" aria-live="polite">
        {highlight.isVisible ? text : t("race-show-me")}
      </span>
      <Finger />
    </button>
  );
}
