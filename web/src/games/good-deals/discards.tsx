// The products that were discarded from an auction, with the reason for each.

import { useTranslate } from "../../ui/i18n";
import { describeEvent } from "./descriptions";
import { CardBack, Product } from "./pieces";
import { type DealsScene, getLatestAuctionEvents } from "./scene";

/** Lists the discards of the latest auction in `scene.events`, before `endIndex` if given. */
export function Discards({ scene, endIndex }: { scene: DealsScene; endIndex?: number }) {
  const t = useTranslate();
  return getLatestAuctionEvents(scene.events.slice(0, endIndex)).map((event) =>
    event.type === "products-shown" && event.unseen > 0 ? (
      <p key={event.type} class="gd-discard">
        <CardBack />
        {t("deals-discarded-unseen", { count: event.unseen })}
      </p>
    ) : event.type === "sat-out" ? (
      <p key={event.seat} class="gd-discard">
        <Product pack={scene.pack} product={event.discarded} />
        {describeEvent(event, scene, t)}
      </p>
    ) : null,
  );
}
