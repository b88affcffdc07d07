"""What the other sides are collecting, worked out from the cards that they were seen to take."""

from itertools import chain

from lemontable.core.tuples import without
from lemontable.games.lemon.bots.kinds import Kind, by_kind, matches
from lemontable.games.lemon.bots.memory import Memory
from lemontable.games.lemon.decks import SET_SIZE
from lemontable.games.lemon.view import RaceView

# A card that has never shown is in some rival's pile, and is likely being kept with its like.
_UNSEEN_KEPT = 0.6
_LAST_PILE_THREAT = 0.9


class Rivals:
    """`claim` is the most cards of a kind that one rival pile is thought to hold.

    `need` is a card's worth to the rival who wants it most: about 1 for the third of a set, and
    over 2 for the fourth.
    """

    def __init__(self, view: RaceView, memory: Memory) -> None:
        self.claim: dict[Kind, float] = {}
        self.need: dict[str, float] = {}
        sides = [piles for side, piles in enumerate(memory.piles) if side != memory.side]
        unseen = _unseen(view, memory)
        for piles in sides:
            threat = 1 + _LAST_PILE_THREAT / max(1, len(piles))
            for kind, match in chain(*(matches(cards).items() for cards in piles.values())):
                hidden = min(SET_SIZE - 1 - len(match), unseen.get(kind, 0) / len(sides))
                held = len(match) + _UNSEEN_KEPT * hidden
                self.claim[kind] = max(self.claim.get(kind, 0), held)
                for card in without(kind, match):
                    self.need[card] = max(self.need.get(card, 0), threat * held**2 / SET_SIZE)


def _unseen(view: RaceView, memory: Memory) -> dict[Kind, float]:
    """Cards a set that only rivals can have. It cannot tell until it has seen its own piles."""
    if not memory.piles[memory.side].keys() <= memory.last_seen.keys():
        return {}
    face_down = (cards for piles in memory.piles for cards in piles.values())
    face_up = (cards for piles in view.sides for cards in piles if cards)
    placed = by_kind(chain(view.middle, *face_down, *face_up))
    return {kind: SET_SIZE - len(cards) / memory.copies[kind] for kind, cards in placed.items()}
