"""What a Lemonade Stand position is worth: its expected final score, in cents, under best play.

Without dollar cards in hand the values are exact wherever `StandValues.exact` is true. Each card
kept adds an estimate of what laying it on its best day will bring. Rivals' cards, and cards that
have yet to be bought, are left out.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from statistics import fmean

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from lemontable.core.effort import checkpoint
from lemontable.core.game import Game
from lemontable.core.tuples import without
from lemontable.games.lemonade_stand import solver
from lemontable.games.lemonade_stand.outlook import Cards, Outlook, outlook_for
from lemontable.games.lemonade_stand.pack import ROWS
from lemontable.games.lemonade_stand.rules import DOLLAR
from lemontable.games.lemonade_stand.solver import Floats
from lemontable.games.lemonade_stand.view import StandView

# With more cards than this in hand, not every subset of them is tried.
_SMALL_HAND = 3


class Morning(Struct, frozen=True):
    """A stand before it seals its plan. `weather` is every card turned, the forecast last."""

    weather: Cards
    cash: int
    dollars: int = 1
    hand: Cards = ()
    laid: Cards = ()

    @classmethod
    def of(cls, view: StandView, seat: int) -> Morning:
        """A rival's stand comes without its cards, which the view does not show."""
        front = view.stands[seat]
        weather = (*(day.forecast for day in view.ledger), view.forecast.id)
        position = cls(weather, front.cash, (front.score - front.cash) // DOLLAR)
        if view.hand is None or seat != view.seat:
            return position
        return replace(position, hand=view.hand.dollars, laid=view.hand.laid)

    def laying(self, cards: Cards) -> Morning:
        laid = tuple(sorted(self.laid + cards))
        return replace(self, hand=without(self.hand, cards), laid=laid)

    def buying(self, card: int) -> Morning:
        hand = tuple(sorted((*self.hand, card)))
        return replace(self, cash=self.cash - DOLLAR, dollars=self.dollars + 1, hand=hand)

    def lays(self) -> Iterator[Cards]:
        """The sets of cards worth trying today, fewest first."""
        most = len(self.hand) if len(self.hand) <= _SMALL_HAND else 1
        for count in range(most + 1):
            yield from dict.fromkeys(combinations(self.hand, count))
        if most < len(self.hand):
            yield self.hand


class StandValues:
    """Arrays over plans follow `outlook.plans`, and stop at the last that the cash can pay for."""

    def __init__(self, outlook: Outlook, days: int) -> None:
        self.outlook, self.days = outlook, days
        self.exact = solver.can_solve(outlook, days)
        self._solved = solver.solve(outlook, days) if self.exact else None
        self._estimated = cache(lambda card: solver.estimate(outlook, days, card))
        self._costs = np.array([plan.cost for plan in outlook.plans])

    def odds(self, position: Morning) -> Floats:
        """The chance of each of the forecast's rows."""
        unseen = [card for card in self.outlook.till.weather if card not in position.weather]
        return np.array(self.outlook.odds(unseen))

    def outcomes(self, position: Morning, by_rivals: Cards = ()) -> Floats:
        """The expected final score by plan and by the row that comes up."""
        checkpoint()
        day = len(position.weather)
        if self._solved is None:
            ahead = self._estimated(None)[day - 1]
        else:
            ahead = self._solved[tuple(sorted(position.weather))]
        ahead = ahead + sum(self.keeping(card, day) for card in position.hand)
        costs = self._costs[self._costs <= position.cash]
        takings = self.outlook.takings(position.weather[-1], position.laid, by_rivals)
        left, banked = solver.settle((position.cash - costs)[:, None] + takings[: len(costs)])
        outcomes: Floats = ahead[np.arange(ROWS), left] + banked + DOLLAR * position.dollars
        return outcomes

    def plans(self, position: Morning) -> Floats:
        """The expected final score of each plan, with the cards laid so far and no more."""
        return self.outcomes(position) @ self.odds(position)

    def best(self, position: Morning) -> float:
        """The position's worth, with the best cards laid. After the last day it is the score."""
        if len(position.weather) > self.days:
            return position.cash + DOLLAR * position.dollars
        return max(float(self.plans(position.laying(cards)).max()) for cards in position.lays())

    def before_weather(self, cash: int, hand: Cards = ()) -> float:
        """A game's worth before its first forecast is turned."""
        deck = self.outlook.till.weather
        return fmean(self.best(Morning((card,), cash, hand=hand)) for card in deck)

    def keeping(self, card: int, day: int) -> solver.Ahead:
        """What a dollar card adds by being kept past this day."""
        added: solver.Ahead = self._estimated(card)[day - 1] - self._estimated(None)[day - 1]
        return added


def values_for(game: Game) -> StandValues:
    """Solved once in a process for each pack and length of game: about 4 MB for the default."""
    return _values(outlook_for(game.pack), int(game.options["days"]))


_values = lru_cache(maxsize=8)(StandValues)
