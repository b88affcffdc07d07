"""Encodes sheets as CSV or XLSX, escaping user text so that it stays text."""

import csv
import datetime
import io
import re
from collections.abc import Iterable

from msgspec import Struct

from lemontable.core.effort import checkpoint

Cell = str | int | float | datetime.date | None

# This matches text that a spreadsheet would parse as a formula, number, date or boolean.
_NOT_PLAIN_TEXT = re.compile(
    r"\s*([=+\-@＝＋－＠\d]|[.,($]\d|(true|false|verdadeiro|verdadero|falso)$)|[\t\r]",
    re.IGNORECASE,
)
# If Excel expects the other separator, it starts a new cell here and evaluates the formula.
_FORMULA_AFTER_SEPARATOR = re.compile(r"""[,;](?=["\s]*[=+\-@])""")
_NOT_XML = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Sheet(Struct, frozen=True):
    title: str
    rows: list[tuple[Cell, ...]]


def encode_csv(sheet: Sheet, *, decimal_comma: bool) -> bytes:
    """Encode `sheet` for Excel, which needs a BOM, and semicolons if `decimal_comma` is true."""

    def format_cell(cell: Cell) -> Cell:
        if isinstance(cell, str):
            escaped_text = f"'{cell}" if _NOT_PLAIN_TEXT.match(cell) else cell
            return _FORMULA_AFTER_SEPARATOR.sub(r"\g<0>'", escaped_text)
        return str(cell).replace(".", ",") if decimal_comma and cell is not None else cell

    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if decimal_comma else ",")
    writer.writerows(map(format_cell, row) for row in sheet.rows)
    return text.getvalue().encode("utf-8-sig")


def encode_xlsx(sheets: Iterable[Sheet]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for sheet in sheets:
        worksheet = workbook.create_sheet(sheet.title)
        for row_number, row in enumerate(sheet.rows, 1):
            checkpoint()
            for column_number, value in enumerate(row, 1):
                if isinstance(value, str):
                    cell = worksheet.cell(row_number, column_number, _NOT_XML.sub("\ufffd", value))
                    # Otherwise "=1+1" would be stored as a formula, and "#N/A" as an error.
                    cell.data_type = "s"
                    if _NOT_PLAIN_TEXT.match(value):
                        cell.quotePrefix = True
                elif value is not None:
                    worksheet.cell(row_number, column_number, value)
        for column_number, column in enumerate(zip(*sheet.rows, strict=True), 1):
            worksheet.cell(1, column_number).font = Font(bold=True)
            width = min(max(len(str(value or "")) for value in column), 40) + 4
            worksheet.column_dimensions[get_column_letter(column_number)].width = width
        worksheet.freeze_panes = "A2"
        worksheet.auto_filter.ref = worksheet.dimensions
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()
