"""Builds a worksheet for each player of a finished game."""

from msgspec.structs import replace

from lemontable.analysis.sums.choices import Sums
from lemontable.analysis.sums.exercise import validate_exercise_settings
from lemontable.analysis.sums.worksheet import Worksheets, worksheet_of
from lemontable.classroom.debrief.results import ClassResults
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.game import Descriptor
from lemontable.games import read_match
from lemontable.table.names import get_name_sort_key
from lemontable.table.state import TableState

DEFAULT_EXIT_QUESTION_COUNT = 4


def complete_settings(settings: Sums, descriptor: Descriptor) -> Sums:
    """Validate `settings`, adding exit questions if it has none."""
    question_count = settings.exit_questions or DEFAULT_EXIT_QUESTION_COUNT
    return validate_exercise_settings(replace(settings, exit_questions=question_count), descriptor)


def build_table_worksheets(state: TableState, settings: Sums | None) -> Worksheets:
    """`settings` defaults to the table's. A class's tables have theirs built for the teacher."""
    if not state.policy.hosted:
        raise RequestError(ErrorCode.TEACHER_ONLY)
    if (match := state.match) is None or match.result is None:
        raise RequestError(ErrorCode.GAME_NOT_OVER)
    settings = complete_settings(settings or state.settings.exercises, state.game.descriptor)
    humans = [(seat, p.name) for seat, p in enumerate(state.seat_history.players) if not p.bot]
    sheets = (worksheet_of(match, seat, name, settings) for seat, name in humans)
    return Worksheets(settings, tuple(sheets))


def build_class_worksheets(results: ClassResults, number: int, settings: Sums) -> Worksheets:
    sheets = []
    for table in results.games[number - 1]:
        match = read_match(table.record).match
        for seat, id in enumerate(table.pupils):
            if id is not None:
                name = results.names.get(id, match.names[seat])
                sheets.append(worksheet_of(match, seat, name, settings))
    sheets.sort(key=lambda sheet: get_name_sort_key(sheet.name))
    return Worksheets(settings, tuple(sheets))
