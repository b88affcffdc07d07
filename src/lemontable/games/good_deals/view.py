"""What players of Good Deals see, and the events that they learn."""

from typing import Literal

from msgspec import Struct

from lemontable.core.rules import Event

type Phase = Literal["buying", "selling", "challenge", "over"]


class Note(Struct, frozen=True):
    """A line in the table of notes. `check` is None until the product is sold."""

    product: int
    price: int
    check: int | None = None


class Challenge(Struct, frozen=True):
    card: int
    amount: int


class Shop(Struct, frozen=True):
    """A player as anyone sees them. `bid` is 0 before a first bid, and still part of `cash`.

    `bidding` is false once they have passed, sat out or run out of money.
    """

    cash: int
    bid: int
    bidding: bool
    sealed: bool
    notes: tuple[Note, ...]
    challenge: Challenge | None
    score: int


class Trade(Struct, frozen=True):
    """A product changing hands: `amount` is the price paid or the check received."""

    seat: int
    product: int
    amount: int


class DealsView(Struct, frozen=True):
    """`products` and `checks` are those face up, best first; `round` counts from 1 in each phase.

    `leading` is who would get what if the bidding ended now, best product first.
    """

    seat: int | None
    phase: Phase
    round: int
    rounds: int
    turn: int | None
    products: tuple[int, ...]
    checks: tuple[int, ...]
    leading: tuple[Trade, ...]
    shops: tuple[Shop, ...]
    choice: int | None


class ProductsShown(Event, frozen=True):
    """`unseen` more were discarded face down, one for each player without money."""

    round: int
    products: tuple[int, ...]
    unseen: int


class BidMade(Event, frozen=True):
    seat: int
    amount: int


class Passed(Event, frozen=True):
    """`forced` when the seat could not afford to raise."""

    seat: int
    forced: bool


class SatOut(Event, frozen=True):
    seat: int
    discarded: int


class ProductsBought(Event, frozen=True):
    round: int
    trades: tuple[Trade, ...]


class ChecksShown(Event, frozen=True):
    round: int
    checks: tuple[int, ...]


class SaleSealed(Event, frozen=True):
    seat: int


class ProductsSold(Event, frozen=True):
    round: int
    trades: tuple[Trade, ...]


class ChallengeDrawn(Event, frozen=True):
    seat: int
    card: int
    amount: int


DealsEvent = (
    ProductsShown
    | BidMade
    | Passed
    | SatOut
    | ProductsBought
    | ChecksShown
    | SaleSealed
    | ProductsSold
    | ChallengeDrawn
)
