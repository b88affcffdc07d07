// Sentences that describe the game's events, on receipts and to a screen reader.

import type { Translate } from "../../ui/i18n";
import { getSeatName } from "../contract";
import { formatSignedCents, formatWeather, getProfit } from "./amounts";
import { findDollarCard, type StandScene } from "./scene";
import type { GameEvent } from "./types.generated";

export function describeEvent(event: GameEvent, scene: StandScene, t: Translate): string {
  if (event.type === "first-forecast") return t("stand-event-first-forecast");
  if (event.type === "day-played") {
    const { number: day, weather, sales } = event.day;
    const salesTexts = sales.map((stand, seat) =>
      t("stand-event-sales", {
        name: getSeatName(scene, seat),
        sold: stand.sold,
        revenue: stand.revenue,
        profit: formatSignedCents(getProfit(stand), t),
      }),
    );
    const dayText = t("stand-event-day-played", { day, weather: formatWeather(weather, t) });
    return [dayText, ...salesTexts].join(" ");
  }
  const name = getSeatName(scene, event.seat);
  if (event.type === "dollar-bought" && event.forced) {
    return t(event.plain ? "stand-event-forced-plain" : "stand-event-forced-card", { name });
  }
  const card = "card" in event ? t.card(findDollarCard(scene.pack, event.card)?.name ?? "") : "";
  return t(`stand-event-${event.type}`, { name, card });
}
