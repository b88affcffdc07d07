"""This module reads XLSX and ODS workbooks at a cost proportional to the file size.

It parses the XML directly, because spreadsheet libraries either discard row visibility or allocate
every cell implied by a merged, repeated or distant one.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from functools import partial
from itertools import repeat
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from lemontable.classroom.roster.rows import MAX_COLUMNS, Row, Sheet
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError

SIGNATURE = b"PK\x03\x04"
MAX_UNPACKED_BYTES = 4 * 1024 * 1024
MAX_TAGS = 300_000


def read_sheets(data: bytes) -> list[Sheet]:
    archive = _Archive(data)
    return (_read_ods_sheets if "content.xml" in archive.names else _read_xlsx_sheets)(archive)


class _Archive:
    """Every read counts against the limits, because many sheets can reference one part."""

    def __init__(self, data: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.names = set(self._zip.namelist())
        self._byte_count = self._tag_count = 0
        if sum(member.file_size for member in self._zip.infolist()) > MAX_UNPACKED_BYTES:
            self._raise_too_large()

    def parse_xml(self, name: str) -> Element:
        """Parse the part `name`, removing namespace prefixes."""
        member = self._zip.getinfo(name)
        # Only these two methods limit decompression to the requested size.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            _raise_unreadable()
        with self._zip.open(member) as part:
            data = part.read(member.file_size)
        self._byte_count += len(data)
        self._tag_count += data.count(b"<")
        if self._byte_count > MAX_UNPACKED_BYTES:
            self._raise_too_large()
        if self._tag_count > MAX_TAGS:
            raise RequestError(ErrorCode.ROSTER_TOO_MUCH_TEXT)
        tree, parser = TreeBuilder(), expat.ParserCreate()
        parser.StartDoctypeDeclHandler = _raise_unreadable
        parser.StartElementHandler = lambda tag, attributes: tree.start(
            tag.rpartition(":")[2], {key.rpartition(":")[2]: attributes[key] for key in attributes}
        )
        parser.EndElementHandler, parser.CharacterDataHandler = tree.end, tree.data
        parser.buffer_text = True
        parser.Parse(data, True)
        return tree.close()

    def _raise_too_large(self) -> NoReturn:
        raise RequestError(
            ErrorCode.ROSTER_TOO_LARGE_UNPACKED, megabytes=MAX_UNPACKED_BYTES // 1024**2
        )


def _raise_unreadable(*_: object) -> NoReturn:
    raise RequestError(ErrorCode.ROSTER_UNREADABLE)


def _read_xlsx_sheets(archive: _Archive) -> list[Sheet]:
    workbook, paths = archive.parse_xml("xl/workbook.xml"), {}
    shared_strings: list[str] = []
    for relationship in archive.parse_xml("xl/_rels/workbook.xml.rels"):
        path = posixpath.normpath(posixpath.join("/xl", relationship.get("Target", ""))).lstrip("/")
        if relationship.get("Type", "").endswith("/worksheet"):
            paths[relationship.get("Id")] = path
        elif relationship.get("Type", "").endswith("/sharedStrings") and path in archive.names:
            shared_strings = [_extract_xlsx_text(item) for item in archive.parse_xml(path)]
    active = next((int(view.get("activeTab", 0)) for view in workbook.iter("workbookView")), 0)
    sheets = sorted(
        enumerate(workbook.iterfind("sheets/sheet")), key=lambda pair: pair[0] != active
    )
    return [
        Sheet(
            sheet.get("name", ""),
            partial(_iter_xlsx_rows, archive, paths[sheet.get("id")], shared_strings),
        )
        for _, sheet in sheets
        if sheet.get("state", "visible") == "visible" and sheet.get("id") in paths
    ]


def _iter_xlsx_rows(archive: _Archive, path: str, shared_strings: list[str]) -> Iterator[Row]:
    number = 0
    for row in archive.parse_xml(path).iterfind("sheetData/row"):
        number = int(row.get("r", number + 1))
        cells: list[str] = []
        column = -1
        for cell in row:
            letters = cell.get("r", "")[:10].rstrip("0123456789")
            column = _parse_column_index(letters) if letters else column + 1
            value, inline = cell.findtext("v", ""), cell.find("is")
            if value and cell.get("t") == "s":
                value = shared_strings[int(value)]
            elif inline is not None:
                value = _extract_xlsx_text(inline)
            if value and len(cells) <= column < MAX_COLUMNS:
                cells += [*repeat("", column - len(cells)), value]
        yield Row(number, tuple(cells), row.get("hidden") in ("1", "true"))


def _parse_column_index(letters: str) -> int:
    return (
        sum((ord(letter) - 64) * 26**exponent for exponent, letter in enumerate(letters[::-1])) - 1
    )


def _extract_xlsx_text(item: Element) -> str:
    """Join plain and styled runs, omitting phonetic text and control escapes such as `_x000D_`."""
    text = "".join([run.findtext("t", "") for run in (item, *item.findall("r"))])
    return re.sub("_x00[01][0-9A-F]_", " ", text) if "_x" in text else text


def _read_ods_sheets(archive: _Archive) -> list[Sheet]:
    content = archive.parse_xml("content.xml")
    styles = content.iterfind("automatic-styles/style")
    hidden = {
        s.get("name") for s in styles if s.find("table-properties[@display='false']") is not None
    }
    settings = (
        archive.parse_xml("settings.xml") if "settings.xml" in archive.names else Element("none")
    )
    active = settings.findtext(".//config-item[@name='ActiveTable']")
    tables = content.findall("body/spreadsheet/table") or _raise_unreadable()
    return [
        Sheet(table.get("name", ""), partial(_iter_ods_rows, table))
        for table in sorted(tables, key=lambda table: table.get("name") != active)
        if table.get("style-name") not in hidden
    ]


def _iter_ods_rows(table: Element) -> Iterator[Row]:
    number, stack = 1, list(table)[::-1]
    while stack:
        row = stack.pop()
        if row.tag != "table-row":
            # Row groups can be nested.
            stack += list(row)[::-1]
            continue
        cells: list[str] = []
        for cell in row:
            repeat_count = min(
                int(cell.get("number-columns-repeated", 1)), MAX_COLUMNS - len(cells)
            )
            cells += repeat(" ".join(map(_extract_ods_text, cell.findall("p"))), repeat_count)
        repeat_count = int(row.get("number-rows-repeated", 1))
        for offset in range(repeat_count if any(cells) else 0):
            yield Row(number + offset, tuple(cells), row.get("visibility", "visible") != "visible")
        number += repeat_count


def _extract_ods_text(paragraph: Element) -> str:
    for part in paragraph.iter():
        if part.tag in ("s", "tab", "line-break"):
            part.text = " "
    return "".join(paragraph.itertext())
