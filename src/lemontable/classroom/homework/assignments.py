"""Defines the stored homework events and the state derived from them."""

import datetime
from dataclasses import dataclass, field
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from lemontable.analysis.sums.choices import Sums
from lemontable.classroom.assessment.marks import ColumnId, HomeworkColumn, LessonColumn, Marksheet
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.record import Header
from lemontable.table.events import CurrencySymbol
from lemontable.table.exercises.first_attempts import FirstAttempt


class Task(Struct, frozen=True):
    """Everything needed to play a homework anywhere. `task_id` is unique across classes."""

    task_id: Annotated[str, Meta(max_length=64)] = msgspec.field(name="mark")
    header: Header
    bots: str
    bot_seed: Annotated[int, Meta(ge=0, le=2**52)]
    exercises: Sums = msgspec.field(name="sums")
    due: datetime.date
    title: str = ""
    previews: bool = True
    money: CurrencySymbol = ""


class Assignment(Struct, frozen=True):
    """With a `lesson`, this is a make-up for its absentees. If `closed`, it accepts only files."""

    id: int
    task: Task
    lesson: int | None = None
    closed: bool = False


class HomeworkStart(Struct, frozen=True):
    """A device selected the name of `pupil` and was given `table`."""

    pupil: int
    table: str


class Submission(Struct, frozen=True):
    """A verified game. `table` is its code if it was played on this server, and None for a file.

    `odd_moves` counts the bot moves that the task's bots would not have made.
    """

    id: int
    pupil: int
    day: datetime.date
    record: str
    attempts: tuple[FirstAttempt, ...]
    odd_moves: int = 0
    table: str | None = None


class HomeworkChange(Struct, frozen=True, omit_defaults=True):
    """A change to the homework `id`. `chosen` and `discarded` are submission ids."""

    id: int
    assignment: Assignment | None = None
    begun: HomeworkStart | None = None
    submission: Submission | None = msgspec.field(name="hand_in", default=None)
    chosen: int | None = None
    discarded: int | None = None
    deleted: bool = False


@dataclass(eq=False)
class Homework:
    """`begun` maps table codes to pupil ids. `submitted_tables` includes discarded submissions."""

    plan: Assignment
    begun: dict[str, int] = field(default_factory=dict)
    submitted_tables: set[str] = field(default_factory=set)
    submissions: dict[int, Submission] = field(default_factory=dict)
    chosen: list[int] = field(default_factory=list)
    marks: Marksheet = field(default_factory=Marksheet)

    @property
    def column(self) -> ColumnId:
        """The gradebook column. A make-up shares that of its lesson."""
        plan = self.plan
        return HomeworkColumn(plan.id) if plan.lesson is None else LessonColumn(plan.lesson)

    def get_graded_submissions(self) -> dict[int, Submission]:
        """Return each pupil's latest teacher-chosen submission, or else their first valid one."""
        valid = [item for item in reversed(self.submissions.values()) if not item.odd_moves]
        chosen = [self.submissions[id] for id in self.chosen if id in self.submissions]
        return {item.pupil: item for item in (*valid, *chosen)}

    def find_submission(self, pupil: int, record: str) -> Submission | None:
        candidates = (item for item in self.submissions.values() if item.pupil == pupil)
        return next((item for item in candidates if item.record == record), None)

    def is_late(self, submission: Submission) -> bool:
        return submission.day > self.plan.task.due


class Assignments:
    """A class's homework. Homework ids and submission ids are never reused after deletion."""

    def __init__(self) -> None:
        self.by_id: dict[int, Homework] = {}
        self.next_id, self.next_submission_id = 1, 0

    def get_homework(self, id: int) -> Homework:
        if id not in self.by_id:
            raise RequestError(ErrorCode.NO_SUCH_HOMEWORK)
        return self.by_id[id]

    def list_numbered(self) -> list[Homework]:
        """Return all but the make-ups, each of which uses its lesson's number."""
        return [item for item in self.by_id.values() if item.plan.lesson is None]

    def get_homework_number(self, homework: Homework) -> int | None:
        numbered = self.list_numbered()
        return numbered.index(homework) + 1 if homework in numbered else None

    def find_by_task_id(self, task_id: str) -> Homework | None:
        matches = (item for item in self.by_id.values() if item.plan.task.task_id == task_id)
        return next(matches, None)

    def apply(self, change: HomeworkChange) -> None:
        if change.assignment is not None:
            self.by_id.setdefault(change.id, Homework(change.assignment)).plan = change.assignment
            self.next_id = max(self.next_id, change.id + 1)
        homework = self.get_homework(change.id)
        if change.begun is not None:
            homework.begun[change.begun.table] = change.begun.pupil
        if (submission := change.submission) is not None:
            homework.submissions[submission.id] = submission
            homework.submitted_tables.update(filter(None, [submission.table]))
            self.next_submission_id = max(self.next_submission_id, submission.id + 1)
        if change.chosen is not None:
            homework.chosen.append(change.chosen)
        if change.discarded is not None:
            del homework.submissions[change.discarded]
        if change.deleted:
            del self.by_id[change.id]

    def merge_pupils(self, duplicate: int, into: int) -> None:
        for homework in self.by_id.values():
            homework.marks.merge_pupils(duplicate, into)
            for table, pupil in homework.begun.items():
                homework.begun[table] = into if pupil == duplicate else pupil
            for id, submission in homework.submissions.items():
                if submission.pupil == duplicate:
                    homework.submissions[id] = replace(submission, pupil=into)
