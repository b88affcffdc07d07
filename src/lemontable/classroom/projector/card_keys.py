"""Encodes secret cards as letters for display on the projector.

Only a team's printed key maps its letters to cards. Each team's key is shuffled independently, so
it reveals nothing about another's.
"""

from itertools import product

from lemontable.core.dealer import shuffle
from lemontable.core.game import Game

# Letters that resemble digits from a distance are omitted.
LETTERS = "ACDEFHJKLMNPRTUVWXY"


def generate_card_key(game: Game, secret: str, seat: int) -> dict[str, int]:
    """Return the mapping from letter to card for `seat`, in alphabetical order."""
    hidden = game.descriptor.slips and game.descriptor.slips.hidden
    cards = sorted({int(card) for card in game.rules.decks[hidden.deck]}) if hidden else []
    codes = map("".join, product(LETTERS, repeat=1 if len(cards) <= len(LETTERS) else 2))
    [shuffled] = shuffle({f"key {seat}": tuple(cards)}, int(secret)).values()
    return dict(zip(codes, map(int, shuffled), strict=False))
