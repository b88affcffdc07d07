"""Dynamic programming over day, cash, forecast and the weather cards still unseen.

Arrays are indexed by cash in nickels. A value is the cents that best play will hold at the end,
counting the dollars that it has yet to gain. An `Ahead` is that value once today is over, by
today's row and the cash left.
"""

from collections.abc import Sequence
from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from lemontable.core.effort import checkpoint
from lemontable.games.lemonade_stand.outlook import Cards, Outlook
from lemontable.games.lemonade_stand.pack import ROWS
from lemontable.games.lemonade_stand.rules import DOLLAR, MOST_CASH, NICKEL

type Floats = NDArray[np.float64]
type Ints = NDArray[np.int64]
Ahead = Floats

LEVELS = MOST_CASH // NICKEL + 1
# Pairs of a forecast and a set of cards seen. The default pack has 17,832 in seven days.
MOST_EXACT = 60_000
# Sets of cards solved at once: few enough for the work to stay in the processor's cache.
_CHUNK = 32
_LAST_EVENING: Ahead = np.tile(NICKEL * np.arange(LEVELS, dtype=np.float64), (ROWS, 1))


def settle(cents: Ints) -> tuple[Ints, Ints]:
    """Cash in nickels, and cents put into dollars, after the four-card limit and mommy."""
    banked = DOLLAR * np.maximum(-((MOST_CASH - cents) // DOLLAR), 0)
    return np.maximum(cents - banked, NICKEL) // NICKEL, banked


class _Day:
    """Where each plan leads from each amount of cash, under one forecast."""

    def __init__(self, outlook: Outlook, forecast: int, laid: Cards = ()) -> None:
        checkpoint()
        takings = outlook.takings(forecast, laid, ())
        plans = np.array(
            sorted({(p.cost, *t) for p, t in zip(outlook.plans, takings, strict=True)})
        )
        cash = np.maximum(NICKEL * np.arange(LEVELS), NICKEL)
        level, plan = np.nonzero(plans[:, 0] <= cash[:, None])
        self.left, self.banked = settle((cash[level] - plans[plan, 0])[:, None] + plans[plan, 1:])
        self.starts = np.searchsorted(level, np.arange(LEVELS))

    def best(self, odds: Floats, ahead: Floats) -> Floats:
        """Values by cash, for several cases at once: the cases are every array's last axis."""
        checkpoint()
        weighted = ahead * odds[:, None, :]
        values = np.einsum("pr,rc->pc", self.banked.astype(np.float64), odds)
        for row in range(ROWS):
            values += weighted[row].take(self.left[:, row], axis=0)
        best: Floats = np.maximum.reduceat(values, self.starts, axis=0)
        return best


def _by_row(outlook: Outlook, cards: Sequence[int], values: Sequence[Floats]) -> Ahead:
    """Tomorrow's values, averaged over the cards whose arrows pick each row."""
    arrows = np.array([outlook.till.weather[card].arrow for card in cards])
    picks = arrows == np.arange(1, ROWS + 1)[:, None]
    ahead: Ahead = picks @ np.array(values) / np.maximum(picks.sum(axis=1, keepdims=True), 1)
    return ahead


def can_solve(outlook: Outlook, days: int) -> bool:
    cards = len(outlook.till.weather)
    return sum(day * comb(cards, day) for day in range(1, days + 1)) <= MOST_EXACT


def solve(outlook: Outlook, days: int) -> dict[Cards, Ahead]:
    """The exact `Ahead` for each ascending set of weather cards seen, with no dollar effects."""
    deck = sorted(outlook.till.weather)
    forecasts = {card: _Day(outlook, card) for card in deck}
    table = dict.fromkeys(combinations(deck, days), _LAST_EVENING)
    for day in range(days, 1, -1):
        sets = list(combinations(deck, day))
        odds = {seen: outlook.odds([c for c in deck if c not in seen]) for seen in sets}
        mornings = {}
        for card, forecast in forecasts.items():
            holding = [seen for seen in sets if card in seen]
            for start in range(0, len(holding), _CHUNK):
                chunk = holding[start : start + _CHUNK]
                ahead = np.stack([table[seen] for seen in chunk], axis=-1)
                best = forecast.best(np.array([odds[seen] for seen in chunk]).T.copy(), ahead)
                for seen, values in zip(chunk, best.T, strict=True):
                    mornings[tuple([c for c in seen if c != card]), card] = values
        for seen in combinations(deck, day - 1):
            unseen = [card for card in deck if card not in seen]
            table[seen] = _by_row(outlook, unseen, [mornings[seen, card] for card in unseen])
    return table


def estimate(outlook: Outlook, days: int, card: int | None = None) -> Floats:
    """An `Ahead` for each day from the first, as if the weather were reshuffled every night.

    With `card`, the player holds that dollar card and lays it on the best day.
    """
    deck = sorted(outlook.till.weather)
    odds = np.array(outlook.odds(deck))[:, None]
    plain = [_Day(outlook, forecast) for forecast in deck]
    laying = plain if card is None else [_Day(outlook, forecast, (card,)) for forecast in deck]
    spent, held = [_LAST_EVENING], [_LAST_EVENING]
    for _ in range(days - 1):
        without, keeping = spent[-1][..., None], held[-1][..., None]
        spent.append(_by_row(outlook, deck, [day.best(odds, without)[:, 0] for day in plain]))
        mornings = [
            np.maximum(keep.best(odds, keeping), lay.best(odds, without))[:, 0]
            for keep, lay in zip(plain, laying, strict=True)
        ]
        held.append(_by_row(outlook, deck, mornings))
    return np.array(held[::-1])
