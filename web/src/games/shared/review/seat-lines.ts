// Plot marks and a legend for charts with one line for each seat.
import { dot, lineY, type Markish } from "@observablehq/plot";
import { getSeatColour } from "../../../ui/player";

export const buildSeatLegend = (names: readonly string[]) =>
  names.map((label, seat) => ({ label, colour: getSeatColour(seat) }));

/** The line of `selectedSeat` is thicker, and is drawn last. */
export function buildSeatLines(
  points: readonly (readonly [number, number])[][],
  selectedSeat: number,
  curve: "linear" | "step-after" = "linear",
): Markish[] {
  const order = [...points.keys()].sort(
    (a, b) => Number(a === selectedSeat) - Number(b === selectedSeat),
  );
  return order.flatMap((seat) => {
    const [seatPoints = [], colour] = [points[seat], getSeatColour(seat)];
    const strokeWidth = seat === selectedSeat ? 4.5 : 2;
    return [
      lineY(seatPoints, { x: "0", y: "1", stroke: colour, strokeWidth, curve }),
      dot(seatPoints.slice(-1), { x: "0", y: "1", fill: colour, r: strokeWidth + 2 }),
    ];
  });
}
