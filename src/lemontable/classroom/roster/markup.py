"""This module parses HTML and Excel 2003 XML tables, which school systems export as `.xls`."""

from html.parser import HTMLParser

from lemontable.classroom.roster.rows import MAX_COLUMNS, Row
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError

MAX_TAGS = 60_000

_ROW_TAGS, _CELL_TAGS = ("tr", "row"), ("td", "th", "cell")


def parse_table_rows(text: str) -> list[Row]:
    if text.count("<") > MAX_TAGS:
        raise RequestError(ErrorCode.ROSTER_TOO_MUCH_TEXT)
    parser = _TableParser()
    # Do not call `close()`: it rescans the remaining text for each unterminated tag.
    parser.feed(text)
    if not parser.rows:
        raise RequestError(ErrorCode.ROSTER_UNREADABLE)
    return [
        Row(number, tuple("".join(cells.get(i, "")) for i in range(_get_row_width(cells))), hidden)
        for number, (cells, hidden) in enumerate(parser.rows, 1)
    ]


def _get_row_width(cells: dict[int, list[str]]) -> int:
    return max((column + 1 for column, fragments in cells.items() if fragments), default=0)


class _TableParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[tuple[dict[int, list[str]], bool]] = []
        self._fragments: list[str] | None = None
        self._column = 0
        # This maps each column to the last row covered by a `rowspan` above it.
        self._rowspan_ends: dict[int, int] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name.rpartition(":")[2]: value or "" for name, value in attrs}
        if tag in _ROW_TAGS:
            is_undisplayed = "display:none" in attributes.get("style", "").replace(" ", "")
            self.rows.append(({}, is_undisplayed or attributes.get("hidden", "0") != "0"))
            self._fragments, self._column = None, 0
        elif tag in _CELL_TAGS and self.rows:
            self._start_cell(attributes)
        elif tag in ("script", "style", "comment"):
            self._fragments = None
        elif tag in ("br", "p", "div"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in (*_ROW_TAGS, *_CELL_TAGS, "table"):
            self._fragments = None

    def handle_data(self, data: str) -> None:
        if self._fragments is not None:
            self._fragments.append(data)

    def _start_cell(self, attributes: dict[str, str]) -> None:
        def get_integer(name: str, default: int) -> int:
            return int(attributes[name][:4]) if attributes.get(name, "").isdecimal() else default

        column = max(self._column, get_integer("index", 0) - 1)
        while self._rowspan_ends.get(column, 0) >= len(self.rows):
            column += 1
        self._fragments = []
        self._column = column + get_integer("colspan", 1) + get_integer("mergeacross", 0)
        if column < MAX_COLUMNS:
            self.rows[-1][0][column] = self._fragments
        if (height := get_integer("rowspan", 1)) > 1:
            spanned_columns = range(column, min(self._column, MAX_COLUMNS))
            self._rowspan_ends |= dict.fromkeys(spanned_columns, len(self.rows) + height - 1)
