"""Reads single facts from stored rows, without decoding the rest. Corrupt rows are skipped."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Literal

import msgspec
from msgspec import Struct, field

from lemontable.application.ports import Store
from lemontable.classroom.homework.assignments import HomeworkStart
from lemontable.table import events

type LogType = Literal["table", "class"]


class _Opening(Struct, frozen=True):
    teacher: str | None = None
    submission_target: events.SubmissionTarget | None = field(name="errand", default=None)


class _FirstRow(Struct):
    type: LogType = "table"
    opening: _Opening = _Opening()


class _HomeworkChange(Struct):
    begun: HomeworkStart | None = None


class _HomeworkRow(Struct):
    homework: _HomeworkChange | None = None


class _AttemptRow(Struct):
    start: events.Start | None = None
    attempt: events.ExerciseAttempt | None = None


def get_log_type(first_body: str) -> LogType:
    """Raise if `first_body` is corrupt."""
    return msgspec.json.decode(first_body, type=_FirstRow).type


async def read_log_type(store: Store, code: str) -> LogType | None:
    row = await _read_first_row(store, code)
    return row.type if row else None


async def read_first_teacher_hash(store: Store, code: str) -> str | None:
    """Unlike msgspec, `raw_decode` accepts invalid UTF-8 and trailing bytes in a corrupt row."""
    for body in await store.read(code, limit=1):
        with suppress(ValueError, RecursionError, msgspec.ValidationError):
            row, _ = json.JSONDecoder().raw_decode(body)
            return msgspec.convert(row, _FirstRow).opening.teacher
    return None


async def read_submission_target(store: Store, code: str) -> events.SubmissionTarget | None:
    row = await _read_first_row(store, code)
    return row.opening.submission_target if row else None


async def read_homework_table_codes(store: Store, class_code: str) -> list[str]:
    rows = _decode_valid_rows(await store.read(class_code), _HomeworkRow)
    return [row.homework.begun.table for row in rows if row.homework and row.homework.begun]


async def read_attempt_entries(store: Store, code: str) -> list[events.Entry[events.TableEvent]]:
    """Return only a table's game starts and exercise attempts. A term has far more moves."""
    entries: list[events.Entry[events.TableEvent]] = []
    for row in _decode_valid_rows(await store.read(code), _AttemptRow):
        if row.start:
            entries.append(events.Entry(0, [events.GameStarted(row.start)]))
        if row.attempt:
            entries.append(events.Entry(0, [events.ExerciseAttempted(row.attempt)]))
    return entries


def try_decode[T](text: str | None, schema: type[T]) -> T | None:
    return next(_decode_valid_rows([] if text is None else [text], schema), None)


async def _read_first_row(store: Store, code: str) -> _FirstRow | None:
    return next(_decode_valid_rows(await store.read(code, limit=1), _FirstRow), None)


def _decode_valid_rows[T](bodies: Iterable[str], schema: type[T]) -> Iterator[T]:
    decode = msgspec.json.Decoder(schema).decode
    for body in bodies:
        try:
            yield decode(body)
        except ValueError, msgspec.DecodeError:
            continue
