"""Validates homework commands, and converts each to the change that the class's log stores."""

import datetime
from abc import abstractmethod

from msgspec import Struct
from msgspec.structs import replace

from lemontable.classroom.homework.assignees import ClassView, list_assignees
from lemontable.classroom.homework.assignments import (
    Assignment,
    Homework,
    HomeworkChange,
    HomeworkStart,
    Submission,
    Task,
)
from lemontable.classroom.homework.messages import ChangeHomework
from lemontable.classroom.homework.task_table import set_up_task_game
from lemontable.classroom.homework.verification import VerifiedGame
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError

MAX_ASSIGNMENTS = 200
# Anyone with the class code can start homework, so this bounds the log's growth.
MAX_STARTS_PER_PUPIL = 10
# Each submission needs a code, from a finite range like that of table codes.
MAX_SUBMISSIONS = 5000


class HomeworkCommand(Struct, frozen=True):
    @abstractmethod
    def get_change(self, state: ClassView) -> HomeworkChange | None:
        """Return None if the command repeats one that has already taken effect."""


class AssignHomework(HomeworkCommand, frozen=True):
    task: Task
    lesson: int | None

    def get_change(self, state: ClassView) -> HomeworkChange:
        assignments, id = state.homework.by_id.values(), state.homework.next_id
        if len(assignments) >= MAX_ASSIGNMENTS:
            raise RequestError(ErrorCode.TOO_MUCH_HOMEWORK, most=MAX_ASSIGNMENTS)
        if self.lesson is not None and any(item.plan.lesson == self.lesson for item in assignments):
            raise RequestError(ErrorCode.MAKE_UP_EXISTS)
        set_up_task_game(self.task)
        return HomeworkChange(id, Assignment(id, self.task, self.lesson))


class UpdateHomework(HomeworkCommand, frozen=True):
    id: int
    request: ChangeHomework

    def get_change(self, state: ClassView) -> HomeworkChange:
        homework, request = state.homework.get_homework(self.id), self.request
        if {request.chosen, request.discarded} - {None, *homework.submissions}:
            raise RequestError(ErrorCode.NO_SUCH_HOMEWORK)
        task = replace(homework.plan.task, due=request.due or homework.plan.task.due)
        closed = homework.plan.closed if request.closed is None else request.closed
        plan = replace(homework.plan, task=task, closed=closed)
        return HomeworkChange(
            self.id,
            assignment=None if plan == homework.plan else plan,
            chosen=request.chosen,
            discarded=request.discarded,
            deleted=request.deleted,
        )


class StartHomework(HomeworkCommand, frozen=True):
    id: int
    pupil: int
    table: str

    def get_change(self, state: ClassView) -> HomeworkChange:
        check_can_start(state, state.homework.get_homework(self.id), self.pupil)
        return HomeworkChange(self.id, begun=HomeworkStart(self.pupil, self.table))


class SubmitTable(HomeworkCommand, frozen=True):
    """Submit `table` at most once, so that a repeat cannot restore a discarded submission."""

    id: int
    table: str
    game: VerifiedGame
    day: datetime.date

    def get_change(self, state: ClassView) -> HomeworkChange | None:
        homework, game = state.homework.get_homework(self.id), self.game
        if self.table in homework.submitted_tables:
            return None
        if homework.plan.closed:
            raise RequestError(ErrorCode.HOMEWORK_CLOSED)
        id, pupil = _get_next_submission_id(state), homework.begun[self.table]
        # This server's bots made the moves, so none is odd even if a bot timed out.
        submission = Submission(id, pupil, self.day, game.record, game.attempts, table=self.table)
        return HomeworkChange(self.id, submission=submission)


class SubmitFile(HomeworkCommand, frozen=True):
    id: int
    pupil: int
    game: VerifiedGame
    day: datetime.date

    def get_change(self, state: ClassView) -> HomeworkChange | None:
        homework, game = state.homework.get_homework(self.id), self.game
        _check_is_assignee(state, homework, self.pupil)
        if homework.find_submission(self.pupil, game.record):
            return None
        id, pupil = _get_next_submission_id(state), self.pupil
        submission = Submission(id, pupil, self.day, game.record, game.attempts, game.odd_moves)
        return HomeworkChange(self.id, submission=submission)


def check_can_start(state: ClassView, homework: Homework, pupil: int) -> None:
    if homework.plan.closed:
        raise RequestError(ErrorCode.HOMEWORK_CLOSED)
    if [*homework.begun.values()].count(pupil) >= MAX_STARTS_PER_PUPIL:
        raise RequestError(ErrorCode.HOMEWORK_BEGUN_OFTEN)
    _check_is_assignee(state, homework, pupil)


def _check_is_assignee(state: ClassView, homework: Homework, pupil: int) -> None:
    if pupil not in state.pupils:
        raise RequestError(ErrorCode.NO_SUCH_PUPIL)
    if all(assignee.id != pupil for assignee in list_assignees(state, homework)):
        raise RequestError(ErrorCode.HOMEWORK_NOT_THEIRS)


def _get_next_submission_id(state: ClassView) -> int:
    if state.homework.next_submission_id >= MAX_SUBMISSIONS:
        raise RequestError(ErrorCode.LOG_LIMIT_REACHED)
    return state.homework.next_submission_id
