import random

from lemontable.core.bot import Observation, SeededBot

from .rules import HighCardView


class Cautious(SeededBot[HighCardView]):
    def __init__(self, seed: int, least: int) -> None:
        super().__init__(seed)
        self.least = least

    def decide(self, observation: Observation[HighCardView], chance: random.Random) -> str:
        own = max(card or 0 for card in observation.view.cards)
        return "stay" if own + chance.choice((-1, 0, 1)) >= self.least else "fold"
