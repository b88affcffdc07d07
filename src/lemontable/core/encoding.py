"""A game as numbers, for learners: numbered actions, and a view as a row of fixed length."""

import random
from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from msgspec import Struct

from lemontable.core.rules import Card, Events


class Field(Struct, frozen=True):
    """`size` numbers of an observation, each from `low` to `high`."""

    name: str
    size: int
    high: int = 1
    low: int = 0


class Act(Struct, frozen=True):
    """A step of a history: a seat's move, or with no seat the dealer's cards, and its events."""

    seat: int | None
    move: str = ""
    cards: tuple[Card, ...] = ()
    events: Events = ()
    deck: str = ""


class Encoding(Protocol):
    """One game at one player count, with its options and pack already chosen."""

    # Raise this when actions or observations change their meaning.
    version: int
    # Every canonical move. An action is an index into this.
    actions: tuple[str, ...]
    fields: tuple[Field, ...]
    # The most moves that a game can take, or None if it can go on for ever.
    longest: int | None
    # The lowest and highest score.
    scores: tuple[int, int]

    def encode(self, view: Any) -> Iterable[Sequence[int]]:
        """A seat's view, field by field."""

    def redeal(self, history: Sequence[Act], seat: int | None, chance: random.Random) -> list[Act]:
        """A history with fresh guesses for all that `seat` has not seen. Events may be stale.

        The caller replays it, and asks again if the seat could tell it from the real one.
        """


def from_seat[Item](items: Sequence[Item], seat: int) -> list[Item]:
    """One item a seat, starting with the viewer's own and going clockwise."""
    return [*items[seat:], *items[:seat]]


def tally(indexes: Iterable[int], size: int) -> list[int]:
    counts = [0] * size
    for index in indexes:
        counts[index] += 1
    return counts
