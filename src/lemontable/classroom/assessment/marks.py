"""Defines the marks that a teacher enters, as stored in a class's log."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

type Scale = Literal["ten", "percent"]
# Marks are stored in thousandths, so that changing the scale loses no precision.
FULL_MARKS = 1000
Points = Annotated[int, Meta(ge=0, le=FULL_MARKS)]
# A "paper" mark grades offline work. A "given" mark overrides the suggested mark.
type MarkKind = Literal["paper", "given"]


class Tally(Struct, frozen=True):
    right: int = 0
    of: int = 0


class LessonColumn(Struct, frozen=True):
    lesson_id: int


class HomeworkColumn(Struct, frozen=True):
    homework_id: int


type ColumnId = LessonColumn | HomeworkColumn


def encode_column_id(column: ColumnId) -> int:
    """On the wire and in a log, a gradebook column is a lesson's id or a negated homework id."""
    return column.lesson_id if isinstance(column, LessonColumn) else -column.homework_id


def decode_column_id(value: int) -> ColumnId:
    return HomeworkColumn(-value) if value < 0 else LessonColumn(value)


class Mark(Struct, frozen=True):
    """If `lesson` is None, the mark is for the unit. If `points` is None, the mark is deleted.

    A negative `lesson` identifies a homework column.
    """

    pupil: int
    lesson: int | None
    kind: MarkKind
    points: Points | None

    @property
    def column(self) -> ColumnId | None:
        return None if self.lesson is None else decode_column_id(self.lesson)


class Marksheet:
    """The marks of one gradebook column or of the unit."""

    def __init__(self) -> None:
        self._points: dict[tuple[int, MarkKind], int] = {}

    def __bool__(self) -> bool:
        return bool(self._points)

    def get(self, pupil: int, kind: MarkKind) -> int | None:
        return self._points.get((pupil, kind))

    def set_mark(self, mark: Mark) -> None:
        if mark.points is None:
            self._points.pop((mark.pupil, mark.kind), None)
        else:
            self._points[mark.pupil, mark.kind] = mark.points

    def merge_pupils(self, duplicate: int, into: int) -> None:
        """Move the marks of `duplicate` to `into`. On a conflict, keep the mark of `into`."""
        for pupil, kind in [key for key in self._points if key[0] == duplicate]:
            self._points.setdefault((into, kind), self._points.pop((pupil, kind)))
