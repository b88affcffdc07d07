"""This module parses a class list's bytes into sheets, detecting the format from the content."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from lemontable._files import decode
from lemontable.classroom.roster import workbooks, xls
from lemontable.classroom.roster.markup import parse_table_rows
from lemontable.classroom.roster.rows import Row, Sheet, collect_rows, normalize_rows
from lemontable.classroom.roster.text import parse_lines, split_lines
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError

MAX_ROSTER_BYTES = 512 * 1024
MAX_SHEETS = 50

# The code pages that the teacher can select in the preview.
Encoding = Literal[
    "cp1252",
    "mac-roman",
    "cp850",
    "cp1250",
    "cp1251",
    "cp1253",
    "cp1255",
    "cp1256",
    "cp932",
    "gb18030",
    "cp949",
]

_UNSUPPORTED_SIGNATURES = (b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_MARKUP = re.compile(r"<(!doctype|html|\?xml|table)[\s>]", re.IGNORECASE)


def read_sheets(data: bytes, encoding: Encoding | None = None) -> list[Sheet]:
    """Return the visible sheets, with the active one first. A text file is a single sheet."""
    if len(data) > MAX_ROSTER_BYTES:
        raise RequestError(ErrorCode.ROSTER_TOO_LARGE, kilobytes=MAX_ROSTER_BYTES // 1024)
    if data.startswith(_UNSUPPORTED_SIGNATURES):
        raise RequestError(ErrorCode.ROSTER_UNREADABLE)
    for reader in (workbooks, xls):
        if data.startswith(reader.SIGNATURE):
            with _convert_parser_errors():
                return list(reader.read_sheets(data)[:MAX_SHEETS])
    text = decode(data, encoding).rstrip("\0\x1a")
    if len(re.findall(r"[\0-\x08]", text)) > 1 + len(text) // 100:
        raise RequestError(ErrorCode.ROSTER_UNREADABLE)
    parse_rows = parse_table_rows if _MARKUP.search(text) else parse_lines
    return [Sheet("", lambda: parse_rows(text))]


def read_rows(sheet: Sheet) -> list[Row]:
    with _convert_parser_errors():
        rows = collect_rows(sheet.read())
    # Excel loads a CSV with an unexpected separator as one column, and may save it that way.
    return normalize_rows(rows if any(any(row.cells[1:]) for row in rows) else split_lines(rows))


@contextmanager
def _convert_parser_errors() -> Iterator[None]:
    try:
        yield
    except RequestError, MemoryError:
        raise
    except Exception:
        # The ZIP, XML, HTML and Excel libraries do not document their exception types.
        raise RequestError(ErrorCode.ROSTER_UNREADABLE) from None
