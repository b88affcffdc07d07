"""What each game's coach can do. `grade` and `hint` get one seat's observation, and no more."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Protocol, get_type_hints, runtime_checkable

from lemontable.analysis.review import Grade, Hint, Progress, Review
from lemontable.core.bot import Observation
from lemontable.core.errors import LemontableError
from lemontable.core.game import Game
from lemontable.core.match import Line, Match
from lemontable.core.rules import Card, Draw, Events


class Coach(ABC):
    """Its constructor must be cheap, because `get_review_type` calls it."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @abstractmethod
    def review(self, match: Match, progress: Progress) -> Review:
        """The match as far as it has gone."""

    def read_ahead(self, match: Match) -> None:  # noqa: B027
        """Do now what can be done of a review, so that the next one of this match is quick."""

    @abstractmethod
    def hint(self, observation: Observation[Any]) -> Hint:
        """For a seat that has a move."""

    def grade(self, observation: Observation[Any], move: str) -> Grade:
        """What a review would say of this legal move."""
        raise LemontableError(f"The moves of {self.game.name} are not graded one by one.")

    def observe(self, state: Any, seat: int) -> Observation[Any]:
        """What the seat that is about to move could see, in a retraced game. It has no events."""
        rules = self.game.rules
        return Observation(seat, rules.view(state, seat), (), rules.moves(state, seat))


@dataclass(frozen=True)
class Step[State]:
    """A seat's `line`, or else the dealer's `cards` from a `deck`, after `number` moves."""

    before: State
    after: State
    events: Events
    number: int
    line: Line
    deck: str = ""
    cards: tuple[Card, ...] = ()


def retrace(match: Match, progress: Progress) -> Iterator[Step[Any]]:
    """Every move of a match again, the dealer's too. A dealer's step has an empty `line`."""
    rules, lines = match.game.rules, [line for line in match.history if not line.stop]
    state, number = rules.start(), 0
    while True:
        if isinstance(prompt := rules.prompt(state), Draw):
            order = match.deal[prompt.deck]
            cards = order[len(order) - len(prompt.left) :][: prompt.count]
            after, events = rules.deal(state, cards)
            yield Step(state, after, events, number, Line(), prompt.deck, cards)
        elif number < len(lines):
            line = lines[number]
            assert line.seat is not None and line.move is not None
            after, events = rules.apply(state, line.seat, line.move)
            yield Step(state, after, events, number, line)
            number += 1
            progress(number / len(lines))
        else:
            return
        state = after


def was_stopped(match: Match) -> bool:
    return match.result is None or any(line.stop for line in match.history[-1:])


@runtime_checkable
class SupportsCoach(Protocol):
    def create_coach(self, game: Game) -> Coach: ...


def coach_of(game: Game) -> Coach:
    if not isinstance(game.descriptor, SupportsCoach):
        game.descriptor.raise_unsupported("coach")
    return game.descriptor.create_coach(game)


def get_review_type(game: Game) -> type[Review]:
    """Return the class with which the `review` method of the game's coach is annotated."""
    review_type: type[Review] = get_type_hints(coach_of(game).review)["return"]
    return review_type
