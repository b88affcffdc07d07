// Fits a grid of slots into the middle's area, with one slot for every card that it could hold.

import { range } from "../../ui/range";

const CARD_ASPECT_RATIO = 52 / 40;
/** Cards lose their vertical margins when they would be narrower than the minimum touch target. */
const CROPPED_ASPECT_RATIO = 44 / 40;
const MIN_TOUCH_TARGET_PIXELS = 44;

export interface Grid {
  columnCount: number;
  /** In pixels. */
  cellWidth: number;
  /** A cell's height divided by its width. */
  aspectRatio: number;
  /** Each cell's slot index, in reading order. The deal's indexes form a central block. */
  slots: number[];
}

export type Size = readonly [width: number, height: number];

export function fitGrid(capacity: number, dealtCount: number, size: Size): Grid {
  const fullGrid = computeGrid(CARD_ASPECT_RATIO, capacity, dealtCount, size);
  if (fullGrid.cellWidth >= MIN_TOUCH_TARGET_PIXELS) return fullGrid;
  const croppedGrid = computeGrid(CROPPED_ASPECT_RATIO, capacity, dealtCount, size);
  return croppedGrid.cellWidth > fullGrid.cellWidth ? croppedGrid : fullGrid;
}

function computeGrid(aspectRatio: number, capacity: number, dealtCount: number, size: Size): Grid {
  const [width, height] = size;
  const getCellWidth = (columnCount: number) =>
    Math.min(width / columnCount, height / Math.ceil(capacity / columnCount) / aspectRatio);
  // The deal is centred only if the column count is even, so odd counts are penalized.
  const scoreColumnCount = (columnCount: number) =>
    getCellWidth(columnCount) * (columnCount % 2 ? 0.92 : 1);
  let columnCount = 4;
  for (let candidate = 5; candidate <= capacity; candidate++)
    if (scoreColumnCount(candidate) > scoreColumnCount(columnCount)) columnCount = candidate;
  const rowCount = Math.ceil(capacity / columnCount);

  let dealColumnCount = Math.min(columnCount, Math.ceil(Math.sqrt(3 * dealtCount)));
  while (dealtCount % dealColumnCount) dealColumnCount--;
  const left = Math.floor((columnCount - dealColumnCount) / 2);
  const top = Math.max(0, Math.floor((rowCount - dealtCount / dealColumnCount) / 2));
  const getCentreDistance = (cellIndex: number) => {
    const [x, y] = [cellIndex % columnCount, Math.floor(cellIndex / columnCount)];
    const inDeal =
      x >= left && x < left + dealColumnCount && y >= top && y < top + dealtCount / dealColumnCount;
    return inDeal
      ? 0
      : 1 + Math.hypot(x - (columnCount - 1) / 2, (y - rowCount / 2 + 0.4) * aspectRatio);
  };
  const cellIndexes = range(columnCount * rowCount);
  const cellsByDistance = [...cellIndexes].sort(
    (a, b) => getCentreDistance(a) - getCentreDistance(b),
  );
  const slots = cellIndexes.map((cellIndex) => cellsByDistance.indexOf(cellIndex));
  return { columnCount, aspectRatio, cellWidth: getCellWidth(columnCount), slots };
}
