"""Sets up a task's table, identically on the class's server and at home."""

from collections.abc import Sequence

from lemontable.analysis.sums.exercise import validate_exercise_settings
from lemontable.classroom.homework.assignments import Task
from lemontable.classroom.homework.files import AnswerStep, MoveStep
from lemontable.core.dealer import check_deal
from lemontable.core.game import Game
from lemontable.core.limits import Limits
from lemontable.games import set_up
from lemontable.table.events import (
    Entry,
    ExerciseAttempted,
    LinePlayed,
    Player,
    Seating,
    Settings,
    SubmissionTarget,
    TableEvent,
    iter_events,
)
from lemontable.table.opening import SUBMISSION_POLICY, open_table, start_game, validate_bot_level
from lemontable.table.seating import fill_with_bots

PUPIL_SEAT = 0


def set_up_task_game(task: Task) -> Game:
    """Set up the task's game. Raise if its deal, bot level or exercises are invalid."""
    header = task.header
    pack = header.pack_name if header.pack is None else header.pack
    game = set_up(header.game, header.players, header.options, pack, header.rules)
    check_deal(game.rules.decks, header.deal)
    validate_bot_level(game, task.bots)
    validate_exercise_settings(task.exercises, game.descriptor)
    return game


def open_task_table(
    task: Task, pupil: Player, class_code: str, limits: Limits, now: float
) -> list[TableEvent]:
    game = set_up_task_game(task)
    seating = fill_with_bots(Seating((pupil, *[None] * (game.players - 1)), PUPIL_SEAT), task.bots)
    settings = Settings(dict(game.options), previews=task.previews, exercises=task.exercises)
    target = SubmissionTarget(task.task_id, class_code)
    return [
        *open_table(
            game, SUBMISSION_POLICY, settings, seating, money=task.money, submission_target=target
        ),
        *start_game(game, seating, task.header.deal, task.bot_seed, limits, now),
    ]


def extract_steps(entries: Sequence[Entry[TableEvent]]) -> tuple[MoveStep | AnswerStep, ...]:
    steps: list[MoveStep | AnswerStep] = []
    for event in iter_events(entries):
        match event:
            case ExerciseAttempted(attempt):
                steps.append(AnswerStep(attempt.question, attempt.given))
            case LinePlayed(line) if line.seat is not None and line.move:
                steps.append(MoveStep(line.seat, line.move, line.at))
    return tuple(steps)
