"""Cards grouped by the set that they belong to. A kind is that set's four cards, sorted."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from lemontable.core.tuples import without
from lemontable.games.lemon.decks import COLOUR_DECK, SET_SIZE, STANDARD_DECK, Pile
from lemontable.games.lemon.view import RaceView

Kind = Pile

KIND_OF: dict[str, Kind] = STANDARD_DECK.set_of | COLOUR_DECK.set_of
COPIES: Counter[Kind] = Counter(STANDARD_DECK.sets + COLOUR_DECK.sets)


def copies_dealt(view: RaceView) -> Counter[Kind]:
    """How many sets of each kind are on this table, which a game with fewer piles cuts down."""
    deck = STANDARD_DECK if view.middle[0] in STANDARD_DECK.set_of else COLOUR_DECK
    gaps = sum(SET_SIZE - racer.cards for racer in view.racers if racer.holding)
    return Counter(deck.sets[: sum(map(len, view.sides)) + (len(view.middle) - gaps) // SET_SIZE])


def by_kind(cards: Iterable[str]) -> dict[Kind, Pile]:
    groups: dict[Kind, Pile] = {}
    for card in cards:
        kind = KIND_OF[card]
        groups[kind] = (*groups.get(kind, ()), card)
    return groups


@lru_cache(maxsize=8192)
def shared(first: Pile, second: Pile) -> Pile:
    """The cards that are in both, each as often as it is in both."""
    left = list(second)
    both = []
    for card in first:
        if card in left:
            left.remove(card)
            both.append(card)
    return tuple(both)


@lru_cache(maxsize=8192)
def layers(cards: Pile) -> tuple[Pile, ...]:
    """Cards of one kind, split among the sets that they could start: two red 5s need two."""
    first = shared(KIND_OF[cards[0]], cards)
    rest = without(cards, first)
    return (first, *layers(rest)) if rest else (first,)


@lru_cache(maxsize=2048)
def matches(pile: Pile) -> dict[Kind, Pile]:
    """Each kind in a pile with the cards that count towards it, the longest held first."""
    return {kind: layers(cards)[0] for kind, cards in by_kind(pile).items()}


def best_match(pile: Pile) -> Pile:
    return max(matches(pile).values(), key=len, default=())
