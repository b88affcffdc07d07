"""Plain ways to play the money games, which an expert must hold up against.

Each is a bot for `lemontable arena`, as in `--bots expert,benchmarks/styles.py:SlowRaiser`.
"""

from lemontable.core.bot import Observation
from lemontable.games.good_deals.bots import MediumBot
from lemontable.games.good_deals.view import DealsView
from lemontable.games.lemonade_stand.view import StandView


class Steady:
    """Lemonade Stand: three cups at ten cents, whatever the weather."""

    def choose(self, observation: Observation[StandView]) -> str:
        return "price 10 cups 10" if "price 10 cups 10" in observation.moves else "price 10 cups 5"


class _Bidder:
    """Good Deals: sells as `medium` does, and bids by a limit of its own."""

    def choose(self, observation: Observation[DealsView]) -> str:
        view = observation.view
        assert view.seat is not None
        if view.phase == "selling":
            return MediumBot(0).choose(observation)
        players, later = len(view.shops), view.rounds - view.round
        usual_spread = 25 * (players - 1) / (players + 1)
        cash = view.shops[view.seat].cash
        share = cash / (later + 1) * 1.3 * (view.products[0] - view.products[-1]) / usual_spread
        amounts = [int(move.split()[1]) for move in observation.moves if move != "pass"]
        within = [amount for amount in amounts if amount <= min(share, cash - 2 * later)]
        if within and (amount := self.bid(within, opening="pass" not in observation.moves)):
            return f"bid {amount}"
        return observation.moves[0]

    def bid(self, within: list[int], opening: bool) -> int | None:
        raise NotImplementedError


class MinimumBidder(_Bidder):
    def bid(self, within: list[int], opening: bool) -> int | None:
        return within[0] if opening else None


class SlowRaiser(_Bidder):
    def bid(self, within: list[int], opening: bool) -> int | None:
        return within[0]


class LimitOpener(_Bidder):
    def bid(self, within: list[int], opening: bool) -> int | None:
        return within[-1] if opening else None


class HalfwayJumper(_Bidder):
    def bid(self, within: list[int], opening: bool) -> int | None:
        return within[len(within) // 2]
