// The stand at the start of a guided game, which reflects the draft as it is edited.

import { getSeatColour } from "../../ui/player";
import { type Draft, getDraftCoins } from "./draft";
import { Vendor } from "./people";
import { countCups, type StandScene } from "./scene";
import { Stall } from "./stall";

export function GuideStand({ scene, draft }: { scene: StandScene; draft: Draft }) {
  const seat = scene.seat ?? 0;
  const coins = getDraftCoins(draft).map(({ cents }) => cents);
  const cups = countCups(scene.pack, coins);
  return (
    <div class="ls-first-stand">
      <svg class="ls-stall-picture" viewBox="-6 -4 152 146" aria-hidden="true">
        <Stall colour={getSeatColour(seat)} cups={cups} price={draft.price}>
          <Vendor seat={seat} info={scene.seats[seat]} />
        </Stall>
      </svg>
    </div>
  );
}
