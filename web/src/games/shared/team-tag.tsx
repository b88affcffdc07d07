// A team's name and number. The number matches the team's printed slips.
import { getSeatColour } from "../../ui/player";

export function TeamTag({ seat, name }: { seat: number; name: string }) {
  return (
    <span class="team-tag" title={name}>
      <span style={{ background: getSeatColour(seat) }} aria-hidden="true">
        {seat + 1}
      </span>
      <bdi>{name}</bdi>
    </span>
  );
}
