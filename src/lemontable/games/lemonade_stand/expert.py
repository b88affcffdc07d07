"""Lemonade Stand's expert: the best expected score at first, the best chance to win at the end."""

import random
from itertools import pairwise
from statistics import fmean

import numpy as np

from lemontable.core.bot import Observation, SeededBot
from lemontable.core.game import Game
from lemontable.core.tuples import without
from lemontable.games.lemonade_stand.outlook import Cards
from lemontable.games.lemonade_stand.solver import Floats
from lemontable.games.lemonade_stand.values import Morning, values_for
from lemontable.games.lemonade_stand.view import StandView

# It plays for the win on this many last days.
CLOSING_DAYS = 2
# The logistic scale, in cents, of what one more day or one hidden card can do to a lead.
DAY_DOUBT, CARD_DOUBT = 4.0, 3.0
# The chance of a win that a cent is worth, so that a settled game is still played well.
CENT = 2e-4
RIVAL_PLANS = 24


class ExpertBot(SeededBot[StandView]):
    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(seed)
        self.values = values_for(game)
        self.deck = tuple(map(int, game.rules.decks["dollars"]))

    def decide(self, observation: Observation[StandView], chance: random.Random) -> str:
        view = observation.view
        assert view.seat is not None
        position = Morning.of(view, view.seat)
        unseen = without(self.deck, (*view.played, *position.hand, *position.laid))
        if "buy" in observation.moves:
            bought = fmean(self.values.best(position.buying(card)) for card in unseen)
            if bought > self.values.best(position):
                return "buy"
        merits = {
            cards: self._merits(view, position.laying(cards), unseen) for cards in position.lays()
        }
        cards = max(merits, key=lambda cards: round(merits[cards].max(), 9))
        if cards:
            return f"dollar {cards[0]}"
        [best] = np.nonzero(merits[()] >= merits[()].max() - 1e-9)
        return self.values.outlook.plans[chance.choice(best.tolist())].text

    def _merits(self, view: StandView, position: Morning, unseen: Cards) -> Floats:
        """How good each plan is."""
        if len(view.stands) == 1 or view.days - view.day >= CLOSING_DAYS:
            return self.values.plans(position)
        own = self.values.outcomes(position)
        wins = np.ones_like(own)
        for seat, front in enumerate(view.stands):
            if seat != view.seat:
                chances, theirs = self._rival(view, seat, position.laid, unseen)
                variance = DAY_DOUBT**2 * (view.days - view.day) + CARD_DOUBT**2 * front.cards
                lead = (own[:, :, None] - theirs.T) / max(variance**0.5, 0.5)
                wins *= (0.5 + 0.5 * np.tanh(lead / 2)) @ chances
        return (wins + CENT * own) @ self.values.odds(position)

    def _rival(
        self, view: StandView, seat: int, laid: Cards, unseen: Cards
    ) -> tuple[Floats, Floats]:
        """The chances of a rival's likeliest plans, and the score that each leads to by row."""
        position = Morning.of(view, seat)
        worth = self.values.plans(position)
        chances = np.exp(worth - worth.max())
        chances /= chances.sum()
        past = [day.sales[seat].plan for day in view.ledger]
        if past and past[-1].cost <= position.cash:
            habit = sum(a == b for a, b in pairwise(past)) / len(past)
            chances *= 1 - habit
            chances[self.values.outlook.plans.index(past[-1])] += habit
        likeliest = np.argsort(-chances, kind="stable")[:RIVAL_PLANS]
        scores = self.values.outcomes(position, laid)[likeliest]
        if hidden := view.stands[seat].cards:
            day = max(view.day - 1, 1)
            scores += hidden * fmean(self.values.keeping(card, day).mean() for card in unseen)
        return chances[likeliest] / chances[likeliest].sum(), scores


def warm_up(game: Game) -> None:
    values = values_for(game)
    if game.options["dollar_effects"]:
        for card in values.outlook.till.dollars:
            values.keeping(card, 1)
