"""Private. The one model of a race that the arena, batches and adapters share.

There is no clock, only steps. At each one chance picks a mover, evenly among `match.waiting`, who
makes a move or waits. A second of grace lasts one step for each player, and the match is stopped
on its standings after `move_cap` steps, waits included.
"""

import copy
import math
import random
from collections.abc import Mapping
from typing import Any, Self

from msgspec.structs import replace

from lemontable.core.bot import Observation
from lemontable.core.errors import IllegalMove, SetupError
from lemontable.core.game import Game
from lemontable.core.match import Match

WAIT = "wait"
MOVE_CAP = 10_000


def grace_steps(game: Game, move: str) -> int:
    """How many steps must pass between a move becoming legal and its being allowed."""
    return math.ceil(game.descriptor.grace(move) * game.players)


class Referee:
    """The steps, the grace and the cap, for callers who choose the movers themselves.

    `steps` counts the steps so far, and `capped` says that the cap ended the match.
    """

    def __init__(self, match: Match, move_cap: int = MOVE_CAP) -> None:
        if not match.game.descriptor.real_time:
            raise SetupError(f"{match.game.name} is not a race.")
        if move_cap < 1:
            raise SetupError(f"The move cap must be 1 or more, not {move_cap}.")
        self.match = match
        self.move_cap = move_cap
        self.steps = 0
        self.capped = False
        self._graces: dict[str, int] = {}
        self._allowed_from: dict[str, int] = {}
        self._note_graces()

    def steps_until(self, move: str) -> int:
        """What is left of a legal move's grace."""
        return max(0, self._allowed_from.get(move, 0) - self.steps)

    def moves(self, seat: int) -> tuple[str, ...]:
        """The seat's legal moves that are past their grace. `WAIT` is always allowed too."""
        moves = self.match.moves(seat)
        if not self._allowed_from:
            return moves
        return tuple([move for move in moves if not self.steps_until(move)])

    def observe(self, seat: int) -> Observation[Any]:
        observation = self.match.observe(seat)
        return replace(observation, moves=self.moves(seat)) if self._allowed_from else observation

    def check(self, seat: int, move: str) -> str:
        """The canonical text of an allowed move, without playing it. Raises IllegalMove."""
        if move == WAIT and self.match.result is None:
            return WAIT
        move = self.match.check(seat, move)
        if steps := self.steps_until(move):
            reason = f"It is too soon for {move!r}. Steps of grace left: {steps}."
            raise IllegalMove("too-soon", reason, {"steps": steps})
        return move

    def play(self, seat: int, move: str) -> None:
        """One step. A refused move changes nothing."""
        self._step(seat, self.check(seat, move))

    def play_together(self, moves: Mapping[int, str]) -> tuple[int, ...]:
        """A step for each of `moves`, in the mapping's order. Returns the seats that were too late.

        All must be allowed beforehand. One that an earlier move has spoilt does nothing.
        """
        checked = {seat: self.check(seat, move) for seat, move in moves.items()}
        late = []
        for seat, move in checked.items():
            if move != WAIT and move not in self.moves(seat):
                late.append(seat)
                move = WAIT
            if self.match.result is None:
                self._step(seat, move)
        return tuple(late)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.match = self.match.copy()
        return twin

    def _step(self, seat: int, move: str) -> None:
        self.steps += 1
        if move != WAIT:
            self.match.play(seat, move)
            self._note_graces()
        if self.steps >= self.move_cap and self.match.result is None:
            self.capped = True
            self.match.stop()

    def _note_graces(self) -> None:
        """A move's grace runs from when it became legal for anybody."""
        match, graces = self.match, self._graces
        legal = set[str]().union(*map(match.moves, match.waiting))
        for move in legal.difference(graces):
            graces[move] = grace_steps(match.game, move)
        self._allowed_from = {
            move: self._allowed_from.get(move, self.steps + graces[move])
            for move in filter(graces.__getitem__, legal)
        }


class SeededRace(Referee):
    """A referee with its own chance. `mover` has the next step, and is None after the end."""

    def __init__(self, match: Match, seed: int | str, move_cap: int = MOVE_CAP) -> None:
        super().__init__(match, move_cap)
        self._chance = random.Random(f"{seed}/movers")
        self.mover = self._pick()

    def step(self, move: str) -> None:
        """The mover's move, or `WAIT`."""
        self.play(self.mover or 0, move)
        self.mover = self._pick()

    def step_together(self, moves: Mapping[int, str]) -> tuple[int, ...]:
        """A parallel step, in an order left to chance. A waiting seat that is left out waits."""
        checked = {seat: self.check(seat, move) for seat, move in moves.items()}
        order = sorted(self.match.waiting, key=lambda _: self._chance.random())
        late = self.play_together({seat: checked.get(seat, WAIT) for seat in order})
        self.mover = self._pick()
        return late

    def copy(self) -> Self:
        twin = super().copy()
        twin._chance = copy.copy(self._chance)
        return twin

    def _pick(self) -> int | None:
        # Only random(), whose sequence Python promises to keep.
        waiting = self.match.waiting
        return waiting[int(self._chance.random() * len(waiting))] if waiting else None
