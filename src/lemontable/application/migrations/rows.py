"""The rows in which log entries are stored: flat JSON objects with a field for each event type."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from msgspec import Struct, field

from lemontable.classroom import events as class_events
from lemontable.classroom.assessment.marks import Mark, Scale
from lemontable.classroom.homework.assignments import HomeworkChange
from lemontable.core.game import PackSource
from lemontable.core.match import Line
from lemontable.table import events as table_events
from lemontable.table.events import Entry, LogEvent

_encode = msgspec.json.Encoder().encode
# Logs are compared as text on import, so settings keep the key order of earlier releases.
_SETTINGS_KEYS = (
    *("options", "table_size", "same_deal", "bots", "pace", "timer", "previews", "hints"),
    *("door_open", "paused", "naming", "money", "sums"),
)


class Row(Struct, frozen=True, omit_defaults=True):
    at: float
    idempotency_key: str = field(name="receipt", default="")


class TableRow(Row, frozen=True):
    opening: table_events.Opening | None = None
    settings: table_events.Settings | None = None
    seating: table_events.Seating | None = None
    start: table_events.Start | None = None
    go: bool = False
    line: Line | None = None
    back_to_lobby: bool = False
    release: int | None = None
    hinted: int | None = None
    attempt: table_events.ExerciseAttempt | None = None
    sums_over: int | None = None
    together: tuple[Line, ...] = ()


class ClassOpening(Struct, frozen=True, omit_defaults=True):
    """`game`, `pack` and `rules` repeat the first lesson's. The oldest logs have no other copy."""

    game: str
    teacher: str
    language: str
    pack: PackSource = None
    rules: int = 1


class ClassRow(Row, frozen=True, tag="class"):
    opening: ClassOpening | None = None
    settings: class_events.ClassSettings | None = None
    pupils: tuple[class_events.Pupil, ...] = ()
    groups: tuple[tuple[int, ...], ...] | None = None
    new_game: bool = False
    tables: tuple[class_events.ClassTable, ...] = ()
    end_game: bool = False
    back_to_lobby: bool = False
    name: str | None = None
    teacher: str | None = None
    lesson: class_events.LessonPlan | None = None
    replanned: class_events.LessonPlan | None = None
    attendance: tuple[class_events.Attendance, ...] = ()
    merge: class_events.PupilMerge | None = None
    marks: tuple[Mark, ...] = ()
    scale: Scale | None = None
    homework: HomeworkChange | None = None
    teams: tuple[class_events.Team, ...] | None = None
    key_secret: str | None = None


class RowCodec[RowT: Row, EventT: LogEvent]:
    """`event_types` maps row fields to event types, in the order in which a row's events apply.

    A row's field holds its event's only value, or true if the event has none.
    """

    def __init__(
        self, row_type: type[RowT], event_types: Mapping[str, Callable[..., EventT]]
    ) -> None:
        self._row_type, blank_row = row_type, row_type(0)
        self._fields = [(name, getattr(blank_row, name), cls) for name, cls in event_types.items()]
        self._field_names = {cls: name for name, cls in event_types.items()}

    def get_events(self, row: RowT) -> list[EventT]:
        return [
            event_type() if value is True else event_type(value)
            for name, default, event_type in self._fields
            if (value := getattr(row, name)) != default
        ]

    def encode(self, entry: Entry[EventT], **fields: Any) -> str:
        """Raise `KeyError` if an event of `entry` has no field. `fields` are added to the row."""
        for event in entry.events:
            values = msgspec.structs.astuple(event)
            fields[self._field_names[type(event)]] = values[0] if values else True
        if settings := msgspec.to_builtins(fields.get("settings")):
            fields["settings"] = {key: None for key in _SETTINGS_KEYS if key in settings} | settings
        return _encode(self._row_type(entry.at, entry.idempotency_key, **fields)).decode()


TABLE_CODEC = RowCodec[TableRow, table_events.TableEvent](
    TableRow,
    {
        "opening": table_events.TableOpened,
        "back_to_lobby": table_events.ReturnedToLobby,
        "settings": table_events.SettingsChanged,
        "seating": table_events.SeatingChanged,
        "start": table_events.GameStarted,
        "go": table_events.CountdownEnded,
        "release": table_events.StepReleased,
        "line": table_events.LinePlayed,
        "together": table_events.LinesPlayed,
        "hinted": table_events.HintGiven,
        "attempt": table_events.ExerciseAttempted,
        "sums_over": table_events.ExercisesTimedOut,
    },
)
CLASS_CODEC = RowCodec[ClassRow, class_events.ClassEvent](
    ClassRow,
    {
        "lesson": class_events.LessonOpened,
        "settings": class_events.ClassSettingsChanged,
        "name": class_events.ClassRenamed,
        "teacher": class_events.TeacherAdded,
        "replanned": class_events.LessonEdited,
        "attendance": class_events.AttendanceChanged,
        "marks": class_events.MarksChanged,
        "scale": class_events.ScaleChanged,
        "homework": class_events.HomeworkChanged,
        "teams": class_events.TeamsChanged,
        "key_secret": class_events.KeySecretCreated,
        "merge": class_events.PupilsMerged,
        "pupils": class_events.PupilsChanged,
        "groups": class_events.GroupsChanged,
        "new_game": class_events.ClassGameStarted,
        "tables": class_events.TablesChanged,
        "end_game": class_events.ClassGameEnded,
        "back_to_lobby": class_events.ClassReturnedToLobby,
    },
)
