"""The deals of the guided games.

Each of the learner's piles is one card short, and that card is the odd one out of another, so
only one card that they need lies in the middle at a time. The rest of the middle is what the
bots' piles need, which keeps the bots busy and away from it.
"""

from collections.abc import Sequence

from lemontable.core.game import Guide
from lemontable.core.tuples import without
from lemontable.games.lemon.decks import COLOUR_DECK, SET_SIZE, STANDARD_DECK, Deck

# The learner finishes pile 4 before pile 3, and so learns to switch piles and come back.
_FINISHING_ORDER = (0, 1, 3, 2, 4, 5)
_PILES = len(_FINISHING_ORDER)


def _guide(deck: Deck, players: int, learner_needs: Sequence[str]) -> Guide:
    """`learner_needs` names the missing card of each pile, in the order of finishing."""
    others = list(deck.sets)
    for card in learner_needs:
        others.remove(deck.set_of[card])
    spare = [card for cards in others[_PILES * (players - 1) :] for card in cards]
    odd_ones = (*learner_needs[1:], spare.pop())
    own = {
        pile: (*without(deck.set_of[needed], (needed,)), odd)
        for pile, needed, odd in zip(_FINISHING_ORDER, learner_needs, odd_ones, strict=True)
    }
    middle = [learner_needs[0]]
    dealt = [card for pile in sorted(own) for card in own[pile]]
    for bot in range(players - 1):
        sets = others[_PILES * bot : _PILES * (bot + 1)]
        for cards in sets[::2]:
            middle.append(cards[len(middle) % SET_SIZE])
            dealt += (*without(cards, middle[-1:]), spare.pop())
        # A bot's other piles are shuffled together, so that it cannot win for a long while.
        dealt += [card for cards in zip(*sets[1::2], strict=True) for card in cards]
    return Guide(players, {}, {"cards": (*middle, *spare, *dealt)})


LEMON_GUIDE = _guide(STANDARD_DECK, 2, ("7H", "KS", "3D", "9C", "AH", "5S"))
LIMONADA_GUIDE = _guide(COLOUR_DECK, 4, ("blue-7", "red-3", "wild", "green-0", "red-7", "blue-3"))
