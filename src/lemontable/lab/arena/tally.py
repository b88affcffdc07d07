"""Win rates and mean scores with 95% intervals, from a few running sums.

The games of one deal share their luck, so the deal is the unit of every interval. That narrows it
where rotating the seats cancels the luck, and widens it where a deal's games merely repeat.
"""

import math
from collections.abc import Iterable

from msgspec import Struct

from lemontable.core.errors import LemontableError
from lemontable.core.options import OptionValue
from lemontable.lab.arena.games import Outcome, Plan

REPORT_FORMAT = 1
_Z = 1.96
_FEWEST_DEALS = 5

type Interval = tuple[float, float]


class Standing(Struct, frozen=True):
    """`wins` are outright. In `win_rate` each of the `ties` is split among the sides that tied."""

    name: str
    wins: int
    ties: int
    win_rate: float
    win_interval: Interval
    mean_score: float
    score_interval: Interval | None


class Report(Struct, frozen=True):
    """`capped` counts the races that the move cap stopped."""

    format: int
    game: str
    players: int
    options: dict[str, OptionValue]
    seed: int
    games: int
    deals: int
    capped: int
    bots: tuple[Standing, ...]


class _Sums(Struct, frozen=True):
    """Over deals of `n` games that totalled `x`: the sums of 1, n, x, n², nx and x²."""

    deals: int = 0
    n: int = 0
    x: float = 0
    nn: int = 0
    nx: float = 0
    xx: float = 0

    def plus(self, n: int, x: float) -> _Sums:
        if not n:
            return self
        squares = self.nn + n * n, self.nx + n * x, self.xx + x * x
        return _Sums(self.deals + 1, self.n + n, self.x + x, *squares)

    def interval(self, errors: float) -> Interval:
        """The mean a game, give or take that many cluster-robust standard errors."""
        mean = self.x / self.n
        squares = max(0, self.xx - 2 * mean * self.nx + mean * mean * self.nn)
        margin = errors * math.sqrt(squares * self.deals / (self.deals - 1)) / self.n
        return mean - margin, mean + margin


def _win_interval(sums: _Sums) -> Interval:
    # Agresti and Coull's two extra wins and losses, as whole deals, keep it honest near 0 and 1.
    games = round(sums.n / sums.deals)
    for wins in (0, 0, games, games):
        sums = sums.plus(games, wins)
    low, high = sums.interval(_Z)
    return max(0.0, low), min(1.0, high)


def _score_interval(sums: _Sums) -> Interval | None:
    if sums.deals < _FEWEST_DEALS:
        return None
    # Student's t by its series in 1/freedom, which is within 0.3% from four degrees on.
    freedom = sums.deals - 1
    return sums.interval(_Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3)


class _Column:
    """One figure of one entrant."""

    def __init__(self, games_a_deal: int) -> None:
        self._games_a_deal = games_a_deal
        self._whole_deals = _Sums()
        self._games, self._total = 0, 0.0

    def add(self, value: float) -> None:
        self._games += 1
        self._total += value
        if self._games == self._games_a_deal:
            self._whole_deals, self._games, self._total = self.sums(), 0, 0.0

    def sums(self) -> _Sums:
        return self._whole_deals.plus(self._games, self._total)


class Tally:
    """Takes outcomes in order of their numbers."""

    def __init__(self, plan: Plan, outcomes: Iterable[Outcome] = ()) -> None:
        self.plan = plan
        self.games = self._capped = 0
        players = plan.game.players
        self._team_size = plan.game.descriptor.team_size(plan.game.options)
        self._shares = [_Column(players) for _ in range(players)]
        self._scores = [_Column(players) for _ in range(players)]
        self._wins, self._ties = [0] * players, [0] * players
        for outcome in outcomes:
            self.add(outcome)

    def add(self, outcome: Outcome) -> None:
        if outcome.fault:
            raise LemontableError(outcome.fault)
        self.games += 1
        self._capped += outcome.capped
        sides = len(outcome.winners) // self._team_size
        for entrant, score in enumerate(outcome.scores):
            won = entrant in outcome.winners
            self._scores[entrant].add(score)
            self._shares[entrant].add(won / sides)
            (self._wins if sides == 1 else self._ties)[entrant] += won

    def report(self) -> Report:
        plan, game = self.plan, self.plan.game
        return Report(
            REPORT_FORMAT,
            game.name,
            game.players,
            dict(game.options),
            plan.seed,
            self.games,
            math.ceil(self.games / game.players),
            self._capped,
            tuple(map(self._standing, range(game.players))),
        )

    def _standing(self, entrant: int) -> Standing:
        shares, scores = self._shares[entrant].sums(), self._scores[entrant].sums()
        return Standing(
            self.plan.entrants[entrant].label,
            self._wins[entrant],
            self._ties[entrant],
            shares.x / shares.n,
            _win_interval(shares),
            scores.x / scores.n,
            _score_interval(scores),
        )
