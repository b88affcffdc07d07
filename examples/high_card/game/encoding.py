import random
from collections.abc import Iterable, Sequence

from lemontable.core.encoding import Act, Field

from .rules import CARDS, MOVES, HighCardView


class HighCardEncoding:
    version = 1
    actions: tuple[str, ...] = MOVES
    fields: tuple[Field, ...] = (Field("card", 1, high=max(CARDS)),)
    longest: int | None = 4
    scores = (-1, 2)

    def encode(self, view: HighCardView) -> Iterable[Sequence[int]]:
        return [[view.cards[view.seat or 0] or 0]]

    def redeal(self, history: Sequence[Act], seat: int | None, chance: random.Random) -> list[Act]:
        deal, *moves = history
        own = None if seat is None else deal.cards[seat]
        guesses = chance.sample([card for card in CARDS if card != own], len(deal.cards))
        cards = tuple(deal.cards[s] if s == seat else guess for s, guess in enumerate(guesses))
        choices = [
            act if act.seat == seat else Act(act.seat, chance.choice(MOVES)) for act in moves
        ]
        return [Act(None, cards=cards), *choices]
