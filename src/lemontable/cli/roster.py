"""`lemontable roster`: the names that a class list would give."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer
from msgspec.structs import replace

from lemontable import _catalog
from lemontable.cli.output import complain, harmless
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import LemontableError, RequestError

if TYPE_CHECKING:
    from lemontable.classroom.roster import Roster, RosterOptions


def roster(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A spreadsheet or a text file.")],
    column: Annotated[
        str | None,
        typer.Option(help="The column with the names: its number, from 1, or its heading."),
    ] = None,
    heading_row: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="The headings' row, or 0 for none.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="A workbook's sheet.")] = None,
    encoding: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="If the accents come out wrong: cp1252, mac-roman, cp850."
        ),
    ] = None,
) -> None:
    """Print the names in a class list, one a line. What is left out goes to standard error."""
    from lemontable.classroom.roster import RosterOptions
    from lemontable.classroom.roster.reader import MAX_ROSTER_BYTES, Encoding, read_sheets

    known = {name: name for name in get_args(Encoding)}
    if encoding is not None and encoding not in known:
        raise typer.BadParameter(f"--encoding must be one of {', '.join(known)}.")
    with file.expanduser().open("rb") as opened:
        data = opened.read(MAX_ROSTER_BYTES + 1)
    picks = RosterOptions(heading_row=heading_row, encoding=known.get(encoding))
    try:
        if sheet is not None:
            picks = replace(picks, sheet=_sheet_named(sheet, [s.name for s in read_sheets(data)]))
        found = _read(data, picks, column)
        for entry in found.entries:
            if entry.left_out:
                why = _catalog.say(_catalog.SHARED, f"roster-left-out-{entry.left_out}", {})
                complain(f"{entry.text} ({why})", f"Left out row {entry.row}")
        if found.column is None and found.columns:
            raise LemontableError(
                f"{file}: The list is ambiguous, since no one column clearly holds the names. "
                f"Pick one with --column: {_choices(found)}."
            )
        if not found.names:
            raise RequestError(ErrorCode.ROSTER_EMPTY)
    except RequestError as refusal:
        reason = _catalog.say(_catalog.SHARED, f"refused-{refusal.code}", refusal.details)
        raise LemontableError(f"{file}: {reason}") from None
    _print_whole("\n".join(map(harmless, found.names)))


def _sheet_named(wanted: str, names: Sequence[str]) -> int:
    if wanted not in names:
        listed = " or ".join(filter(None, names)) or "left out for a text file"
        raise typer.BadParameter(harmless(f"--sheet must be {listed}."))
    return names.index(wanted)


def _read(data: bytes, picks: RosterOptions, column: str | None) -> Roster:
    from lemontable.classroom.roster import read_roster

    found = read_roster(data, picks)
    if column is None or not found.columns:
        return found
    wanted = column.strip().casefold()
    picked = [c for c in found.columns if wanted in (str(c.index + 1), c.heading.casefold())]
    if len(picked) != 1:
        raise typer.BadParameter(harmless(f"--column must be {_choices(found)}."))
    return read_roster(data, replace(picks, column=picked[0].index))


def _choices(found: Roster) -> str:
    return "; ".join(f"{c.index + 1} for {c.heading} ({c.sample[0]}, …)" for c in found.columns)


def _print_whole(names: str) -> None:
    try:
        names.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        # A name with its letters replaced would be another name.
        sys.stdout.buffer.write(f"{names}\n".encode())
    else:
        print(names)
