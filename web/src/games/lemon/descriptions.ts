// Sentences that describe the game's events to a screen reader, and explain its result.

import type { Over } from "../../api/wire.generated";
import type { Translate } from "../../ui/i18n";
import { getSeatName } from "../contract";
import { formatCard, formatCards, getFace } from "./cards";
import type { RaceScene } from "./position";
import type { GameEvent } from "./types.generated";

/** Swaps are frequent, so a rival's is announced only if its drop matches the hand. */
function shouldAnnounce(event: GameEvent, { seat, view }: RaceScene): boolean {
  switch (event.type) {
    case "pile-lifted":
      return false;
    case "pile-rested":
    case "card-taken":
      return event.seat === seat;
    case "card-dropped":
      return event.seat === seat || view.hand.some((card) => getFace(card) === getFace(event.card));
    default:
      return true;
  }
}

export function describeEvent(event: GameEvent, scene: RaceScene, t: Translate): string | null {
  if (scene.mode !== "replay" && !shouldAnnounce(event, scene)) return null;
  if (event.type === "piles-shown") return t("event-piles-shown");
  const details: Record<string, string | number> = { call: t(`${scene.game}-call`) };
  if ("seat" in event) details.name = getSeatName(scene, event.seat);
  if ("by" in event) details.by = getSeatName(scene, event.by);
  if ("pile" in event) details.pile = event.pile;
  if ("card" in event) details.card = formatCard(event.card, t);
  if ("cards" in event) details.cards = formatCards(event.cards, t);
  if (event.type === "middle-dealt") details.count = event.cards.length;
  if (event.type === "thawed") {
    const names = t.list(event.seats.map((seat) => getSeatName(scene, seat)));
    return t(event.deadlock ? "event-deadlock" : "event-thawed", { names });
  }
  const text = t(`event-${event.type}`, details);
  const exposed = event.type === "pile-finished" && scene.view.racers[event.seat]?.exposed;
  return exposed ? `${text} ${t("race-one-left", details)}` : text;
}

export function describeEnding({ scores, winners }: Over, scene: RaceScene, t: Translate): string {
  const winEvent = scene.events.find((event) => event.type === "win-called");
  if (!winEvent) return t("race-ending-stopped");
  const isTied = scores.some(
    (score, seat) => !winners.includes(seat) && score === scores[winEvent.seat],
  );
  const details = { name: getSeatName(scene, winEvent.seat), call: t(`${scene.game}-call`) };
  return t(isTied ? "race-ending-first" : "race-ending-called", details);
}
