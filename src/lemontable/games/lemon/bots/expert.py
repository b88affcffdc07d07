"""`expert`: forgets nothing, and weighs every swap by what it gains and what it gives away.

The weights were fitted by an evolution strategy against `medium`, in both games at once.
"""

from functools import cached_property

from lemontable.core.tuples import without
from lemontable.games.lemon.bots.casual import NO_TARGET, CasualBot, Glance
from lemontable.games.lemon.bots.kinds import KIND_OF, Kind, matches
from lemontable.games.lemon.bots.rivals import Rivals
from lemontable.games.lemon.decks import SET_SIZE, Pile

_GAIN = 3.5  # Taking a card for its target...
_A_CARD_SHORT = 0.7  # ...less this for each card of the set that is out of reach.
_FINISH = 0.3
_PAIR = 0.3
_PASS_ON = 0.85  # Dropping a card that another of its piles wants.
_EXPLORE = 2.1
_LOOK = 0.7
_CONTESTED = 0.15
# What a rival's need adds to taking a card and takes from dropping one.
_DENY = 0.5
_FEED = 0.6
_IN_TRANSIT = 0.3
# Its own moves with no pile finished by anyone, after which it stops holding cards back.
_STANDOFF = 56


class ExpertGlance(Glance):
    @cached_property
    def rivals(self) -> Rivals:
        return Rivals(self.view, self.memory)

    @cached_property
    def wanted(self) -> set[str]:
        return {card for target in self.targets.values() for card in target.wanted}

    def worth(self, kind: Kind, reach: Pile) -> float:
        contest = max(0, self.rivals.claim.get(kind, 0) - 1) if len(reach) < SET_SIZE else 0
        return super().worth(kind, reach) - _CONTESTED * contest / self.memory.copies[kind]

    def move(self) -> str:
        if self.memory.moves - self.memory.last_finish > _STANDOFF:
            return super().move()
        if self.held and len(self.view.hand) < SET_SIZE:
            return f"take {max(self.view.middle, key=self._to_fill_hand)}"
        looks = [(self._to_look(pile), f"look {pile}") for pile in self.free_piles]
        if not self.held:
            return max(looks)[1]
        value, card = self._best_swap(self.held)
        # A swap that helps rivals more than itself is worse than passing the time.
        swaps = [(value, f"drop {card}")] if value >= 0 else []
        return max(looks + swaps, default=(0, "rest"))[1]

    def _to_fill_hand(self, card: str) -> float:
        going_back = 0.3 * (card == self.memory.just_dropped)
        return self._to_take(card, self.held) - going_back + self._whim()

    def _to_look(self, pile: int) -> float:
        if pile not in self.piles:
            return _EXPLORE + self._whim()
        return self._best_swap(pile)[0] - _LOOK

    def _best_swap(self, pile: int) -> tuple[float, str]:
        """Its value, and the card to drop."""
        strays = without(self.piles[pile], self.targets.get(pile, NO_TARGET).kept)
        value, card = max((self._to_drop(card) + self._whim(), card) for card in strays)
        return value + max(self._to_take(card, pile) for card in self.view.middle), card

    def _to_take(self, card: str, pile: int) -> float:
        target = self.targets.get(pile, NO_TARGET)
        if card in target.wanted:
            finishes = len(target.kept) == SET_SIZE - 1
            return _GAIN - _A_CARD_SHORT * (SET_SIZE - target.worth) + _FINISH * finishes
        if card in self.wanted:
            return -self._to_drop(card)
        pairs = KIND_OF[card] in matches(self.piles[pile]) and card not in self.piles[pile]
        return _DENY * self.rivals.need.get(card, 0) + _PAIR * pairs

    def _to_drop(self, card: str) -> float:
        need = self.rivals.need.get(card, 0)
        return _PASS_ON - _IN_TRANSIT * need if card in self.wanted else -_FEED * need

    def _whim(self) -> float:
        return 0.05 * self.chance.random()


class ExpertBot(CasualBot):
    glance = ExpertGlance
