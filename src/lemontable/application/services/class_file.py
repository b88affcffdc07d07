"""Encodes a class as gzipped JSON: its log, its tables' logs and their results.

The file holds token hashes but no tokens. Analyses are omitted because they can be recomputed.
"""

import gzip
import re
import unicodedata
import zlib

import msgspec
from msgspec import Struct

from lemontable._files import decode
from lemontable.application.migrations.logs import decode_class_log, decode_table_log
from lemontable.classroom.command_handler import MAX_TABLES
from lemontable.classroom.homework.task_table import set_up_task_game
from lemontable.classroom.lessons import planning
from lemontable.classroom.projector import teams
from lemontable.classroom.state import ClassState
from lemontable.core.effort import checkpoint
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.limits import Limits
from lemontable.games import set_up
from lemontable.table.names import is_valid_stored_name

FORMAT = 1
MAX_FILE_BYTES, MAX_DECOMPRESSED_BYTES = 8 * 2**20, 64 * 2**20

_GZIP_MAGIC = b"\x1f\x8b"


class ExportedTable(Struct, frozen=True):
    log: list[str]
    result: str | None = None


class _Header(Struct, frozen=True):
    lemontable: str
    format: int


class ClassFile(_Header, frozen=True):
    """`tables` is keyed by serial."""

    log: list[str]
    tables: dict[int, ExportedTable]


def encode_class_file(log: list[str], tables: dict[int, ExportedTable]) -> bytes:
    text = msgspec.json.encode(ClassFile("class", FORMAT, log, tables))
    data = gzip.compress(text, 6, mtime=0)
    if len(text) > MAX_DECOMPRESSED_BYTES or len(data) > MAX_FILE_BYTES:
        raise RequestError(ErrorCode.CLASS_FILE_TOO_BIG)
    return data


def decode_class_file(data: bytes, limits: Limits) -> ClassFile:
    text = _decompress(data)
    try:
        header = msgspec.json.decode(text, type=_Header)
    except ValueError, RecursionError, msgspec.DecodeError:
        has_signature = re.match(rb'\s*{\s*"lemontable"\s*:\s*"class"', text)
        code = ErrorCode.CLASS_FILE_DAMAGED if has_signature else ErrorCode.NOT_A_CLASS_FILE
        raise RequestError(code) from None
    if header.lemontable != "class":
        raise RequestError(ErrorCode.NOT_A_CLASS_FILE)
    if header.format > FORMAT:
        raise RequestError(ErrorCode.CLASS_FILE_NEWER)
    try:
        file = msgspec.json.decode(text, type=ClassFile)
        serials = _validate_log(file.log, limits)
    except Exception:
        raise RequestError(ErrorCode.CLASS_FILE_DAMAGED) from None
    tables = {n: _sanitize_table(table, limits) for n, table in file.tables.items() if n in serials}
    return ClassFile("class", FORMAT, file.log, tables)


def _decompress(data: bytes) -> bytes:
    """Also accept plain text: browsers and mail clients may decompress the file in transit."""
    if len(data) > MAX_FILE_BYTES:
        raise RequestError(ErrorCode.CLASS_FILE_TOO_BIG)
    if not data.startswith(_GZIP_MAGIC):
        return unicodedata.normalize("NFC", decode(data)).encode()
    decompressor = zlib.decompressobj(wbits=31)
    try:
        text = decompressor.decompress(data, MAX_DECOMPRESSED_BYTES + 1)
    except zlib.error:
        raise RequestError(ErrorCode.CLASS_FILE_DAMAGED) from None
    if len(text) > MAX_DECOMPRESSED_BYTES:
        raise RequestError(ErrorCode.CLASS_FILE_TOO_BIG)
    if not decompressor.eof:
        raise RequestError(ErrorCode.CLASS_FILE_DAMAGED)
    return text


def _validate_log(log: list[str], limits: Limits) -> set[int]:
    """Check the invariants that the command handler enforces, and return the tables' serials."""
    if len(log) > limits.table_changes:
        raise ValueError("log exceeds limits.table_changes")
    state = ClassState(decode_class_log(log))
    names = [state.name, *(pupil.name for pupil in state.pupils_and_applicants)]
    for lesson in state.lessons:
        checkpoint()
        plan, settings = lesson.plan, lesson.settings
        game = set_up(plan.game, settings.table_size, settings.options, plan.pack, plan.rules)
        planning.validate_settings(settings, game)
        names.append(plan.title)
    for homework in state.homework.by_id.values():
        checkpoint()
        set_up_task_game(homework.plan.task)
        state.get_marksheet(homework.column)
        names.append(homework.plan.task.title)
        names += (state.get_pupil(item.pupil).name for item in homework.submissions.values())
    if not all(is_valid_stored_name(name, limits.name_length) for name in names if name):
        raise ValueError("a stored name fails validation")
    plans = [table for game in state.games for table in game.values()]
    if len(state.lessons) > planning.MAX_LESSONS or len(state.pupils) > 2 * limits.class_size:
        raise ValueError("the lesson count or pupil count exceeds its limit")
    if not all(0 <= plan.serial < MAX_TABLES + limits.class_size for plan in plans):
        raise ValueError("a table's serial is out of range")
    if not all(id is None or id in state.pupils for plan in plans for id in plan.seats):
        raise ValueError("a seat refers to an unknown pupil ID")
    teams.validate_stored_teams(state, limits)
    return {plan.serial for plan in plans}


def _sanitize_table(table: ExportedTable, limits: Limits) -> ExportedTable:
    """Replace a corrupt table's log with a placeholder, so that the class still imports."""
    checkpoint()
    try:
        if len(table.log) <= limits.table_changes:
            decode_table_log(table.log)
            return ExportedTable(table.log, None if "\0" in (table.result or "") else table.result)
    except Exception:
        pass
    return ExportedTable(["damaged"])
