"""Private. A kernel that follows a match, since it writes an observation ten times as fast."""

from typing import Any

import numpy as np

from lemontable._kernels.compiler import compiled_for
from lemontable._kernels.kernel import Floats, Ints, kernel_of
from lemontable.core.match import Match
from lemontable.lab.spaces import Spaces

_DEALER = -1

# Stands for a game's kernel module: see `compiled_for`.
game: Any = None


def _make_move(setup: Ints, state: Ints, seat: int, action: int) -> None:
    if seat == _DEALER:
        game.start(setup, state)
    else:
        game.play(setup, state, seat, action)


def _look(setup: Ints, state: Ints, seat: int, out: Floats) -> None:
    game.observe(setup, state, seat, out)


class Mirror:
    def __init__(self, spaces: Spaces) -> None:
        self._spaces = spaces
        self._kernel = kernel_of(spaces.game, {})
        self._match: Match | None = None

    def state_of(self, match: Match) -> Ints:
        kernel = self._kernel
        make_move = compiled_for(kernel.code, _make_move)
        if match is not self._match:
            self._match, self._state, self._followed = match, kernel.undealt(match.deal), 0
            make_move(kernel.setup, self._state, _DEALER, 0)
        for line in match.history_after(self._followed):
            self._followed += 1
            if line.seat is not None and line.move is not None:
                make_move(kernel.setup, self._state, line.seat, self._spaces.numbers[line.move])
        return self._state

    def observation(self, match: Match, seat: int) -> Floats:
        kernel, out = self._kernel, np.empty(len(self._spaces.high), np.float32)
        compiled_for(kernel.code, _look)(kernel.setup, self.state_of(match), seat, out)
        return out
