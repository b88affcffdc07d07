"""What a seat has learnt, as a fold over its events.

Nothing here depends on who made the seat's moves, so a bot can take over from anyone. The fold's
own luck is drawn in event order, which makes it the same however the events are handed over.
"""

import random

from lemontable.core.rules import Event, Events
from lemontable.core.tuples import without
from lemontable.games.lemon import view as seen
from lemontable.games.lemon.bots.habits import Habits
from lemontable.games.lemon.bots.kinds import (
    COPIES,
    KIND_OF,
    Kind,
    best_match,
    copies_dealt,
    matches,
)
from lemontable.games.lemon.decks import Pile

# Swaps for which a kind stays given up: long enough for a rival to pick its cards out.
_GIVEN_UP_FOR = 14


class Memory:
    """`piles[side][pile]` holds the cards known to be in an unfinished pile.

    Time is told by the seat's own `moves`, `looks` and `swaps`, so a bot keeps its temper however
    fast or slow the others are.
    """

    def __init__(self, seed: int, seat: int, view: seen.RaceView, habits: Habits) -> None:
        self.seat, self.habits = seat, habits
        self.side = view.racers[seat].side
        self.events: Events = ()
        self.piles: list[dict[int, Pile]] = [
            dict.fromkeys(range(1, len(piles) + 1), ()) for piles in view.sides
        ]
        self.copies = copies_dealt(view)
        self.moves = self.looks = self.swaps = 0
        # The move at which anybody last finished a pile.
        self.last_finish = 0
        self.last_seen: dict[int, int] = {}
        self.just_dropped: str | None = None
        self.just_taken: Pile = ()
        self.taste: dict[Kind, float] = {}
        # For each seat on its last pile, the move at which this one thinks of Uno.
        self.notices_at: dict[int, float] = {}
        self._helped = False
        self._seed = seed
        self._luck = random.Random(0)
        self._holding = [0] * len(view.racers)
        self._grip: dict[int, float] = {}
        self._record: dict[int, int] = {}
        self._fruitless: dict[int, float] = {}
        self._given_up_until: dict[Kind, int] = {}

    def leads_to(self, view: seen.RaceView, events: Events) -> bool:
        """Whether these events carry on from the ones already folded in."""
        same_table = (len(view.racers), len(view.sides)) == (len(self._holding), len(self.piles))
        return same_table and events[: len(self.events)] == self.events

    def catch_up(self, events: Events) -> None:
        for event in events[len(self.events) :]:
            self._learn(event)
        self.events = events

    def recall(self) -> dict[int, Pile]:
        """What has not faded yet of its own side's piles."""
        if self._helped:
            return dict(self.piles[self.side])
        recalled = {}
        for pile, cards in self.piles[self.side].items():
            if pile in self.last_seen:
                age = (self.looks - self.last_seen[pile]) / self._grip[pile]
                if age <= self.habits.strays_span:
                    recalled[pile] = cards
                elif age <= self.habits.matches_span:
                    recalled[pile] = best_match(cards)
        return recalled

    def has_given_up(self, kind: Kind) -> bool:
        return self._given_up_until.get(kind, 0) > self.swaps

    def _learn(self, event: Event) -> None:
        # Exact types, since isinstance() is slow to say no to a Struct.
        if type(event) is seen.CardDropped:
            piles, pile = self._in_hands(event.seat)
            if event.card in piles[pile]:
                piles[pile] = without(piles[pile], (event.card,))
            if event.seat == self.seat:
                self.moves += 1
                self.just_dropped = event.card
        elif type(event) is seen.CardTaken:
            piles, pile = self._in_hands(event.seat)
            piles[pile] += (event.card,)
            if event.seat == self.seat:
                self.moves += 1
                self.swaps += 1
                self.just_taken += (event.card,)
                self._judge_progress(pile, piles[pile])
        elif type(event) is seen.PileLifted:
            self._holding[event.seat] = event.pile
        elif type(event) is seen.PileSeen:
            self.moves += 1
            self.looks += 1
            self.piles[self.side][event.pile] = event.cards
            self.last_seen[event.pile] = self.looks
            self._grip[event.pile] = 0.4 + 1.2 * self._luck.random()
            self.just_dropped, self.just_taken = None, ()
        elif type(event) is seen.PileFinished:
            piles, pile = self._in_hands(event.seat)
            del piles[pile]
            self.last_finish = self.moves
            if len(piles) == 1:
                self.notices_at[event.seat] = self.moves + self._uno_delay(event.seat)
        elif type(event) is seen.PileRested and event.seat == self.seat:
            self.moves += 1
        elif type(event) is seen.PilesShown:
            self._helped = True
            self.piles[self.side] = dict(enumerate(event.piles, 1))
            self.last_seen = dict.fromkeys(self.piles[self.side], 0)
        elif type(event) is seen.MiddleDealt:
            self._luck.seed(f"{self._seed}/{self.seat}/{event.cards}")
            self.taste = {kind: self._luck.random() for kind in COPIES}

    def _in_hands(self, seat: int) -> tuple[dict[int, Pile], int]:
        return self.piles[seat % len(self.piles)], self._holding[seat]

    def _judge_progress(self, pile: int, cards: Pile) -> None:
        """Two players who keep the same kind would wait for ever, so patience runs out."""
        kept = [match for kind, match in matches(cards).items() if not self.has_given_up(kind)]
        match = max(kept, key=len, default=())
        if len(match) > self._record.get(pile, 0):
            self._record[pile], self._fruitless[pile] = len(match), 0
        elif match and len(match) <= len(self.habits.patience):
            # Uneven steps keep two rivals from giving up together.
            self._fruitless[pile] += 2 * self._luck.random()
            if self._fruitless[pile] > self.habits.patience[len(match) - 1]:
                self._given_up_until[KIND_OF[match[0]]] = self.swaps + _GIVEN_UP_FOR
                self._record[pile] = 0

    def _uno_delay(self, seat: int) -> float:
        lapse, moves = self._luck.random(), 1 + int(3 * self._luck.random())
        if seat == self.seat:
            return 1 + moves if lapse < self.habits.forgets_uno else 0
        return float("inf") if lapse < self.habits.misses_catch else moves
