"""This module defines the rows to which every class list is converted, and their size limits."""

import html
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from lemontable.core.effort import checkpoint
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError

MAX_ROWS = 2000
MAX_COLUMNS = 100
MAX_CELLS = 80_000
MAX_CHARACTERS = 1_000_000
# This far exceeds any name limit, so a truncated cell is still rejected as too long.
MAX_CELL_LENGTH = 1000

_ENTITY = re.compile(r"&#?\w{2,8};")

type Cells = tuple[str, ...]


class Row(NamedTuple):
    """`number` is the 1-based row number in the file, so a gap indicates blank rows."""

    number: int
    cells: Cells
    hidden: bool = False

    @property
    def nonempty_cells(self) -> Cells:
        return tuple(filter(None, self.cells))

    def get_cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(NamedTuple):
    """`read` loads the rows lazily."""

    name: str
    read: Callable[[], Iterable[Row]]


def collect_rows(rows: Iterable[Row]) -> list[Row]:
    """Return the nonempty rows, enforcing the limits on rows, cells and characters.

    Characters are counted because a small workbook can repeat one long string in every cell.
    """
    result: list[Row] = []
    cell_count = character_count = 0
    for row in rows:
        checkpoint()
        if any(row.cells):
            result.append(row._replace(cells=row.cells[:MAX_COLUMNS]))
            cell_count += len(result[-1].nonempty_cells)
            character_count += sum(map(len, result[-1].cells))
        if len(result) > MAX_ROWS:
            raise RequestError(ErrorCode.ROSTER_TOO_MANY_ROWS, most=MAX_ROWS)
        if cell_count > MAX_CELLS or character_count > MAX_CHARACTERS:
            raise RequestError(ErrorCode.ROSTER_TOO_MUCH_TEXT)
    return result


def normalize_rows(rows: Iterable[Row]) -> list[Row]:
    return collect_rows(row._replace(cells=tuple(map(normalize_cell, row.cells))) for row in rows)


def normalize_cell(cell: str) -> str:
    """Collapse whitespace, and remove control characters except the joiners that scripts need."""
    # Web-based systems leave HTML entities such as "O&#39;Dowd" in their exports.
    cell = _ENTITY.sub(lambda match: html.unescape(match[0]), cell)
    cell = " ".join(cell.split())[:MAX_CELL_LENGTH]
    if not cell.isprintable():
        visible_characters = (c for c in cell if c in "\u200c\u200d" or not _is_control(c))
        cell = " ".join("".join(visible_characters).split())
    # Some programs write ="text" to stop a spreadsheet from converting it.
    formula = re.fullmatch(r'="(.*)"', cell) if cell.startswith("=") else None
    return unicodedata.normalize("NFC", formula[1].strip() if formula else cell)


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs")
