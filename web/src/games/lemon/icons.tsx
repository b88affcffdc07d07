// Icons that replace text for a child who cannot read, and the handicap badges.

import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { includesSeat } from "../shared/handicaps";
import type { RaceScene } from "./position";

export function Finger() {
  return (
    <svg class="race-finger" viewBox="0 0 24 28" aria-hidden="true">
      <path d="M7 16V4a2.2 2.2 0 014.4 0v7q3.5-2 4 1 3-1.5 3.6 1.5 3.5-1 3.5 2.5 0 6-3 10h-10L2 17q0-4 5-1z" />
    </svg>
  );
}

export function Snail() {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M1 20h16q4 0 4-5v-4m0 0l-2-4m2 4l2-4M9 19a7 7 0 117-7c0 5-8 5-8 1 0-2 3-3 3.5-1" />
    </svg>
  );
}

/** Shows every viewer whether `seat` is helped or slowed. */
export function Handicaps({ options, seat }: { options: RaceScene["options"]; seat: number }) {
  const t = useTranslate();
  return ["helped", "slowed"]
    .filter((rule) => includesSeat(options[rule], seat))
    .map((rule) => (
      <b key={rule} class="race-flag handicap">
        {rule === "helped" ? <Icon name="eye" /> : <Snail />}
        <span>{t(`race-${rule}`)}</span>
      </b>
    ));
}
