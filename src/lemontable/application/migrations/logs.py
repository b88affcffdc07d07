"""Converts between log entries and the text that is stored for them."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from lemontable.application.migrations.projections import get_log_type
from lemontable.application.migrations.rows import (
    CLASS_CODEC,
    TABLE_CODEC,
    ClassOpening,
    ClassRow,
    TableRow,
)
from lemontable.application.migrations.upgrades import LessonInference, decode_row
from lemontable.classroom.events import ClassEvent, ClassOpened, LessonInferred, LessonOpened
from lemontable.table.events import AdvanceForced, Entry, TableEvent

_TABLE_DECODER = msgspec.json.Decoder(TableRow)
_CLASS_DECODER = msgspec.json.Decoder(ClassRow)


def encode_table_entry(entry: Entry[TableEvent]) -> str:
    # `AdvanceForced` is an empty row, whose idempotency key stops a retry from skipping a round.
    is_empty = isinstance(entry.events[0], AdvanceForced)
    return TABLE_CODEC.encode(replace(entry, events=()) if is_empty else entry)


def decode_table_log(bodies: Sequence[str]) -> list[Entry[TableEvent]]:
    if get_log_type(bodies[0]) != "table":
        raise ValueError("`bodies` is not a table's log")
    rows = (decode_row(body, _TABLE_DECODER) for body in bodies)
    return [
        Entry(row.at, TABLE_CODEC.get_events(row) or [AdvanceForced()], row.idempotency_key)
        for row in rows
    ]


def encode_class_entry(entry: Entry[ClassEvent]) -> str:
    opening = None
    match entry.events:
        case [ClassOpened(teacher, language), LessonOpened(plan) | LessonInferred(plan), *_]:
            opening = ClassOpening(plan.game, teacher, language, plan.pack, plan.rules)
    events = [e for e in entry.events if not isinstance(e, ClassOpened | LessonInferred)]
    return CLASS_CODEC.encode(replace(entry, events=events), opening=opening)


class ClassLogDecoder:
    """Decodes one class's rows in order. It has state because old logs only imply their lessons."""

    def __init__(self) -> None:
        self._inference, self._is_first = LessonInference(), True

    def decode(self, body: str) -> Entry[ClassEvent]:
        if self._is_first and get_log_type(body) != "class":
            raise ValueError("`body` does not start a class's log")
        row = decode_row(body, _CLASS_DECODER)
        events: list[ClassEvent] = []
        if row.opening:
            events.append(ClassOpened(row.opening.teacher, row.opening.language))
        events += self._inference.infer_lesson(row, is_first=self._is_first)
        self._is_first = False
        return Entry(row.at, events + CLASS_CODEC.get_events(row), row.idempotency_key)


def decode_class_log(bodies: Sequence[str]) -> list[Entry[ClassEvent]]:
    return list(map(ClassLogDecoder().decode, bodies))
