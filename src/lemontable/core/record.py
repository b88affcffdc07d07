"""Records as text: JSON Lines, a header and then one line for each move or a stop.

A record holds the whole deal, so it replays with no random generator, and it is a secret until
its game is over.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from lemontable.core.dealer import Deal, check_deal
from lemontable.core.effort import checkpoint
from lemontable.core.errors import IllegalMove, PackError, RecordError, SetupError
from lemontable.core.game import Game
from lemontable.core.match import Line, Match
from lemontable.core.options import OptionValue
from lemontable.core.reading import convert, plain_lines
from lemontable.core.rules import Card

RECORD_FORMAT = 1


class Header(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: int
    game: str
    rules: int
    players: int
    names: tuple[str, ...]
    options: dict[str, OptionValue]
    pack: dict[str, Any] | None = None
    pack_name: str | None = None
    deal: dict[str, tuple[Card, ...]]


class Record(Struct, frozen=True):
    """`lines` pairs each line with its number in the file; `cut` is an unfinished last line's."""

    header: Header
    lines: tuple[tuple[int, Line], ...]
    cut: int | None = None


class Replayed(NamedTuple):
    match: Match
    cut: int | None


def header_of(game: Game, deal: Deal, names: Iterable[str]) -> Header:
    return Header(
        format=RECORD_FORMAT,
        game=game.name,
        rules=game.setup.version,
        players=game.players,
        names=tuple(names),
        options=dict(game.options),
        pack=game.custom_pack,
        pack_name=game.setup.pack if isinstance(game.setup.pack, str) else None,
        deal=dict(deal),
    )


def write_record(header: Header, lines: Iterable[Line]) -> str:
    return msgspec.json.Encoder().encode_lines([header, *lines]).decode()


def record_of(match: Match) -> str:
    return write_record(header_of(match.game, match.deal, match.names), match.history)


def read_record(text: str, most_moves: int | None = None) -> Record:
    # There is also the header, and there may be a stop.
    numbered = list(islice(_numbered_rows(text), most_moves and most_moves + 3))
    if most_moves and len(numbered) > most_moves + 2:
        raise RecordError(f"This record has more than the limit of {most_moves} moves.")
    if not numbered:
        raise RecordError("This record is empty. Its first line must be the header.")
    header = _read_header(*numbered[0])
    lines: list[tuple[int, Line]] = []
    for number, row in numbered[1:]:
        checkpoint()
        try:
            data = _parse(row)
        except RecordError as error:
            if number == numbered[-1][0] and row[0] in "{\0" and "}" not in row:
                return Record(header, tuple(lines), cut=number)
            raise RecordError(f"Line {number}: {error}") from None
        lines.append((number, _read_line(number, data)))
    return Record(header, tuple(lines))


def read_match(
    set_up: Callable[..., Game],
    text: str,
    *,
    upto: int | None = None,
    most_moves: int | None = None,
    kind: type[Match] = Match,
) -> Replayed:
    """The one way from a record to its match, or to that match after `upto` lines."""
    record = read_record(text, most_moves)
    header = record.header
    try:
        pack = header.pack_name if header.pack is None else header.pack
        game = set_up(header.game, header.players, header.options, pack, header.rules)
        check_deal(game.rules.decks, header.deal)
        match = kind(game, header.deal, header.names)
    except PackError as error:
        raise RecordError(f"Line 1: pack, {error}") from None
    except SetupError as error:
        raise RecordError(f"Line 1: {error}") from None
    for number, line in record.lines[:upto]:
        checkpoint()
        try:
            match.follow(line)
        except IllegalMove as error:
            raise RecordError(f"Line {number}: seat {line.seat}'s move fails. {error}") from None
    return Replayed(match, record.cut)


def without_moves(text: str) -> str:
    """A record of the game as it was dealt, which is quick to read."""
    return next((row for _, row in _numbered_rows(text)), "")


def _numbered_rows(text: str) -> Iterator[tuple[int, str]]:
    # Not splitlines(): a name may hold other characters that it would split on.
    text, number, counted = plain_lines(text), 1, 0
    for row in re.finditer(r"\S.*", text):
        number, counted = number + text.count("\n", counted, row.start()), row.start()
        # A record copied from a web page or a chat comes between code fences.
        if not re.fullmatch(r"```\w*", row[0]):
            yield number, row[0]


def _parse(row: str) -> object:
    try:
        return msgspec.json.decode(row)
    except ValueError, RecursionError, msgspec.DecodeError:
        raise RecordError("this is not JSON. Each line must be one whole JSON object.") from None


def _read_header(number: int, row: str) -> Header:
    try:
        data = _parse(row)
        version = data.get("format") if isinstance(data, dict) else None
        if type(version) is int and version > RECORD_FORMAT:
            raise RecordError(f"this record has format {version}, and needs a newer Lemontable.")
        if version != RECORD_FORMAT:
            raise RecordError(f'a record starts with a header that has "format": {RECORD_FORMAT}.')
        return convert(data, Header, RecordError)
    except RecordError as error:
        raise RecordError(f"Line {number}: {error}") from None


def _read_line(number: int, data: object) -> Line:
    try:
        line = convert(data, Line, RecordError)
    except RecordError as error:
        raise RecordError(f"Line {number}: {error}") from None
    given = (line.seat is not None) + (line.move is not None)
    if given != (0 if line.stop else 2):
        raise RecordError(f'Line {number}: give both "seat" and "move", or "stop": true alone.')
    return line
