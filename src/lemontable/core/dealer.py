"""The deal: a full order for each deck, fixed before the first move."""

import hashlib
import struct
from collections import Counter
from collections.abc import Mapping, Sequence

from lemontable.core.errors import SetupError, quoted
from lemontable.core.rules import Card
from lemontable.core.tuples import without

Deal = Mapping[str, tuple[Card, ...]]
type Stack = Mapping[str, Sequence[Card]]


def shuffle(decks: Deal, seed: int, stack: Stack | None = None) -> Deal:
    """Order each deck by the seed, under any cards that `stack` puts on top."""
    deal = {}
    for name, cards in decks.items():
        # A hash for each deck, so that one deck's size never changes another's order, and no
        # release of Python changes what a seed deals.
        noise = hashlib.shake_256(f"{seed}/{name}".encode()).digest(8 * len(cards))
        lots = struct.unpack(f"<{len(cards)}q", noise)
        deal[name] = tuple([cards[i] for i in sorted(range(len(cards)), key=lots.__getitem__)])
    if stack is not None:
        _check_names(decks, stack, "stack")
        for name, top in stack.items():
            _check_cards(decks[name], top, f"stack.{name}")
            deal[name] = (*top, *without(deal[name], top))
    return deal


def check_deal(decks: Deal, deal: Deal) -> None:
    _check_names(decks, deal, "deal")
    for name, cards in decks.items():
        order = deal.get(name, ())
        _check_cards(cards, order, f"deal.{name}")
        if len(order) != len(cards):
            raise SetupError(f"deal.{name} must list all {len(cards)} cards, not {len(order)}.")


def _check_names(decks: Deal, given: object, field: str) -> None:
    if not isinstance(given, Mapping):
        raise SetupError(f"{field} must map a deck's name to a list of cards.")
    for name in given:
        if name not in decks:
            raise SetupError(f"{field} names no deck {quoted(name)}. Use {', '.join(decks)}.")


def _check_cards(deck: Sequence[Card], cards: object, field: str) -> None:
    if isinstance(cards, str) or not isinstance(cards, Sequence):
        raise SetupError(f"{field} must be a list of cards, not {quoted(cards)}.")
    copies = Counter(deck)
    for card in cards:
        if type(card) not in (int, str) or card not in copies:
            known = ", ".join(map(repr, copies))
            raise SetupError(f"{field} has no card {quoted(card)}. Its cards are {known}.")
    for card, count in Counter(cards).items():
        if count > copies[card]:
            raise SetupError(
                f"{field} lists {card!r} {count} times, but the deck has only {copies[card]}."
            )
