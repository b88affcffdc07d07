"""Private. A match in which chance is a mover too: each card, and a race's next mover, is a step.

Sealed choices are made in seat order, and hidden.
"""

import copy
import random
from collections import Counter
from typing import Any, Self

import msgspec

from lemontable.core.encoding import Act
from lemontable.core.errors import IllegalMove
from lemontable.core.match import Match
from lemontable.core.rules import Card, Draw, Events, Secret
from lemontable.core.tuples import without
from lemontable.lab.race import WAIT, Referee
from lemontable.lab.spaces import Spaces

# What chance can do: a deck and one of its cards, or MOVER and a seat.
Outcome = tuple[str, Card]
MOVER = "mover"
# A step is an outcome, or a seat's move.
Step = Outcome | str


class _Undealt(Match):
    """A match with no deal, which stops whenever it needs cards."""

    draw: Draw | None = None

    def turn_up(self, cards: tuple[Card, ...]) -> None:
        self._before_latest = len(self._events)
        self._settle(*self._rules.deal(self._state, cards))

    def _settle(self, state: Any, events: Events) -> None:
        prompt = self._rules.prompt(state)
        self.draw = prompt if isinstance(prompt, Draw) else None
        if self.draw is None:
            super()._settle(state, events)
        else:
            self._events += events
            self._state, self._moves, self.waiting = state, {}, ()


class ChanceMatch:
    """`mover` is None while it is chance's step, and after the end."""

    def __init__(self, spaces: Spaces) -> None:
        self.spaces = spaces
        self.match = _Undealt(spaces.game, {})
        self.referee = Referee(self.match, spaces.move_cap) if spaces.racing else None
        self.mover: int | None = None
        self.started = False
        self._history: list[Act] = []
        self._drawn: tuple[Card, ...] = ()

    def outcomes(self) -> dict[Outcome, float]:
        draw, waiting = self.match.draw, self.match.waiting
        if draw is None:
            return {(MOVER, seat): 1 / len(waiting) for seat in waiting}
        left = without(draw.left, self._drawn)
        return {(draw.deck, card): copies / len(left) for card, copies in Counter(left).items()}

    def may_happen(self, step: Step) -> bool:
        """Whether it is among `outcomes`, without listing them."""
        draw = self.match.draw
        if draw is None:
            return step[0] == MOVER and step[1] in self.match.waiting
        return step[0] == draw.deck and draw.left.count(step[1]) > self._drawn.count(step[1])

    def moves(self) -> tuple[str, ...]:
        return () if self.mover is None else (self.referee or self.match).moves(self.mover)

    def take(self, step: Step) -> None:
        match = self.match
        if isinstance(step, str):
            assert self.mover is not None
            (self.referee or match).play(self.mover, step)
            events = () if step == WAIT else match.latest_events
            self._history.append(Act(self.mover, step, (), events))
        elif match.draw is None:
            self.mover = int(step[1])
            return
        else:
            self._drawn += (step[1],)
            if len(self._drawn) == match.draw.count:
                match.turn_up(self._drawn)
                self._history.append(Act(None, "", self._drawn, match.latest_events))
                self._drawn = ()
        self.started |= bool(match.waiting)
        self.mover = match.waiting[0] if match.waiting and not self.referee else None

    def knowledge(self, seat: int) -> str:
        """All that a seat has seen and done, in order. Everyone sees a racer wait."""
        known: list[object] = [f"seat {seat}"]
        for act in self._history:
            if act.seat == seat or act.move == WAIT:
                known.append(f"{act.seat}: {act.move}")
            known += [e for e in act.events if not isinstance(e, Secret) or e.seat == seat]
        known.append(f"{MOVER} {self.mover}")
        return msgspec.json.Encoder().encode_lines(known).decode()

    def another_past(self, seat: int, chance: random.Random) -> list[Step]:
        """Steps from the start to a position that `seat` cannot tell from this one."""
        known = self.knowledge(seat)
        # The true past is always among the guesses, and most guesses fit.
        while True:
            guess, steps = ChanceMatch(self.spaces), []
            try:
                for act in self.spaces.encoding.redeal(self._history, seat, chance):
                    steps += guess._repeat(act)
            except IllegalMove:
                continue
            for _ in self._drawn:
                odds = guess.outcomes()
                steps += chance.choices(list(odds), list(odds.values()))
                guess.take(steps[-1])
            if self.referee and self.mover is not None:
                steps.append((MOVER, self.mover))
                guess.take(steps[-1])
            if guess.knowledge(seat) == known:
                return steps

    def _repeat(self, act: Act) -> list[Step]:
        steps: list[Step]
        if act.seat is None:
            assert self.match.draw is not None
            steps = [(self.match.draw.deck, card) for card in act.cards]
        else:
            steps = [(MOVER, act.seat), act.move] if self.referee else [act.move]
        for step in steps:
            self.take(step)
        return steps

    def __deepcopy__(self, memo: object) -> Self:
        twin = copy.copy(self)
        twin._history = self._history.copy()
        if self.referee is None:
            twin.match = self.match.copy()
        else:
            twin.referee = self.referee.copy()
            twin.match = twin.referee.match  # type: ignore[assignment]
        return twin
