"""The two decks, each described by the sets of four that it can make."""

from collections.abc import Iterable
from functools import cache

SET_SIZE = 4

type Pile = tuple[str, ...]


class Deck:
    """`sets` lists every set, twice if the deck holds it twice; `set_of` finds a card's, sorted."""

    def __init__(self, sets: Iterable[Iterable[str]]) -> None:
        self.sets: tuple[Pile, ...] = tuple(tuple(sorted(cards)) for cards in sets)
        self.cards = tuple(sorted(card for cards in self.sets for card in cards))
        self.set_of = {card: cards for cards in self.sets for card in cards}
        self.has_twins = len(self.set_of) < len(self.cards)
        self.by_lower_case = {card.lower(): card for card in self.set_of}

    def cut(self, sets: int) -> Deck:
        """Its first sets. Faces come once each before any comes twice."""
        return _cut(self, sets)

    def is_set(self, pile: Pile) -> bool:
        if len(pile) < SET_SIZE or pile[1] not in (cards := self.set_of[pile[0]]):
            return False
        return tuple(sorted(pile)) == cards


@cache
def _cut(deck: Deck, sets: int) -> Deck:
    return Deck(deck.sets[:sets])


def parts_of(card: str) -> tuple[str, str]:
    """A card's face, and its suit's letter or its colour. A wild's suit is `none`."""
    if card.startswith("wild"):
        return card, "none"
    colour, _, face = card.partition("-")
    return (face, colour) if face else (card[:-1], card[-1])


_RANKS = (*map(str, range(2, 11)), "J", "Q", "K", "A")
STANDARD_DECK = Deck([rank + suit for suit in "CDHS"] for rank in _RANKS)

_COLOURS = ("red", "yellow", "green", "blue")
_DOUBLED_FACES = (*map(str, range(1, 10)), "skip", "reverse", "draw2")
COLOUR_DECK = Deck(
    [
        *([f"{colour}-{face}" for colour in _COLOURS] for face in ("0", *_DOUBLED_FACES * 2)),
        ["wild"] * SET_SIZE,
        ["wild-draw4"] * SET_SIZE,
    ]
)
