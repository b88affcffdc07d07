"""Sharing the most promising sets out among a side's piles, a different one to each."""

from collections.abc import Callable, Mapping
from itertools import chain

from msgspec import Struct

from lemontable.core.tuples import without
from lemontable.games.lemon.bots.kinds import Kind, by_kind, layers, matches, shared
from lemontable.games.lemon.decks import Pile

# A card that is already in the right pile saves a swap, and keeps the plan from wavering.
_IN_PLACE = 0.45


class Target(Struct, frozen=True):
    """`kept` is in the pile, and `wanted` is within reach: in the middle or another own pile."""

    kind: Kind
    kept: Pile
    wanted: Pile
    worth: float


def choose_targets(
    piles: Mapping[int, Pile], middle: Pile, worth: Callable[[Kind, Pile], float]
) -> dict[int, Target]:
    """`worth` rates a set, in cards, by its kind and those of its cards that are within reach."""
    homes: dict[Kind, list[int]] = {}
    for pile, cards in piles.items():
        for kind in matches(cards):
            homes.setdefault(kind, []).append(pile)

    offers = []
    for kind, cards in by_kind(sorted(chain(middle, *piles.values()))).items():
        for copy, reach in enumerate(layers(cards)):
            value = worth(kind, reach)
            offers.append((value, 0, kind, copy, reach))
            for pile in homes.get(kind, ()):
                in_place = len(shared(reach, matches(piles[pile])[kind]))
                if in_place:
                    offers.append((value + _IN_PLACE * in_place, pile, kind, copy, reach))
    offers.sort(reverse=True)

    targets: dict[int, Target] = {}
    homeless: list[Target] = []
    chosen: set[tuple[Kind, int]] = set()
    for value, pile, kind, copy, reach in offers:
        if len(chosen) == len(piles):
            break
        if pile not in targets and (kind, copy) not in chosen:
            chosen.add((kind, copy))
            if pile:
                kept = shared(reach, matches(piles[pile])[kind])
                targets[pile] = Target(kind, kept, without(reach, kept), value)
            else:
                homeless.append(Target(kind, (), reach, value))
    return targets | dict(zip([p for p in piles if p not in targets], homeless, strict=False))
