"""The sums of a player's table of notes."""

from collections.abc import Sequence

from lemontable.games.good_deals.pack import ChallengeCard
from lemontable.games.good_deals.view import Note, Shop


def unsold(shop: Shop) -> list[int]:
    return sorted(note.product for note in shop.notes if note.check is None)


def sales_in(notes: Sequence[Note]) -> int:
    return sum(note.check or 0 for note in notes)


def challenge_on(notes: Sequence[Note], card: ChallengeCard) -> int:
    return card.result(len(notes), sum(note.price for note in notes), sales_in(notes))
