"""A seat's exercises, and the takings that they came from."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from msgspec import Struct

from lemontable.analysis.review import Phrase
from lemontable.analysis.sums.choices import Sums, Tax
from lemontable.analysis.sums.questions import Question, difference, percentage, product
from lemontable.core.bot import Observation
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.game import Descriptor, Game
from lemontable.core.match import Match


class SumLine(Struct, frozen=True):
    """A line of a receipt, which is either given or to be worked out.

    It is `signed` if it is shown with + or −, and `carried` if it repeats an earlier answer.
    It is `listed` if it repeats what an earlier exercise gave.
    """

    id: str
    label: Phrase
    value: int
    money: bool = True
    signed: bool = False
    carried: bool = False
    listed: bool = False
    question: Question | None = None


class Exercise(Struct, frozen=True):
    """`at` is the place, among the public events, of the one that would give its answers away.

    Those of one `kind` make one table on paper, which the catalog heads `sums-kind-<kind>`.
    """

    kind: str
    at: int
    title: Phrase
    lines: tuple[SumLine, ...]

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.at}"

    def id_of(self, line: SumLine) -> str:
        return f"{self.id}.{line.id}"

    def questions(self) -> dict[str, Question]:
        return {self.id_of(line): line.question for line in self.lines if line.question}


class Takings(Struct, frozen=True):
    """What one day or one product cost a seat, and what it brought in."""

    title: Phrase
    spent: int
    earned: int


class Workbook(Struct, frozen=True):
    exercises: tuple[Exercise, ...]
    takings: tuple[Takings, ...]


@runtime_checkable
class SupportsExercises(Protocol):
    def create_workbook(
        self, game: Game, observation: Observation[Any], seat: int, settings: Sums
    ) -> Workbook:
        """`observation` is a spectator's, so that a shared device can show the result."""


def workbook_of(match: Match, seat: int, sums: Sums) -> Workbook:
    descriptor = match.game.descriptor
    if not isinstance(descriptor, SupportsExercises):
        descriptor.raise_unsupported("sums")
    return descriptor.create_workbook(match.game, match.observe(None), seat, sums)


def validate_exercise_settings(settings: Sums, descriptor: Descriptor) -> Sums:
    """Return `settings`, or raise RequestError if the game or the level cannot satisfy them."""
    if settings.asks and not isinstance(descriptor, SupportsExercises):
        raise RequestError(ErrorCode.NO_SUMS)
    if settings.tax and not settings.reaches(settings.tax.level):
        raise RequestError(ErrorCode.TAX_ABOVE_LEVEL)
    return settings


def given(id: str, value: int, *, money: bool = True, signed: bool = False) -> SumLine:
    return SumLine(id, Phrase(f"sums-line-{id}"), value, money, signed)


def asked(id: str, question: Question, *, money: bool = True) -> SumLine:
    return SumLine(id, Phrase(f"sums-line-{id}"), question.answer, money, question=question)


def profit_line(earned: int, spent: int) -> SumLine:
    id = "profit" if earned >= spent else "loss"
    low, high = sorted((earned, spent))
    question = difference(Phrase(f"sums-ask-{id}"), high, low)
    return asked(id, question.minding({earned: "sums-hint-cost", spent: "sums-hint-cost"}))


def share_question(ask: str, rate: int, whole: int) -> Question:
    """`ask` may choose its words by `rounds`, which is 1 if there is a fraction to drop."""
    details = {"rate": rate, "rounds": int(whole * rate % 100 > 0)}
    return percentage(Phrase(ask, dict(details)), rate, whole)


def tax_lines(tax: Tax | None, items: int, sales: int, profit: int) -> Sequence[SumLine]:
    if tax is None:
        return ()
    ask = f"sums-ask-tax-{tax.on}"
    if tax.on == "items":
        question = product(Phrase(ask, {"amount": tax.rate, "count": items}), items, tax.rate)
    else:
        whole, other = (sales, abs(profit)) if tax.on == "sales" else (max(profit, 0), sales)
        question = share_question(ask, tax.rate, whole)
        question = question.minding({other * tax.rate // 100: f"sums-hint-tax-on-{tax.on}"})
        if tax.on == "profit" and profit < 0:
            question = question.minding({-profit * tax.rate // 100: "sums-hint-no-profit"})
    return (asked("tax", question),)
