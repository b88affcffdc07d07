"""Thousands of games a call, on compiled kernels. See docs/bot-writers/environments.md.

Each game has its own stream of chance, so results depend on the seed and never on the threads.
"""

import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lemontable._api import choose_seed, whole_number
from lemontable._kernels.compiler import Constant, compiled_for
from lemontable._kernels.kernel import kernel_of
from lemontable._kernels.randomness import new_randomness
from lemontable.core.errors import IllegalMove, LemontableError
from lemontable.lab import _loops
from lemontable.lab.race import MOVE_CAP, grace_steps
from lemontable.lab.spaces import Reward, Spaces

__all__ = ["Batch", "Playouts", "Step"]

# With fewer games than this each, threads spend longer waking up than they save.
_GAMES_A_THREAD = 2048
# From this size, the players, options and pack are compiled in. That takes seconds, once ever for
# each, and smaller batches would gain too little for it.
_MIN_SPECIALIZED_BATCH_SIZE = 256

_Rows = tuple[NDArray[Any], ...]


class Step(NamedTuple):
    """A row for each game. The first three describe its next decision, the rest its last move."""

    observation: NDArray[np.float32]
    mask: NDArray[np.bool_]
    seat: NDArray[np.int64]
    reward: NDArray[np.float32]
    done: NDArray[np.bool_]
    capped: NDArray[np.bool_]
    scores: NDArray[np.int64]


class Playouts(NamedTuple):
    scores: NDArray[np.int64]
    decisions: NDArray[np.int64]


class Batch:
    """`size` games of one kind. A game that ends is dealt again within the same step."""

    def __init__(
        self,
        game: str,
        players: int = 2,
        size: int = 1024,
        seed: int | None = None,
        *,
        options: Mapping[str, Any] | None = None,
        reward: Reward | None = None,
        move_cap: int = MOVE_CAP,
        threads: int | None = None,
    ) -> None:
        self._spaces = spaces = Spaces(game, players, options, reward, move_cap)
        self.game, self.actions, self.fields = spaces.game, spaces.actions, spaces.fields
        self.low, self.high = spaces.low, spaces.high
        self.size = whole_number(size, "size", least=1)
        if threads is None:
            threads = max(1, min(os.cpu_count() or 1, self.size // _GAMES_A_THREAD))
        self.threads = min(whole_number(threads, "threads", least=1), self.size)
        self._randomness = new_randomness(choose_seed(seed), self.size)
        graces = {verb: grace_steps(self.game, verb) for verb in self.game.descriptor.graces}
        kernel = kernel_of(self.game, graces)
        self._kernel, decks = kernel, self.game.rules.decks
        spans = [(top, top + len(decks[name])) for name, top in kernel.decks.items()]
        self._table: _loops.Table = (
            kernel.setup,
            kernel.undealt(decks),
            np.array(spans, np.int64),
            spaces.racing,
            len(self.high),
            len(self.actions),
        )
        self._constant = (
            Constant.of(self._table) if self.size >= _MIN_SPECIALIZED_BATCH_SIZE else None
        )
        self._states = np.zeros((self.size, kernel.size), np.int64)
        self._seats = np.zeros(self.size, np.int64)
        # Not the mask itself, since the caller is free to write on the mask that it was given.
        self._allowed = np.zeros((self.size, (len(self.actions) + 63) // 64), np.int64)
        self._dealt = False

    def reset(self, seed: int | None = None) -> Step:
        """Deal every game afresh. With a seed, as a new batch with that seed would."""
        if seed is not None:
            self._randomness = new_randomness(choose_seed(seed), self.size)
        self._dealt = True
        return self._advance(np.empty(0, np.int64))

    def step(self, actions: ArrayLike) -> Step:
        """Play one action in each game, for the `seat` of the last step."""
        step = self._advance(self._checked(actions))
        if self._spaces.reward == "score":
            np.multiply(step.scores, step.done[:, None], out=step.reward)
        return step

    def playouts(self) -> Playouts:
        """Play `size` new games to their ends at random, apart from those in progress."""
        scores = np.empty((self.size, self.game.players), np.int64)
        decisions = np.empty(self.size, np.int64)
        play_out = self._loop(_loops.play_out)

        def work(games: _Rows) -> None:
            play_out(*games, np.empty(self._kernel.size, np.int64))

        self._in_threads(work, (self._randomness, scores, decisions))
        return Playouts(scores, decisions)

    def _advance(self, actions: NDArray[np.int64]) -> Step:
        size, by_seat = self.size, (self.size, self.game.players)
        # Fresh arrays, so that a caller can keep every step. The loop writes every number.
        step = Step(
            np.empty((size, len(self.high)), np.float32),
            np.empty((size, len(self.actions)), np.bool_),
            np.empty(size, np.int64),
            np.empty(by_seat, np.float32),
            np.empty(size, np.bool_),
            np.empty(size, np.bool_),
            np.empty(by_seat, np.int64),
        )
        games = (self._states, self._randomness, self._seats, self._allowed, actions, *step)
        self._in_threads(self._loop(_loops.advance), games)
        return step

    def _checked(self, actions: ArrayLike) -> NDArray[np.int64]:
        if not self._dealt:
            raise LemontableError("Call reset() before the first step().")
        try:
            given = np.asarray(actions)
        except ValueError:
            given = np.asarray(actions, object)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise LemontableError(
                f"step() takes {self.size} whole numbers, one for each game, not an array of "
                f"{given.dtype} with shape {given.shape}."
            )
        chosen = given.astype(np.int64)
        row = _loops.first_illegal(self._allowed, chosen)
        if row < 0:
            return chosen
        action, seat = int(given[row]), int(self._seats[row])
        move = repr(self.actions[action]) if 0 <= action < len(self.actions) else "no move"
        raise IllegalMove(
            "illegal-action",
            f"Game {row} of this {self.game.name} batch: seat {seat} cannot play action {action} "
            f"({move}). Choose one that step.mask[{row}] allows. No game has moved.",
            {"game": row, "seat": seat, "action": action},
        )

    def _loop(self, template: Callable[..., None]) -> Callable[..., None]:
        loop = compiled_for(self._kernel.code, template, self._constant)
        return partial(loop, self._table, self._spaces.move_cap)

    def _in_threads(self, work: Callable[[_Rows], None], arrays: _Rows) -> None:
        """Hand each thread its own rows of every array."""
        if self.threads == 1:
            return work(arrays)
        edges = [self.size * part // self.threads for part in range(self.threads + 1)]
        own, *others = [tuple([rows[a:b] for rows in arrays]) for a, b in pairwise(edges)]
        started = [_pool(os.getpid(), len(others)).submit(work, rows) for rows in others]
        try:
            work(own)
        finally:
            for part in started:
                part.result()


@cache
def _pool(process: int, threads: int) -> ThreadPoolExecutor:
    """A pool for each process, since a forked child has none of its parent's threads."""
    return ThreadPoolExecutor(threads, "lemontable-batch")
