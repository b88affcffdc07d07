"""Fuzz targets: each parser, which must return or raise one of our errors, and its samples."""

import io
import zipfile
from contextlib import suppress
from pathlib import Path

import lemontable
from lemontable import IllegalMove, _catalog
from lemontable._files import decode
from lemontable.classroom.roster import RosterOptions, read_roster
from lemontable.core.errors import RequestError
from lemontable.core.record import record_of
from lemontable.games import GAMES, read_match, set_up
from lemontable.games.packs import parse_pack
from tests.classroom.test_roster_layouts import EXPORTS, LAYOUTS, expand_layout
from tests.classroom.workbooks import build_zip

FIXTURES = Path(__file__).parent / "fixtures"


def check_class_list(data):
    try:
        roster = read_roster(data)
        for column in roster.columns[-2:]:
            assert column.sample
            read_roster(data, RosterOptions(column=column.index))
        read_roster(data, RosterOptions(heading_row=len(data) % 4))
    except RequestError as error:
        assert _catalog.say(_catalog.SHARED, f"refused-{error.code}", error.details)
    else:
        assert all(name.strip() and len(name) <= 100 for name in roster.names)


def create_workbook_part_target(file, name):
    """Return a target that mutates the part `name`, since a corrupt ZIP is rejected before it."""
    with zipfile.ZipFile(io.BytesIO(file.read_bytes())) as archive:
        parts = {each: archive.read(each) for each in archive.namelist()}
    return lambda data: check_class_list(build_zip(parts | {name: data})), [parts[name]]


def check_pack(data):
    game = "good-deals" if b"good-deals" in data else "lemonade-stand"
    try:
        set_up(game, 2, {}, parse_pack(decode(data)))
    except lemontable.PackError as error:
        assert str(error).isprintable() and "[...]" not in str(error).partition(":")[0]
        for language in _catalog.LANGUAGES:
            assert _catalog.say(_catalog.SHARED, error.details["cause"], error.details, language)


def check_record(data):
    with suppress(lemontable.RecordError):
        written = record_of(read_match(decode(data)).match)
        assert record_of(read_match(written).match) == written


def play_random_moves(game, moves):
    match = lemontable.new_match(game, seed=1)
    bot = lemontable.new_bot("random", match.game, seed=1)
    for _ in range(moves):
        match.play(match.waiting[0], bot.choose(match.observe(match.waiting[0])))
        if match.result is not None:
            return match.rewound(len(match.history) - 1)
    return match


MATCHES = [play_random_moves(game, 6) for game in GAMES]


def check_move(data):
    for match in MATCHES:
        seat = match.waiting[0]
        with suppress(IllegalMove):
            assert match.check(seat, data.decode(errors="surrogateescape")) in match.moves(seat)


_BY_NAME = {file.name: file for file in EXPORTS}
TARGETS = {
    "list": (
        check_class_list,
        [
            *(file.read_bytes() for file in EXPORTS),
            *(expand_layout(text).encode() for text in LAYOUTS),
        ],
    ),
    "xls": (check_class_list, [_BY_NAME["excel-97.xls"].read_bytes()]),
    "xlsx": create_workbook_part_target(_BY_NAME["two-blocks.xlsx"], "xl/worksheets/sheet1.xml"),
    "ods": create_workbook_part_target(_BY_NAME["libreoffice.ods"], "content.xml"),
    "pack": (
        check_pack,
        [
            (FIXTURES / "pack-format-1.toml").read_bytes(),
            GAMES["good-deals"].pack_text("market-street").encode(),
        ],
    ),
    "record": (
        check_record,
        [
            (FIXTURES / "record-format-1.jsonl").read_bytes(),
            *(record_of(m).encode() for m in MATCHES),
        ],
    ),
    "move": (check_move, [text.encode() for m in MATCHES for text in m.moves(m.waiting[0])[::7]]),
}
