"""This package parses class lists and admits pupils. The teacher can override each heuristic."""

from typing import Annotated

from msgspec import Meta, Struct

from lemontable.classroom.roster.layout import MAX_HEADING_ROWS, Layout, find_heading_row
from lemontable.classroom.roster.pupils import RosterEntry, extract_entries
from lemontable.classroom.roster.reader import Encoding, read_rows, read_sheets
from lemontable.classroom.roster.rows import MAX_ROWS, Row, Sheet
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.limits import Limits

MAX_NAMES = 200
_MAX_SHEETS_SEARCHED = 10


class RosterOptions(Struct, frozen=True, kw_only=True):
    """The teacher's overrides. `heading_row` is 1-based, and 0 means that there are no headings."""

    column: int | None = None
    heading_row: Annotated[int, Meta(ge=0)] | None = None
    sheet: int | None = None
    encoding: Encoding | None = None


class Column(Struct, frozen=True):
    """`index` is 0-based. Indexes beyond the file's columns denote combinations of columns."""

    index: int
    heading: str
    sample: tuple[str, ...]


class Roster(Struct, frozen=True):
    """A parsed class list. If it is ambiguous, `column` is None and `names` is empty.

    The teacher then selects one of `columns`. `entries` holds both the names and the excluded rows.
    `top_rows` are the candidates for the heading row.
    """

    names: tuple[str, ...]
    column: int | None
    columns: tuple[Column, ...]
    entries: tuple[RosterEntry, ...]
    heading_row: int
    top_rows: tuple[RosterEntry, ...]
    sheet: int
    sheets: tuple[str, ...]


def read_roster(
    data: bytes, options: RosterOptions | None = None, limits: Limits | None = None
) -> Roster:
    """Parse a file or pasted text. Pupils with identical names are all kept."""
    options, max_length = options or RosterOptions(), (limits or Limits()).name_length
    sheets = read_sheets(data, options.encoding)
    sheet, rows = _select_sheet(sheets, options.sheet)
    layout = Layout(rows, _select_heading(rows, options.heading_row))
    # If an override yields no columns, return normally so that the teacher can change it.
    if not layout.choices and (options.heading_row, options.sheet, options.encoding) == (None,) * 3:
        raise RequestError(ErrorCode.ROSTER_EMPTY)
    column = options.column
    if column is None and len(layout.best_sources) == 1:
        column = next(i for i, source in layout.choices.items() if source == layout.best_sources[0])
    if column is not None and column not in layout.choices:
        raise RequestError(ErrorCode.ROSTER_NO_SUCH_COLUMN)
    entries = [] if column is None else extract_entries(layout, layout.choices[column], max_length)
    names = tuple(entry.text for entry in entries if entry.left_out is None)
    if len(names) > MAX_NAMES or len(entries) > MAX_ROWS:
        raise RequestError(ErrorCode.ROSTER_TOO_MANY, most=MAX_NAMES)
    if len(entries) == 1 and entries[0].left_out == "too-long":
        raise RequestError(ErrorCode.ROSTER_NOT_A_NAME, start=entries[0].text[:30])
    return Roster(
        names,
        column,
        tuple(
            Column(
                i,
                layout.format_title(source),
                tuple(n[:max_length] for n in layout.sample_names(source)),
            )
            for i, source in layout.choices.items()
        ),
        tuple(entries),
        layout.heading.number,
        tuple(
            RosterEntry(row.number, " · ".join(row.nonempty_cells)[:60])
            for row in rows[:MAX_HEADING_ROWS]
        ),
        sheet,
        tuple(worksheet.name[:60] for worksheet in sheets),
    )


def _select_sheet(sheets: list[Sheet], selection: int | None) -> tuple[int, list[Row]]:
    """Return sheet `selection`, or else the first with headings, or else the first nonempty one."""
    if selection is not None:
        if not 0 <= selection < len(sheets):
            raise RequestError(ErrorCode.ROSTER_NO_SUCH_SHEET, most=len(sheets))
        return selection, read_rows(sheets[selection])
    candidates = []
    for index, sheet in enumerate(sheets[:_MAX_SHEETS_SEARCHED]):
        if rows := read_rows(sheet):
            if find_heading_row(rows) not in (None, rows[-1]):
                return index, rows
            candidates.append((index, rows))
    if not candidates:
        raise RequestError(ErrorCode.ROSTER_EMPTY)
    return candidates[0]


def _select_heading(rows: list[Row], selection: int | None) -> Row | None:
    if selection is None:
        return find_heading_row(rows)
    return next((row for row in rows if row.number == selection), Row(selection, ()))
