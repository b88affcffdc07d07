"""What players of Lemonade Stand see, and the events that they learn."""

from msgspec import Struct

from lemontable.core.rules import Event, Secret
from lemontable.games.lemonade_stand.pack import EffectKind, Row, WeatherCard
from lemontable.games.lemonade_stand.plans import Plan


class Change(Struct, frozen=True):
    """What one effect of `seat`'s dollar card did to a stand. A scaling shows as its difference."""

    card: int
    seat: int
    kind: EffectKind
    amount: int


class Sales(Struct, frozen=True):
    """One stand's day, step by step, from the plan to the revenue."""

    plan: Plan
    dollars: tuple[int, ...]
    cost: int
    passers_by: int
    sign_bonus: int
    cups_made: int
    changes: tuple[Change, ...]
    penalty: int
    customers: int
    cups: int
    demand: int
    sold: int
    paid_each: int
    revenue: int

    @property
    def profit(self) -> int:
        return self.revenue - self.cost


class Day(Struct, frozen=True):
    """A finished day: `card`'s arrow picked `row` (from 1) of the `forecast` card."""

    number: int
    forecast: int
    card: int
    row: int
    weather: Row
    sales: tuple[Sales, ...]


class StandFront(Struct, frozen=True):
    """A stand as anyone sees it. `cards` counts the dollar cards not yet revealed."""

    cash: int
    cards: int
    played: tuple[int, ...]
    plain_dollars: int
    sealed: bool
    score: int


class StandHand(Struct, frozen=True):
    """A seat's own cards. `coins` is its cash as cards; `laid` is face down for today."""

    coins: tuple[int, ...]
    dollars: tuple[int, ...]
    laid: tuple[int, ...]
    plan: Plan | None


class StandView(Struct, frozen=True):
    """`day` is the one being planned, from 1, and passes `days` when the game ends."""

    seat: int | None
    day: int
    days: int
    forecast: WeatherCard
    dollars_left: int
    stands: tuple[StandFront, ...]
    hand: StandHand | None
    ledger: tuple[Day, ...]

    @property
    def played(self) -> tuple[int, ...]:
        """Every dollar card that has been revealed."""
        return tuple([card for stand in self.stands for card in stand.played])


class FirstForecast(Event, frozen=True):
    card: int


class DollarBought(Event, frozen=True):
    """`forced` by the four-card limit; `plain` when there was no card to draw."""

    seat: int
    forced: bool
    plain: bool


class DollarDrawn(Secret, frozen=True):
    card: int


class DollarLaid(Secret, frozen=True):
    card: int


class PlanSealed(Event, frozen=True):
    seat: int


class DayPlayed(Event, frozen=True):
    day: Day


class MommyHelped(Event, frozen=True):
    seat: int


StandEvent = (
    FirstForecast | DollarBought | DollarDrawn | DollarLaid | PlanSealed | DayPlayed | MommyHelped
)
