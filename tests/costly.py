"""Small inputs that are expensive to parse, each with its expected outcome."""

import struct
import zipfile
from pathlib import Path

from lemontable import LemontableError, new_match
from lemontable.classroom.roster import read_roster
from lemontable.core.errors import RequestError
from lemontable.core.record import record_of
from lemontable.games import read_match
from lemontable.games.packs import parse_pack
from tests.classroom.workbooks import build_ods, build_xlsx, build_zip

ROSTERS = Path(__file__).parent / "classroom/rosters"
ANA = '<row><c t="s"><v>0</v></c></row>'
SHARED = "<si><t>Ana</t></si>"
HEADER = record_of(new_match("lemon", seed=1))


def build_zip_with_false_size(method):
    """A part of 160 MB that claims to be 100 bytes."""
    size = 160_000_000
    parts = build_zip(
        {"content.xml": bytes(size // 10 if method == zipfile.ZIP_BZIP2 else size)}, method
    )
    for real in (size, size // 10):
        parts = parts.replace(struct.pack("<I", real), struct.pack("<I", 100))
    return parts


def build_billion_laughs():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return build_ods([("", ["&e9;"])], prolog=f'<!DOCTYPE all [<!ENTITY e0 "ha">{entities}]>')


def build_looped_xls():
    """An XLS whose index of sectors leads back to itself a million times."""
    data = bytearray((ROSTERS / "excel-97.xls").read_bytes())
    last, times = len(data) // 512 - 1, 10**6
    struct.pack_into("<I", data, 44, 109 + 127 * times)
    struct.pack_into("<II", data, 68, last, times)
    return bytes(data) + struct.pack("<128I", *[0] * 127, last)


def repeat_rows(count):
    return f'table:number-rows-repeated="{count}"'


WIDE = 'table:number-columns-repeated="999999999"'
LISTS = {
    "many sheets": (lambda: (ROSTERS / "many-sheets.xlsx").read_bytes(), "read"),
    "links": (lambda: (ROSTERS / "one-link-on-every-cell.xls").read_bytes(), "read"),
    "looped sectors": (build_looped_xls, "roster-unreadable"),
    "report words": (lambda: (b"class teacher " * 14 + b"x\n") * 2000, "read"),
    "zip bomb": (
        lambda: build_zip({"content.xml": bytes(50_000_000)}),
        "roster-too-large-unpacked",
    ),
    "false size": (lambda: build_zip_with_false_size(zipfile.ZIP_DEFLATED), "roster-unreadable"),
    "false size, bzip2": (
        lambda: build_zip_with_false_size(zipfile.ZIP_BZIP2),
        "roster-unreadable",
    ),
    "entities": (build_billion_laughs, "roster-unreadable"),
    "many tags": (lambda: build_xlsx("<a/>" * 1_000_000), "roster-too-much-text"),
    "empty rows": (
        lambda: build_xlsx(f"<sheetData>{'<row/>' * 140_000}</sheetData>"),
        "roster-empty",
    ),
    "sparse": (
        lambda: build_xlsx(
            f'<sheetData>{ANA}<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
            '<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>',
            SHARED,
        ),
        "read",
    ),
    "one long text, often": (
        lambda: build_xlsx(
            f"<sheetData>{ANA * 2000}</sheetData>", f"<si><t>{'a' * 900_000}</t></si>"
        ),
        "roster-too-much-text",
    ),
    "repeated rows": (lambda: build_ods([(repeat_rows(10**9), ["Ana"])]), "roster-too-many-rows"),
    "repeated blanks": (
        lambda: build_ods([("", ["Ana"]), (repeat_rows(10**9), [""])], WIDE),
        "read",
    ),
    "repeated cells": (
        lambda: build_ods([(repeat_rows(2000), ["Ana"])], WIDE),
        "roster-too-much-text",
    ),
    "wide blank rows": (lambda: build_ods([("", [""])] * 20_000, WIDE), "roster-empty"),
    "open tags": (lambda: b"<table><tr><td>Ana<td>" + b"<a " * 50_000, "read"),
    "one long tag": (lambda: b"<table><tr><td>Ana<td><a " + b"b=' " * 120_000, "read"),
    "tall cells": (
        lambda: b"<table><tr>" + b"<td rowspan=999 colspan=99>" * 18_000,
        "roster-empty",
    ),
    "blank lines": (lambda: b"\n" * 500_000, "roster-empty"),
    "one long line": (lambda: b"Ana, " * 100_000, "roster-too-much-text"),
    "addresses": (lambda: b"a" * 250_000 + b"@" * 250_000 + b"a>", "roster-not-a-name"),
    "full grid": (lambda: (b"a," * 100 + b"\n") * 2000, "roster-too-much-text"),
    "full of headings": (lambda: (b"Name," * 50 + b"\n") * 2000, "roster-too-much-text"),
}
PACKS = {
    "one long key": (lambda: "a." * 100_000 + "a=1", "nested more than"),
    "many long keys": (
        lambda: "".join(f"k{n}" + ".a" * 990 + "=1\n" for n in range(120)),
        "nested",
    ),
    "quoted keys": (lambda: '"a".' * 900 + "a=1", "nested more than"),
    "keys under a long one": (
        lambda: f"[{'a.' * 990}a]\n" + "".join(f"k{n}=1\n" for n in range(25_000)),
        "nested",
    ),
    "keys at the limit": (
        lambda: "".join(f"k{n}" + ".a" * 15 + "=1\n" for n in range(6500)),
        "read",
    ),
    "brackets": (lambda: "a=" + "[" * 250_000, "nested more than"),
    "quotes": (lambda: '"""\\' * 60_000, "line 1"),
    "digits": (lambda: "a=" + "9" * 250_000, "thousands of digits"),
}
RECORDS = {
    "blank lines": (lambda: HEADER + "\n" * 1_000_000, "read"),
    "stops": (lambda: HEADER + '{"stop":true}\n' * 70_000, "more than the limit"),
    "brackets": (lambda: "[" * 1_000_000, "not JSON"),
}
COSTLY = {
    f"{kind}: {name}": (read, make, outcome)
    for kind, read, cases in (
        ("list", read_roster, LISTS),
        ("pack", parse_pack, PACKS),
        ("record", lambda text: read_match(text, most_moves=10_000), RECORDS),
    )
    for name, (make, outcome) in cases.items()
}


def outcome_of(read, data):
    try:
        read(data)
    except RequestError as error:
        return error.code
    except LemontableError as error:
        return str(error)
    return "read"
