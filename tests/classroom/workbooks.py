"""These helpers build XLSX and ODS files for tests."""

import io
import zipfile

from openpyxl import Workbook


def build_workbook(*sheets):
    book, file = Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(list(row))
    book.save(file)
    return file.getvalue()


def build_zip(parts, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def build_xlsx(sheet, shared_strings=""):
    """Build a workbook from the XML of one sheet and of its shared strings."""
    links = '<r Id="1" Type="/worksheet" Target="1.xml"/><r Type="/sharedStrings" Target="s.xml"/>'
    return build_zip(
        {
            "xl/workbook.xml": '<workbook><sheets><sheet name="5B" r:id="1"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f"<links>{links}</links>",
            "xl/1.xml": f"<worksheet>{sheet}</worksheet>",
            "xl/s.xml": f"<sst>{shared_strings}</sst>",
        }
    )


def build_ods(rows, cell_attributes="", prolog=""):
    """Build a workbook from `rows`, each of which is a pair of XML attributes and cells."""
    table = "".join(
        f"<table:table-row {attributes}>"
        + "".join(
            f"<table:table-cell {cell_attributes}><text:p>{c}</text:p></table:table-cell>"
            for c in cells
        )
        + "</table:table-row>"
        for attributes, cells in rows
    )
    sheet = f"<office:spreadsheet><table:table>{table}</table:table></office:spreadsheet>"
    return build_zip({"content.xml": f"{prolog}<all><office:body>{sheet}</office:body></all>"})
