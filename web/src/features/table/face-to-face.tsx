// A split screen for two players in a race. Each half has its own table and connection.
import "./face-to-face.css";
import type { ComponentChildren } from "preact";
import { getSeatName } from "../../games/contract";
import { useTranslate } from "../../ui/i18n";
import { type SeatState, useSession } from "./session";

export type Half = "near" | "far";

interface Props {
  seatStates: readonly SeatState[];
  renderTable: (seatState: SeatState, half: Half) => ComponentChildren;
}

export function FaceToFace({ seatStates, renderTable }: Props) {
  const t = useTranslate();
  const { table } = useSession();
  const halves = seatStates.map((seatState, index) => {
    const half = index ? "far" : "near";
    const name = getSeatName(table, seatState.seat);
    return (
      <section key={half} class={half} aria-label={t("side-of", { name })}>
        {renderTable(seatState, half)}
      </section>
    );
  });
  return <div class="face-to-face">{halves}</div>;
}
