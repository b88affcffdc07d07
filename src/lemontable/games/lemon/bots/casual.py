"""`easy` and `medium`: one way of playing, with more or less of a person's forgetfulness.

Three habits keep a table from livelock: each pile has a target of its own, unwanted cards keep
going through the middle, and a target that makes no progress is given up for a while.
"""

import random

from lemontable.core.bot import Observation, SeededBot
from lemontable.core.tuples import without
from lemontable.games.lemon.bots.habits import Habits
from lemontable.games.lemon.bots.kinds import KIND_OF, Kind, matches, shared
from lemontable.games.lemon.bots.memory import Memory
from lemontable.games.lemon.bots.targets import Target, choose_targets
from lemontable.games.lemon.decks import SET_SIZE, Pile
from lemontable.games.lemon.view import RaceView

NO_TARGET = Target((), (), (), 0.0)
_LEAST_ALERT = 0.9


class Glance:
    """One decision: the table as it is now, and the piles as they are remembered."""

    def __init__(
        self, observation: Observation[RaceView], memory: Memory, chance: random.Random
    ) -> None:
        self.view = view = observation.view
        self.memory, self.chance = memory, chance
        self.held = view.racers[memory.seat].holding or 0
        self.free_piles = [int(move[5:]) for move in observation.moves if move.startswith("look")]
        self.piles = memory.recall()
        self.targets = choose_targets(self.piles, view.middle, self.worth)
        self.target = self.targets.get(self.held, NO_TARGET)
        self.strays = without(view.hand, self.target.kept)
        self.wanted_elsewhere = {
            card: pile
            for pile, target in self.targets.items()
            if pile != self.held
            for card in target.wanted
        }

    def worth(self, kind: Kind, reach: Pile) -> float:
        if len(reach) < SET_SIZE and self.memory.has_given_up(kind):
            return len(reach) / 10 - 2
        return len(reach) + self.memory.taste[kind] / 4

    def overlooks(self) -> float:
        habits, left = self.memory.habits, [len(piles) for piles in self.memory.piles]
        own = left.pop(self.memory.side)
        return min(habits.overlooks + habits.eases_off * max(0, min(left) - own), _LEAST_ALERT)

    def on_offer(self, pile: int) -> Pile:
        """The cards in the middle that a pile wants."""
        wanted = self.targets.get(pile, NO_TARGET).wanted
        return shared(wanted, tuple([card for card in self.view.middle if card in wanted]))

    def move(self) -> str:
        if self.held and len(self.view.hand) < SET_SIZE:
            # A card is harder to overlook with a gap in the hand to fill.
            alert = self.chance.random() >= self.overlooks() ** 2
            useful = self.on_offer(self.held) if alert else ()
            return f"take {max(useful or self.view.middle, key=self.appeal)}"
        pile = self.next_pile()
        if pile == self.held:
            return f"drop {max(self.strays, key=self.readiness)}"
        return f"look {pile}"

    def next_pile(self) -> int:
        """The pile to work on: the held one to make a swap, or another to pick up."""
        if not self.free_piles:
            return self.held
        memory, chance = self.memory, self.chance
        if chance.random() >= self.overlooks():
            if self.on_offer(self.held):
                return self.held
            if useful := [pile for pile in self.free_piles if self.on_offer(pile)]:
                return max(useful, key=lambda pile: self.targets[pile].worth)
        stalest = min(
            self.free_piles, key=lambda pile: memory.last_seen.get(pile, -chance.random())
        )
        unaired = [card for card in self.strays if card not in memory.just_taken]
        if any(card in self.wanted_elsewhere for card in unaired):
            return self.held
        # Swapping for no gain mostly helps rivals, so it comes after looking round.
        restlessness = 0.0 if stalest not in memory.last_seen else 0.6
        return self.held if unaired and chance.random() < restlessness else stalest

    def readiness(self, card: str) -> float:
        """How gladly it drops a stray: first one that another pile wants, then the longest held."""
        kind = KIND_OF[card]
        paired = len(matches(self.view.hand)[kind]) > 1 and not self.memory.has_given_up(kind)
        age = -self.view.hand.index(card)
        return 4 * (card in self.wanted_elsewhere) - paired + age + 1.5 * self.chance.random()

    def appeal(self, card: str) -> float:
        """How gladly it takes a card, which for a useless one goes by its time in the middle."""
        if card == self.memory.just_dropped:
            return -10.0
        kind = KIND_OF[card]
        fits = kind in matches(self.view.hand) and card not in self.view.hand
        age = -self.view.middle.index(card) / len(self.view.middle)
        keen = -0.5 if self.memory.has_given_up(kind) else 0.4 * fits
        return keen - 2 * (card in self.wanted_elsewhere) + age + self.chance.random()


class CasualBot(SeededBot[RaceView]):
    glance = Glance

    def __init__(self, seed: int, habits: Habits) -> None:
        super().__init__(seed)
        self.habits = habits
        self._memories: dict[int, Memory] = {}

    def decide(self, observation: Observation[RaceView], chance: random.Random) -> str:
        if "call" in observation.moves:
            return "call"
        seat, view = observation.seat or 0, observation.view
        # Taken out while in use, so that an interrupted fold is never trusted.
        memory = self._memories.pop(seat, None)
        if memory is None or not memory.leads_to(view, observation.events):
            memory = Memory(self.seed, seat, view, self.habits)
        memory.catch_up(observation.events)
        move = _shout(observation, memory) or self.glance(observation, memory, chance).move()
        self._memories[seat] = memory
        return move


def _shout(observation: Observation[RaceView], memory: Memory) -> str | None:
    """Its own Uno, or else a catch, once it has thought of it."""
    for seat in sorted(memory.notices_at, key=lambda seat: seat != memory.seat):
        move = "uno" if seat == memory.seat else f"catch {seat}"
        if memory.moves >= memory.notices_at[seat] and move in observation.moves:
            return move
    return None
