"""Lemonade Stand's bots. `easy` and `medium` think about today alone."""

import random

from lemontable.core.bot import Observation, SeededBot
from lemontable.core.game import Game
from lemontable.games.lemonade_stand.outlook import outlook_for
from lemontable.games.lemonade_stand.pack import ROWS
from lemontable.games.lemonade_stand.view import StandView


class EasyBot(SeededBot[StandView]):
    """A beginner: it plans for the one row that it feels is coming, and sums carelessly."""

    HUNCHES = (3, 3, 3, 1, 1)
    CARELESSNESS = 4.0

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(seed)
        self.outlook = outlook_for(game.pack)

    def decide(self, observation: Observation[StandView], chance: random.Random) -> str:
        view = observation.view
        assert view.seat is not None and view.hand is not None
        cards = [move for move in observation.moves if move.startswith("dollar")]
        if cards and chance.random() < 1 / (view.days - view.day + 1):
            return chance.choice(cards)
        [hunch] = chance.choices(range(ROWS), self.HUNCHES)
        odds = [float(row == hunch) for row in range(ROWS)]
        cash = view.stands[view.seat].cash
        profits = self.outlook.profits(view.forecast.id, view.hand.laid, cash, odds)
        felt = [profit + chance.gauss(0, self.CARELESSNESS) for profit in profits]
        # It came to sell lemonade, so it makes some if it can.
        plans = self.outlook.plans
        return plans[max(range(len(felt)), key=lambda at: (bool(plans[at].cups), felt[at]))].text


class MediumBot(SeededBot[StandView]):
    """It takes about the best expected profit, without counting which arrows have gone."""

    CARELESSNESS = 0.7
    # Cents that a dollar card must add before it is worth spending with days still to come.
    WORTH_LAYING = 10
    SPARE_CASH = 140

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(seed)
        self.outlook = outlook_for(game.pack)
        self.odds = self.outlook.odds(list(self.outlook.till.weather))

    def decide(self, observation: Observation[StandView], chance: random.Random) -> str:
        view = observation.view
        assert view.seat is not None and view.hand is not None
        cash, laid = view.stands[view.seat].cash, view.hand.laid
        if "buy" in observation.moves and cash >= self.SPARE_CASH:
            return "buy"

        def profits(cards: tuple[int, ...]) -> list[float]:
            return self.outlook.profits(view.forecast.id, tuple(sorted(cards)), cash, self.odds)

        today = profits(laid)
        needed = max(today) + (self.WORTH_LAYING if view.day < view.days else 0)
        for move in observation.moves:
            if move.startswith("dollar") and max(profits((*laid, int(move.split()[1])))) > needed:
                return move
        felt = [profit + chance.gauss(0, self.CARELESSNESS) for profit in today]
        return self.outlook.plans[felt.index(max(felt))].text
