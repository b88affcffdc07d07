"""The levels that play by the network: the expert, and three that only sometimes do."""

import random

from lemontable.core.bot import Observation, SeededBot
from lemontable.core.game import Game
from lemontable.games.good_deals.bots import MediumBot
from lemontable.games.good_deals.encoding import ACTIONS
from lemontable.games.good_deals.expert import endgame
from lemontable.games.good_deals.expert.network import Network, network_for
from lemontable.games.good_deals.expert.positions import Reader
from lemontable.games.good_deals.rules import DealsRules
from lemontable.games.good_deals.view import DealsView


class ExpertBot(SeededBot[DealsView]):
    def __init__(self, game: Game, seed: int, network: Network | None = None) -> None:
        super().__init__(seed)
        assert isinstance(game.rules, DealsRules)
        self._rules, self._network = game.rules, network or network_for(game.players)
        self._reader = Reader(game.rules, self._network.places)

    def mix(self, view: DealsView) -> dict[str, float]:
        """The chance with which it makes each move."""
        if endgame.can_solve(self._rules, view):
            assert view.seat is not None
            solved = endgame.solve(self._rules, view, view.seat).mix
            return {f"sell {product}": chance for product, chance in solved.items()}
        return self._learnt_mix(view)

    def _learnt_mix(self, view: DealsView) -> dict[str, float]:
        chances = self._network.consider(self._reader.view(view)).played()[:, 0]
        return {ACTIONS[move]: float(chances[move]) for move in chances.nonzero()[0]}

    def decide(self, observation: Observation[DealsView], chance: random.Random) -> str:
        mix = self.mix(observation.view)
        return chance.choices(list(mix), list(mix.values()))[0]


class Apprentice(SeededBot[DealsView]):
    """It plays this share of the rounds as the expert would, and the rest as `medium`."""

    def __init__(self, game: Game, seed: int, share: float) -> None:
        super().__init__(seed)
        self._share, self._expert, self._medium = share, ExpertBot(game, seed), MediumBot(seed)

    def decide(self, observation: Observation[DealsView], chance: random.Random) -> str:
        view = observation.view
        # One draw for a whole round, or it would start bidding wars that it does not finish.
        luck = random.Random(
            f"{self.seed}/{view.seat}/{view.round}/{(view.products or view.checks)[0]}"
        )
        return (self._expert if luck.random() < self._share else self._medium).decide(
            observation, chance
        )
