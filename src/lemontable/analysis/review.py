"""What a coach says of a game. A review follows from the record alone, and holds its secrets.

Amounts are in the game's own score. An `uncertainty` is half the width of a 95% interval, or an
allowance for what an estimate leaves out, and is 0 for an exact value.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import ClassVar, Literal, Protocol

from msgspec import Struct

from lemontable.core.errors import Details
from lemontable.core.pack import in_language

# Called with the share of the work done so far, from 0 to 1.
Progress = Callable[[float], None]
# `fine` is too close to the best to tell apart, and `forced` was the only legal move.
Verdict = Literal["forced", "best", "fine", "slip", "mistake"]
# A catalog words each as `idea-<idea>` and `fault-<idea>`, and teaches it in `lesson-<idea>`.
Idea = str

HIGHLIGHTS = 3


class Phrase(Struct, frozen=True):
    """A message of the game's catalog, and its numbers. A card's name comes in every language."""

    message: str
    # Not `Text`, whose limits are for packs: a review must read back from its own JSON.
    details: dict[str, int | str | dict[str, str]] = {}

    def details_in(self, language: str) -> Details:
        return {
            name: value if isinstance(value, int) else in_language(value, language)
            for name, value in self.details.items()
        }


Remark = tuple[Idea, Phrase]


class Grade(Struct, frozen=True, kw_only=True):
    """One choice, judged by what its seat knew.

    `cost` is the expected score given up against `best`, and `stakes` is what an average choice
    would have given up. `played` and `better` put the two moves into words.
    """

    move: str
    best: str
    cost: float
    uncertainty: float
    stakes: float
    verdict: Verdict
    idea: Idea
    remark: Phrase
    played: Phrase
    better: Phrase

    @property
    def is_error(self) -> bool:
        return self.verdict in ("slip", "mistake")


class Headline(Struct, frozen=True, kw_only=True):
    """Whole numbers that add up to a seat's score. `notes` say how to read them.

    Someone who played alone has no table to be measured `against`, so `average` is then what the
    coach's own play scores.
    """

    average: int
    luck: int
    choices: int
    against: Literal["table", "coach"]
    notes: tuple[Phrase, ...]


class Pointer(Struct, frozen=True):
    """A word for a child. If it is about one moment, that came after `line` moves."""

    remark: Phrase
    line: int | None = None


class Marks(Struct, frozen=True):
    """How a seat did, counting only the choices that were its person's own.

    `given_up` is what those choices cost, and `others` is every other part of the score that is
    neither luck nor expected: rivals, stand-ins and what the coach cannot explain.
    """

    choices: int
    good: int
    luck: float | None = None
    given_up: float | None = None
    expected: float | None = None
    others: float | None = None
    headline: Headline | None = None

    @property
    def share(self) -> float:
        return 100 * self.good / self.choices


class Moment(Struct, frozen=True):
    """A choice worth looking at again."""

    good: bool
    remark: Phrase
    when: Phrase | None = None
    played: Phrase | None = None
    better: Phrase | None = None
    idea: Idea | None = None


class Graded(Struct, frozen=True):
    """A line of the record. It is `own` if a person chose it, unhelped, from several moves."""

    seat: int
    own: bool
    grade: Grade
    moment: Moment


class Writer(Protocol):
    """What lays a review out in a terminal."""

    def say(self, message: str, /, **details: int | str) -> str: ...

    def word(self, phrase: Phrase) -> str: ...

    def name(self, seat: int) -> str: ...

    def wrap(self, text: str, indent: str = "") -> list[str]: ...

    def table(self, rows: Sequence[Sequence[object]]) -> Iterator[str]: ...


def highlights_of[Choice](worst: Sequence[Choice], best: Sequence[Choice]) -> list[Choice]:
    """The first of the worst, always leaving room for the first of the best."""
    return [*worst[: HIGHLIGHTS - bool(best)], *best][:HIGHLIGHTS]


def takeaway_text(writer: Writer, praise: Pointer, tip: Pointer) -> Iterator[str]:
    """How a seat's review opens, down to the heading of the rest."""
    yield from writer.wrap(f"+ {writer.word(praise.remark)}", "  ")
    yield from writer.wrap(f"> {writer.word(tip.remark)}", "  ")
    yield ""
    yield f"  {writer.say('review-grown-ups')}"


class Review(Struct, frozen=True, kw_only=True):
    """Each kind of review adds a `tag` and its own fields, and answers for itself."""

    game: str
    names: tuple[str, ...]
    stopped: bool

    in_money: ClassVar[bool] = False

    def marks(self, seat: int) -> Marks:
        raise NotImplementedError

    def moments(self, seat: int) -> tuple[Moment, ...]:
        """The few of a seat's own choices that mattered most."""
        raise NotImplementedError

    def text(self, writer: Writer) -> Iterator[str]:
        raise NotImplementedError

    def graded(self) -> Mapping[int, Graded]:
        """By place in the record, for a game whose moves are graded one by one."""
        return {}

    def assumptions(self) -> Phrase | None:
        return None


class Hint(Struct, frozen=True):
    """A good move, the same in words, and why."""

    move: str
    advice: Phrase
    reason: Phrase
