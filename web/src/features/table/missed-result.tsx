// A notice of the result of a game that ended while this tab showed another page.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { findGameInfo } from "../../api/server-info";
import { findGameById, getWinnerNames } from "../../storage/device";
import { Button } from "../../ui/button";
import { useTranslate } from "../../ui/i18n";
import { Notice } from "../../ui/notice";
import { navigate } from "../../ui/router";

const missedResult = signal<{ id: string; roomCode: string } | null>(null);
const seenGameIds = new Set<string>();
/** The rooms whose own page is about to reveal the result. */
const roomsShowingResult = signal<{ roomCode: string }[]>([]);

export function announceResult(id: string, roomCode: string): void {
  if (!seenGameIds.has(id)) missedResult.value = { id, roomCode };
}

export function dismissResult(id: string): void {
  seenGameIds.add(id);
  if (missedResult.value?.id === id) missedResult.value = null;
}

export function useSuppressMissedResult(roomCode: string, isShowingResult: boolean): void {
  useEffect(() => {
    if (!isShowingResult) return;
    const room = { roomCode };
    roomsShowingResult.value = [...roomsShowingResult.value, room];
    return () => {
      roomsShowingResult.value = roomsShowingResult.value.filter((other) => other !== room);
    };
  }, [roomCode, isShowingResult]);
}

export function MissedResultNotice() {
  const t = useTranslate();
  const { id = "", roomCode = "" } = missedResult.value ?? {};
  const game = findGameById(id);
  if (!game || roomsShowingResult.value.some((room) => room.roomCode === roomCode)) return null;
  const hasCoach = findGameInfo(game.game)?.has_coach;
  const winners = getWinnerNames(game);
  const openGame = () => {
    dismissResult(id);
    navigate(`${hasCoach ? "review" : "replay"}/${id}`);
  };
  const variables = { game: t(`${game.game}-name`), names: t.list(winners), count: winners.length };
  return (
    <Notice key={id} text={t("news-ended", variables)} onDismiss={() => dismissResult(id)}>
      <Button guarded variant="primary" onClick={openGame}>
        {t(hasCoach ? "review-title" : "step-through")}
      </Button>
    </Notice>
  );
}
