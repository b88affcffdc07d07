"""This module reads XLS workbooks, guarding xlrd and olefile, which trust declared sizes."""

import io
import re
import struct
from collections.abc import Iterator
from functools import partial

from lemontable.classroom.roster.rows import MAX_COLUMNS, Row, Sheet
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError

SIGNATURE = b"\xd0\xcf\x11\xe0"

# This matches the cell range before a hyperlink's GUID. xlrd would iterate over every cell in it.
_LINKED_CELLS = re.compile(
    b"(?s).{8}(?=%s)" % re.escape(bytes.fromhex("d0c9ea79f9bace118c8200aa004ba90b"))
)


def read_sheets(data: bytes) -> list[Sheet]:
    import xlrd

    workbook = xlrd.open_workbook(
        file_contents=_LINKED_CELLS.sub(bytes(8), _extract_workbook_stream(data)),
        logfile=io.StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
    )

    def iter_rows(index: int) -> Iterator[Row]:
        sheet = workbook.sheet_by_index(index)
        workbook.unload_sheet(index)
        hidden = {row_index for row_index, row_info in sheet.rowinfo_map.items() if row_info.hidden}
        # A sheet's visibility is known only after it is loaded.
        for row_index in range(0 if sheet.visibility else sheet.nrows):
            values = sheet.row_values(row_index, 0, MAX_COLUMNS)
            if any(values):
                cells = tuple(v if isinstance(v, str) else f"{v:.15g}" for v in values)
                yield Row(row_index + 1, cells, row_index in hidden)

    return [Sheet(title, partial(iter_rows, i)) for i, title in enumerate(workbook.sheet_names())]


def _extract_workbook_stream(data: bytes) -> bytes:
    """Use olefile, because xlrd's container reader never terminates on a cyclic sector chain."""
    import olefile

    # Read the sector shift and the sector counts of the FAT, mini FAT and DIFAT. Only a file of
    # many megabytes has DIFAT sectors.
    shift, table, small_table, index = struct.unpack_from("<H12xI16xI4xI", data, 30)
    if shift not in (9, 12) or index or max(table, small_table) << shift > len(data):
        raise RequestError(ErrorCode.ROSTER_UNREADABLE)
    with olefile.OleFileIO(io.BytesIO(data)) as container:
        name = "Workbook" if container.exists("Workbook") else "Book"
        small_streams = container.root.size  # type: ignore[union-attr]
        if max(container.get_size(name), small_streams) > len(data):
            raise RequestError(ErrorCode.ROSTER_UNREADABLE)
        return container.openstream(name).read()
