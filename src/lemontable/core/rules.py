"""What a game's rules must provide: pure functions over frozen values.

State holds no seed and no deck order. An undealt deck is a sorted tuple, and cards leave it only
through `deal`. Every change to a viewer's view comes with an event addressed to that viewer.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from lemontable.core.errors import MoveRejection

Card = int | str


class Draw(Struct, frozen=True):
    """The dealer must hand over `count` of the cards `left` in a deck."""

    deck: str
    left: tuple[Card, ...]
    count: int = 1


class Turn(Struct, frozen=True):
    """One seat moves."""

    seat: int


class Sealed(Struct, frozen=True):
    """These seats choose in secret, in any order."""

    seats: tuple[int, ...]


class Race(Struct, frozen=True):
    """These seats may all move now, and the order of arrival matters."""

    seats: tuple[int, ...]


class Over(Struct, frozen=True):
    """The result: a score for each seat, and the winning seats."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]

    @classmethod
    def highest_wins(cls, scores: Sequence[int]) -> Over:
        best = max(scores)
        return cls(tuple(scores), tuple(s for s, score in enumerate(scores) if score == best))


Prompt = Draw | Turn | Sealed | Race | Over


def _kebab(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()


class Event(Struct, frozen=True, tag=_kebab):
    """A fact that everyone at the table learns."""


class Secret(Event, frozen=True):
    """A fact that only `seat` learns."""

    seat: int


type Events = tuple[Event, ...]


class Rules[State, View](Protocol):
    """One game at one player count, with its options and pack already chosen."""

    @property
    def decks(self) -> Mapping[str, tuple[Card, ...]]:
        """Each deck's cards, sorted."""

    def start(self) -> State: ...

    def prompt(self, state: State) -> Prompt: ...

    def moves(self, state: State, seat: int) -> tuple[str, ...]:
        """The canonical moves of a seat that the prompt names, in a fixed order."""

    def apply(self, state: State, seat: int, move: str) -> tuple[State, Events]:
        """Play one of `moves`."""

    def deal(self, state: State, cards: tuple[Card, ...]) -> tuple[State, Events]:
        """The dealer's move: the answer to a `Draw`."""

    def view(self, state: State, seat: int | None) -> View:
        """What a seat, or a spectator, can see."""

    def standings(self, state: State) -> Over:
        """The result if play stopped here."""

    def read(self, words: Sequence[str]) -> str | None:
        """The canonical text of a move given as lower-case words, or None if it is no move."""

    def why_not(self, state: State, seat: int, move: str) -> MoveRejection:
        """Why a canonical move is not legal, told only from what that seat can see."""
