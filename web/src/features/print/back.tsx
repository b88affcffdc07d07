// A card's back. It has rotational symmetry, because a card's orientation can be secret.
import "./back.css";
import type { Pieces, Size } from "../../games/shared/print/contract";
import { range } from "../../ui/range";

const LATTICE_CELL_MM = 4;
/** The pattern extends past the cut line, because printers misalign the two sides. */
const BLEED_MM = 3;

/** The row and column counts are integers, so that the pattern tiles across adjacent cards. */
function buildLatticePath([width, height]: Size): string {
  const columnCount = Math.round(width / LATTICE_CELL_MM);
  const rowCount = Math.round(height / LATTICE_CELL_MM);
  const [x, y] = [width / columnCount, height / rowCount];
  const [deltaX, deltaY] = [(rowCount + 2) * x, (rowCount + 2) * y];
  const diagonals = range(columnCount + rowCount + 5).map((index) => {
    const start = (index - 1) * x;
    return `M${start} ${-y}l${-deltaX} ${deltaY}M${start - deltaX} ${-y}l${deltaX} ${deltaY}`;
  });
  return diagonals.join("");
}

export function CardBack({ size, name, picture }: { size: Size } & NonNullable<Pieces["back"]>) {
  const [width, height] = [size[0] + 2 * BLEED_MM, size[1] + 2 * BLEED_MM];
  const half = (
    <p>
      {picture}
      <b>{name}</b>
    </p>
  );
  return (
    <div class="print-back" style={{ "--bleed": BLEED_MM }} role="img" aria-label={name}>
      <svg viewBox={`${-BLEED_MM} ${-BLEED_MM} ${width} ${height}`} aria-hidden="true">
        <path d={buildLatticePath(size)} />
      </svg>
      <div class={width > height ? "print-emblem wide" : "print-emblem"}>
        {half}
        {half}
      </div>
    </div>
  );
}
