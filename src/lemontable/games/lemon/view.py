"""What racers see, and the events that they learn. Piles count from 1."""

from msgspec import Struct

from lemontable.core.rules import Event, Secret


class Racer(Struct, frozen=True):
    """A player as anyone sees them: which pile they hold, and how many cards are in it."""

    side: int
    holding: int | None
    cards: int
    exposed: bool
    said_uno: bool
    frozen: bool


class RaceView(Struct, frozen=True):
    """`sides[side][pile - 1]` is a finished pile's cards, or None while it is unfinished.

    `middle` and `hand` are in order of arrival. A face-down pile is hidden from its owner too,
    unless they are helped: then `face_down[pile - 1]` is its cards, or None if it is up or held.
    """

    seat: int | None
    middle: tuple[str, ...]
    hand: tuple[str, ...]
    racers: tuple[Racer, ...]
    sides: tuple[tuple[tuple[str, ...] | None, ...], ...]
    face_down: tuple[tuple[str, ...] | None, ...] = ()


class MiddleDealt(Event, frozen=True):
    cards: tuple[str, ...]


class PilesShown(Secret, frozen=True):
    """A helped seat's piles, as they were dealt."""

    piles: tuple[tuple[str, ...], ...]


class PileLifted(Event, frozen=True):
    seat: int
    pile: int


class PileSeen(Secret, frozen=True):
    pile: int
    cards: tuple[str, ...]


class PileRested(Event, frozen=True):
    seat: int
    pile: int


class CardDropped(Event, frozen=True):
    seat: int
    card: str


class CardTaken(Event, frozen=True):
    seat: int
    card: str


class PileFinished(Event, frozen=True):
    seat: int
    pile: int
    cards: tuple[str, ...]


class WinCalled(Event, frozen=True):
    seat: int


class UnoSaid(Event, frozen=True):
    seat: int


class Caught(Event, frozen=True):
    """`seat` was caught, and is now frozen."""

    seat: int
    by: int


class Thawed(Event, frozen=True):
    """`deadlock` when the freezes lifted because nobody could have finished a pile."""

    seats: tuple[int, ...]
    deadlock: bool


RaceEvent = (
    MiddleDealt
    | PilesShown
    | PileLifted
    | PileSeen
    | PileRested
    | CardDropped
    | CardTaken
    | PileFinished
    | WinCalled
    | UnoSaid
    | Caught
    | Thawed
)
