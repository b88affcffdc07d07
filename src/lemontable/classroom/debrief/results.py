"""Defines a class's game results, the only input to debriefs and exports."""

import datetime

from msgspec import Struct

from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError


class PlayedTable(Struct, frozen=True):
    """A finished table. `pupils` has the id of each seat's final occupant, or None for a bot.

    In a team game, `pupils` has ids from `make_team_ids`, and `teams` has each team's pupil ids.
    """

    code: str
    number: int
    record: str
    pupils: tuple[int | None, ...]
    teams: tuple[tuple[int, ...], ...] = ()

    @property
    def record_header(self) -> str:
        """The record's first line, which holds only the setup and deal and is fast to parse."""
        return self.record.partition("\n")[0]

    def get_credited_pupils(self, seat: int) -> tuple[int, ...]:
        """Return the ids of the pupils who are credited with the result of `seat`."""
        pupil = self.pupils[seat]
        return self.teams[seat] if self.teams else () if pupil is None else (pupil,)


def make_team_ids(team_count: int) -> tuple[int, ...]:
    """Return negative ids, so that a debrief can treat teams as pupils without id collisions."""
    return tuple(-1 - seat for seat in range(team_count))


class GameOccasion(Struct, frozen=True):
    """The name of a played game, and the number (1-based) and date of its lesson."""

    game: str
    lesson: int
    date: datetime.date


class SubmittedGame(Struct, frozen=True):
    """A game submitted for `homework`, or as a make-up for `lesson`. Both numbers are 1-based."""

    table: PlayedTable
    day: datetime.date
    homework: int | None
    lesson: int | None


class ClassResults(Struct, frozen=True):
    """The results of every game that the whole class has finished.

    `games` has each game's tables, oldest game first. A table with a corrupt log is omitted, and
    the others keep their numbers. `occasions` has one item per game. `late` has the codes of the
    tables opened for latecomers.
    """

    occasions: tuple[GameOccasion, ...]
    names: dict[int, str]
    games: tuple[tuple[PlayedTable, ...], ...]
    late: frozenset[str] = frozenset()

    def resolve_game_number(self, number: int | None) -> int:
        """Return the 1-based `number` if that game has finished. None means the latest game."""
        number = len(self.games) if number is None else number
        if not 1 <= number <= len(self.games):
            raise RequestError(ErrorCode.NOT_FOUND if self.games else ErrorCode.GAME_NOT_OVER)
        return number

    def get_comparable_games(self, number: int) -> list[int]:
        """Return the numbers of the plays of the same game as `number`, up to and including it."""
        game = self.occasions[number - 1].game
        return [n for n, occasion in enumerate(self.occasions[:number], 1) if occasion.game == game]
