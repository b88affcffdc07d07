// Paginates pieces explicitly, so that no browser splits a card across pages.
import type { ComponentChildren } from "preact";
import { type Part, type Pieces, type Size, WHOLE_PAGE } from "../../games/shared/print/contract";

export interface Sheet {
  part: Part;
  size: Size;
  columns: number;
  pieces: { face: ComponentChildren; back: Pieces["back"] }[];
  /** Whether the sheet holds the backs of the preceding sheet. */
  isBackSide?: boolean;
}

/** Consecutive groups with the same `part` and `size` share a sheet. */
export function paginatePieces(groups: readonly Pieces[]): Sheet[] {
  const sheets: Sheet[] = [];
  for (const { part, size, faces, back } of groups) {
    const columns = Math.floor(WHOLE_PAGE[0] / size[0]);
    const capacity = columns * Math.floor(WHOLE_PAGE[1] / size[1]);
    for (const face of faces) {
      const last = sheets.at(-1);
      if (last?.part === part && last.size === size && last.pieces.length < capacity) {
        last.pieces.push({ face, back });
      } else sheets.push({ part, size, columns, pieces: [{ face, back }] });
    }
  }
  return sheets;
}

export const hasBacks = ({ pieces }: Sheet) => pieces.some(({ back }) => back);

/** A sheet without backs is followed by a blank page, to keep duplex printing aligned. */
export const interleaveBacks = (sheets: readonly Sheet[]): Sheet[] =>
  sheets.flatMap((sheet, index) =>
    hasBacks(sheet) || index < sheets.length - 1
      ? [sheet, { ...sheet, isBackSide: true }]
      : [sheet],
  );
