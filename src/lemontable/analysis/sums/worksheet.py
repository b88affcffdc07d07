"""A seat's sums and exit questions, with their answers, to be printed."""

from msgspec import Struct

from lemontable.analysis.sums.choices import Sums
from lemontable.analysis.sums.exercise import Exercise, Takings, workbook_of
from lemontable.analysis.sums.exit_questions import exit_exercise
from lemontable.core.match import Match


class Worksheet(Struct, frozen=True):
    name: str
    exercises: tuple[Exercise, ...]
    takings: tuple[Takings, ...]
    exit: Exercise | None


class Worksheets(Struct, frozen=True):
    sums: Sums
    sheets: tuple[Worksheet, ...]


def worksheet_of(match: Match, seat: int, name: str, sums: Sums) -> Worksheet:
    """It asks just what a device would."""
    workbook = workbook_of(match, seat, sums)
    last = exit_exercise(workbook.takings, sums, len(match.events(None)))
    return Worksheet(name, workbook.exercises, workbook.takings, last)
