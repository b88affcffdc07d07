// Pure queries over a class's board and its pupils.
import type { Board, BoardPupil } from "../../api/wire.generated";

export const getAllSeats = (board: Board) => board.tables.flatMap(({ seats }) => seats);

export const isPresent = ({ joined, removed }: BoardPupil) => joined && !removed;

/** Returns the index of the table where pupil `id` is seated, or -1. */
export const findTableIndex = (board: Board, id: number) =>
  board.tables.findIndex(({ seats }) => seats.some(({ pupil }) => pupil === id));

/** Returns the indexes of the tables that can seat another pupil. */
export const findTablesWithFreeSeats = ({ tables, phase, settings }: Board) =>
  tables.flatMap(({ seats, status }, index) => {
    const capacity = phase === "lobby" ? settings.table_size : seats.length;
    const occupiedCount = seats.filter(({ pupil, kept }) => pupil !== null || kept).length;
    return status !== "over" && status !== "damaged" && occupiedCount < capacity ? [index] : [];
  });

export const sortByName = <T extends { name: string }>(pupils: readonly T[], language: string) =>
  [...pupils].sort((a, b) => a.name.localeCompare(b.name, language));
