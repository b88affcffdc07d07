"""Extracts each seat's first attempts at exercises from a log, without replaying its games."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from lemontable.analysis.sums.exit_questions import EXIT
from lemontable.analysis.sums.skills import SkillId
from lemontable.table.events import Entry, ExerciseAttempted, GameStarted, TableEvent, iter_events


class FirstAttempt(Struct, frozen=True):
    """`game` is the 1-based game number at the table."""

    game: int
    seat: int
    kind: Literal["sum", "exit"]
    skill: SkillId
    right: bool


def extract_first_attempts(entries: Iterable[Entry[TableEvent]]) -> list[FirstAttempt]:
    """Return the first attempt at each question by each seat, in log order.

    Asking for the answer counts as a wrong attempt. A question skipped by a timeout is omitted.
    """
    attempts: dict[tuple[int, int, str], FirstAttempt] = {}
    game = 0
    for event in iter_events(entries):
        match event:
            case GameStarted():
                game += 1
            case ExerciseAttempted(attempt):
                is_exit = attempt.question.startswith(f"{EXIT}-")
                first_attempt = FirstAttempt(
                    game, attempt.seat, "exit" if is_exit else "sum", attempt.skill, attempt.right
                )
                attempts.setdefault((game, attempt.seat, attempt.question), first_attempt)
    return list(attempts.values())
