"""What a player can work out about today: the odds of each row, and what each plan would take."""

from collections.abc import Sequence
from functools import lru_cache

import msgspec

from lemontable.core.effort import checkpoint
from lemontable.games.lemonade_stand.pack import ROWS, StandPack
from lemontable.games.lemonade_stand.plans import every_plan
from lemontable.games.lemonade_stand.sales import Till

type Cards = tuple[int, ...]
# For each plan, its revenue in each row of a forecast.
Takings = tuple[tuple[int, ...], ...]


class Outlook:
    """A pack's plans, cheapest first, and their takings with any dollar cards on the table."""

    def __init__(self, pack: StandPack) -> None:
        self._pack, self.till = pack, Till(pack)
        self.plans = every_plan(self.till.penalties)
        self.takings = lru_cache(maxsize=256)(self._takings)

    def __reduce__(self) -> tuple[object, ...]:
        """Without its cache, so that a bot in mid-game pickles."""
        return outlook_for, (self._pack,)

    def _takings(self, forecast: int, laid: Cards, by_rivals: Cards) -> Takings:
        checkpoint()
        played = self.till.in_order([(0, card) for card in laid] + [(1, c) for c in by_rivals])
        rows = self.till.weather[forecast].rows
        return tuple(
            tuple([self.till.sell(0, plan, row, played).revenue for row in rows])
            for plan in self.plans
        )

    def odds(self, cards: Sequence[int]) -> list[float]:
        """The chance of each row, if one of these cards comes next."""
        arrows = [self.till.weather[card].arrow for card in cards]
        return [arrows.count(row + 1) / len(arrows) for row in range(ROWS)]

    def profits(self, forecast: int, laid: Cards, cash: int, odds: Sequence[float]) -> list[float]:
        """Today's expected profit from each plan that `cash` can pay for."""
        a, b, c, d, e = odds
        return [
            a * r[0] + b * r[1] + c * r[2] + d * r[3] + e * r[4] - cost
            for plan, r in zip(self.plans, self.takings(forecast, laid, ()), strict=True)
            if (cost := plan.cost) <= cash
        ]


def outlook_for(pack: StandPack) -> Outlook:
    """One outlook for equal packs, since a worker is sent a fresh copy with every move."""
    return _outlook(msgspec.json.encode(pack))


@lru_cache(maxsize=8)
def _outlook(pack: bytes) -> Outlook:
    return Outlook(msgspec.json.decode(pack, type=StandPack))
