"""What a game tells a class about its play: charts, figures and questions, all still unworded.

Only what a pupil chose counts as theirs. A move made by a stand-in, or on a hint, does not.
A phrase's detail whose name starts with `money_` is an amount, to be shown in the game's money.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, Literal, Protocol, cast, runtime_checkable

from msgspec import Struct

from lemontable.analysis.coach import SupportsCoach
from lemontable.analysis.credit import is_own
from lemontable.analysis.money import MoneyReview
from lemontable.analysis.review import Phrase, Review
from lemontable.core.game import Game
from lemontable.core.match import Match
from lemontable.core.notation import verb_of

type Unit = Literal["money", "count", "percent"]
Row = tuple[Phrase | int | None, ...]


class Point(Struct, frozen=True):
    """`count` is how many fell here. A band runs from `y` to `top`. `pupil` is one to name."""

    x: float
    y: float
    count: int = 1
    top: float | None = None
    pupil: int | None = None


class Series(Struct, frozen=True):
    label: Phrase
    mark: Literal["bars", "line", "dots", "band"]
    tone: Literal["class", "expert", "good", "bad", "plain"]
    points: tuple[Point, ...]


class Figure(Struct, frozen=True, kw_only=True):
    """With `categories`, each x is a place among them. Otherwise x is a number, named by `x`."""

    title: Phrase
    y: Phrase
    unit: Unit
    series: tuple[Series, ...]
    categories: tuple[Phrase, ...] = ()
    x: Phrase | None = None
    x_unit: Unit = "count"


class Stat(Struct, frozen=True):
    value: float
    unit: Unit
    label: Phrase


class Topic(Struct, frozen=True):
    """One screen of a debrief."""

    name: Phrase
    headline: Phrase
    stats: tuple[Stat, ...]
    figures: tuple[Figure, ...]


class Talk(Struct, frozen=True):
    """Screens to show, and questions to talk over."""

    topics: tuple[Topic, ...] = ()
    questions: tuple[Phrase, ...] = ()


class Ledger(Struct, frozen=True):
    """A pupil's game as a small table."""

    columns: tuple[Phrase, ...]
    rows: tuple[Row, ...]


class Played[Facts](Struct, frozen=True):
    """A seat's game, its table's review, and the expert's games in that seat."""

    facts: Facts
    seat: int
    review: Review
    experts: tuple[Facts, ...] = ()


class Debriefer[Facts](ABC):
    # Whether the best bot plays each pupil's seat on the same deal, to compare.
    wants_expert = True

    def __init__(self, game: Game) -> None:
        self.game = game

    @abstractmethod
    def facts(self, match: Match, seat: int) -> Facts:
        """All that `talk` and `ledger` need of one seat. It must pickle, and be stored as JSON
        that reads back as the type that this method is annotated with.
        """

    @abstractmethod
    def talk(self, pupils: Sequence[Played[Facts]]) -> Talk: ...

    @abstractmethod
    def ledger(self, pupil: Played[Facts]) -> Ledger: ...

    def rounds(self, match: Match) -> int:
        """How many are complete, so that the expert can be stopped where a class was."""
        return 0


@runtime_checkable
class SupportsDebrief(SupportsCoach, Protocol):
    def create_debriefer(self, game: Game) -> Debriefer[Any]: ...


def debriefer_of(game: Game) -> Debriefer[Any]:
    if not isinstance(game.descriptor, SupportsDebrief):
        game.descriptor.raise_unsupported("debrief")
    return game.descriptor.create_debriefer(game)


def own_moves(match: Match, seat: int, verb: str) -> list[bool]:
    """For each of a seat's moves of one kind, whether the pupil chose it."""
    lines = (line for line in match.history if line.seat == seat)
    return [is_own(line) for line in lines if verb_of(line.move or "") == verb]


def money_ledger(columns: Sequence[str], pupil: Played[Any], rows: Iterable[Row]) -> Ledger:
    """The last column runs from the starting money to the score. A short row is filled out."""
    account = cast(MoneyReview, pupil.review).seats[pupil.seat]
    start = Phrase("ledger-start"), account.history[0]
    whole: list[Row] = [start, *rows, (Phrase("review-score"), account.score)]
    filled = ((*row[:-1], *[None] * (len(columns) - len(row)), row[-1]) for row in whole)
    return Ledger(tuple(map(Phrase, columns)), tuple(filled))


def percent(part: float, whole: float) -> int:
    return round(100 * part / whole) if whole else 0


def mean(values: Iterable[float]) -> float:
    return fmean(list(values) or [0])


def scattered(places: Iterable[tuple[float, float]]) -> tuple[Point, ...]:
    """One point for each place, however many fell on it."""
    return tuple(Point(x, y, count) for (x, y), count in sorted(Counter(places).items()))


def averaged(places: Iterable[tuple[float, float]]) -> tuple[Point, ...]:
    """One point for each x, at the mean of its ys."""
    ys: dict[float, list[float]] = {}
    for x, y in places:
        ys.setdefault(x, []).append(y)
    return tuple(Point(x, round(fmean(ys[x]), 1)) for x in sorted(ys))


def in_turn(values: Iterable[float]) -> tuple[Point, ...]:
    """One point for each category."""
    return tuple(Point(x, y) for x, y in enumerate(values))
