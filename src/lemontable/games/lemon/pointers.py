"""What a child is told first of a race. Chances come with the most telling one first."""

from collections.abc import Sequence

from lemontable.analysis.review import Phrase
from lemontable.core.tuples import without
from lemontable.games.lemon.decks import Deck
from lemontable.games.lemon.review import Catch, Chance, PileWork, RacePointer


def praise(deck: Deck, taken: Sequence[Chance], piles: Sequence[PileWork]) -> RacePointer:
    if taken:
        return _about(deck, taken[0])
    swaps = sum(pile.swaps for pile in piles)
    return RacePointer(Phrase("coach-praise-swaps", {"count": swaps}))


def tip(
    deck: Deck,
    taken: Sequence[Chance],
    missed: Sequence[Chance],
    catches: Sequence[Catch],
    piles: Sequence[PileWork],
    *,
    timed: bool,
) -> RacePointer:
    if catches:
        return RacePointer(catches[0].remark, catches[0].line - 1)
    for chance in missed:
        if not chance.frozen and chance.within_reach is not None:
            return _about(deck, chance)
    waits = [pile.longest_pause for pile in piles if pile.pauses]
    if timed and waits and taken:
        return RacePointer(Phrase("coach-tip-pause", {"seconds": round(max(waits))}))
    # Whoever was left with piles to finish has something to learn, though they missed no card.
    if not taken or any(pile.finished is None for pile in piles):
        card, *others = next(iter(deck.set_of.values()))
        return RacePointer(Phrase("coach-tip-match"), held=tuple(others), card=card)
    return RacePointer(Phrase("coach-tip-none"))


def _about(deck: Deck, chance: Chance) -> RacePointer:
    held = without(deck.set_of[chance.card], (chance.card,))
    return RacePointer(chance.remark, chance.within_reach, chance.pile, held, chance.card)
