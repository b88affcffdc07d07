"""Verifies a submission by replaying its steps on the class's copy of the task."""

from collections import defaultdict
from typing import Any

from msgspec import Struct

from lemontable.analysis.sums.exit_questions import EXIT
from lemontable.classroom.homework.assignments import Task
from lemontable.classroom.homework.files import AnswerStep, MoveStep, SubmissionFile
from lemontable.classroom.homework.task_table import PUPIL_SEAT, open_task_table
from lemontable.core.bot import Observation
from lemontable.core.effort import checkpoint
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import IllegalMove, RequestError
from lemontable.core.limits import Limits
from lemontable.core.match import Line, Match
from lemontable.core.record import record_of
from lemontable.table.events import Entry, ExerciseAttempted, LinePlayed, Player, TableEvent
from lemontable.table.exercises.first_attempts import FirstAttempt, extract_first_attempts
from lemontable.table.exercises.tracker import ExerciseTracker
from lemontable.table.state import TableState


class VerifiedGame(Struct, frozen=True):
    """`record` omits the pupil's name, so duplicate submissions have equal records."""

    record: str
    attempts: tuple[FirstAttempt, ...]
    odd_moves: int


class _BotMoveVerifier:
    """Checks bot moves against every observation since the bot's previous move.

    A bot chooses immediately but moves after a delay, so it may have used any of them.
    """

    def __init__(self, match: Match, task: Task) -> None:
        self._match, self._task = match, task
        self._observations: dict[int, list[Observation[Any]]] = defaultdict(list)

    def record_observations(self) -> None:
        for seat in self._match.waiting:
            if seat != PUPIL_SEAT:
                self._observations[seat].append(self._match.observe(seat))

    def would_play(self, seat: int, move: str) -> bool:
        game, task = self._match.game, self._task
        return any(
            game.new_bot(task.bots, task.bot_seed + seat).choose(observation) == move
            for observation in self._observations.pop(seat)
            if move in observation.moves
        )


def verify_submission(task: Task, submission_file: SubmissionFile, limits: Limits) -> VerifiedGame:
    if len(submission_file.steps) > limits.record_moves:
        raise RequestError(ErrorCode.HOMEWORK_DAMAGED)
    entries = [Entry(0, open_task_table(task, Player("Pupil", "pupil"), "", limits, 0))]
    state, odd_moves = TableState(entries), 0
    match, tracker = state.match, state.exercise_tracker
    assert match is not None
    bots = _BotMoveVerifier(match, task)
    for number, step in enumerate(submission_file.steps, 1):
        checkpoint()
        try:
            event = _build_event(step, match, tracker)
        except IllegalMove, RequestError:
            raise RequestError(ErrorCode.HOMEWORK_IMPOSSIBLE, step=number) from None
        if isinstance(event, LinePlayed):
            bots.record_observations()
            if (line := event.line).by and line.seat and line.move:
                odd_moves += not bots.would_play(line.seat, line.move)
        entries.append(Entry(0, [event]))
        state.apply([event])
    if match.result is None:
        raise RequestError(ErrorCode.HOMEWORK_UNFINISHED)
    attempts = (*extract_first_attempts(entries), *(_list_unanswered(tracker) if tracker else ()))
    return VerifiedGame(record_of(match), attempts, odd_moves)


def _build_event(
    step: MoveStep | AnswerStep, match: Match, tracker: ExerciseTracker | None
) -> TableEvent:
    if isinstance(step, MoveStep):
        move, is_pupil = match.check(step.seat, step.move), step.seat == PUPIL_SEAT
        return LinePlayed(Line(step.seat, move, at=step.at, by=None if is_pupil else "bot"))
    if tracker is None:
        raise RequestError(ErrorCode.SUM_GONE)
    return ExerciseAttempted(tracker.grade_answer(PUPIL_SEAT, step.question, step.given))


def _list_unanswered(tracker: ExerciseTracker) -> list[FirstAttempt]:
    """Count unanswered questions as wrong, so that deleting a wrong answer gains nothing.

    Homework has no time limit, so the pupil could have answered all of them.
    """
    return [
        FirstAttempt(
            1, PUPIL_SEAT, "exit" if exercise.kind == EXIT else "sum", question.skill, False
        )
        for exercise in tracker.get_exercises(PUPIL_SEAT)
        for id, question in exercise.questions().items()
        if not tracker.get_attempts(PUPIL_SEAT, id)
    ]
