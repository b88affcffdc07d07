"""What a game's `kernel.py` provides: its rules again, as compiled functions over two arrays.

`setup` holds the player count, options and pack, and never changes. `state` is one game, its deal
included, so chance is settled once the decks are shuffled. Both are int64. Actions and
observations are numbered as the game's `Encoding` says, and a set of seats is one bit a seat.

    start(setup, state)               deal a state that is zero but for its decks
    legal(setup, state, seat)         a waiting seat's actions, as a tuple of spans
    play(setup, state, seat, action)  make a legal move, and deal until a seat must move again
    score(setup, state, seat)         the seat's score if play stopped here
    observe(setup, state, seat, out)  write what the seat sees over every number of `out`
"""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lemontable._kernels.bits import count as count
from lemontable._kernels.bits import lowest as lowest
from lemontable._kernels.compiler import inner
from lemontable.core.dealer import Deal
from lemontable.core.game import Game
from lemontable.core.rules import Rules

type Ints = NDArray[np.int64]
type Floats = NDArray[np.float32]
# Some of a run of actions: the first, how many there are, and the set of those that are legal.
type Span = tuple[int, int, int]
# It takes the rules, and the descriptor's `graces` in steps.
type KernelFactory[R] = Callable[[R, Mapping[str, int]], Kernel]

# Every setup begins with the player count.
PLAYERS = 0
# Every state begins with the seats that can move (none at the end), the steps that its caller has
# counted, and the winning seats if they are not simply those with the highest score.
WAITING, STEPS, WINNERS, HEADER = range(4)


@dataclass(frozen=True)
class Kernel:
    """`decks` gives each deck's place in the state, and `numbers` renumbers some decks' cards."""

    module: str
    setup: Ints
    size: int
    decks: Mapping[str, int]
    numbers: Mapping[str, Mapping[Any, int]] = field(default_factory=dict)

    @property
    def code(self) -> ModuleType:
        return sys.modules.get(self.module) or import_module(self.module)

    def undealt(self, deal: Deal) -> Ints:
        """A state that is ready for `start`."""
        state = np.zeros(self.size, np.int64)
        for name, top in self.decks.items():
            cards, numbers = deal[name], self.numbers.get(name)
            state[top : top + len(cards)] = [numbers[card] for card in cards] if numbers else cards
        return state


@inner
def clockwise(seat: int, steps: int, players: int) -> int:
    """The seat up to one lap on. Division would cost more than the rest of a move."""
    # Unsigned, so that LLVM sees that it is no negative index.
    place = seat + steps
    return int(np.int64(min(np.uint64(place), np.uint64(place - players))))


@inner
def from_seat(seats: int, seat: int, players: int) -> int:
    """A set of seats, numbered clockwise from `seat`."""
    return (seats | seats << players) >> seat & ((1 << players) - 1)


def kernel_factory[R: Rules[Any, Any]](new_kernel: KernelFactory[R]) -> KernelFactory[R]:
    """Decorates a module's `new_kernel`, so that mypy checks the signature `kernel_of` calls."""
    return new_kernel


def kernel_of(game: Game, graces: Mapping[str, int]) -> Kernel:
    module_name = game.descriptor.require(game.descriptor.kernel_module, "compiled kernel")
    new_kernel: KernelFactory[Rules[Any, Any]] = import_module(module_name).new_kernel
    return new_kernel(game.rules, graces)
