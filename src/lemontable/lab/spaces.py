"""Private. How every environment numbers a game, and what it adds: rewards, and a move cap."""

from collections.abc import Iterable, Mapping
from itertools import accumulate, chain
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from lemontable._api import open_game, whole_number
from lemontable.core.errors import IllegalMove, SetupError, quoted
from lemontable.core.game import Game
from lemontable.core.handicaps import refuse_handicaps
from lemontable.core.rules import Over
from lemontable.lab.race import MOVE_CAP, WAIT

type Reward = Literal["win", "score"]


class Numbering:
    """It trusts its caller. `Codec` is its public face, which checks what it is given."""

    def __init__(self, game: Game) -> None:
        self.game, self.racing = game, game.descriptor.real_time
        self.encoding = game.descriptor.encoding(game)
        self.actions = (*self.encoding.actions, WAIT) if self.racing else self.encoding.actions
        self.numbers = {move: action for action, move in enumerate(self.actions)}
        fields = self.encoding.fields
        sizes = [field.size for field in fields]
        ends = accumulate(sizes)
        self.fields = {
            f.name: slice(end - f.size, end) for f, end in zip(fields, ends, strict=True)
        }
        self.low = np.repeat([field.low for field in fields], sizes).astype(np.float32)
        # Never 0, so that dividing by it is a safe way to scale an observation.
        self.high = np.repeat([field.high or 1 for field in fields], sizes).astype(np.float32)

    def __getstate__(self) -> dict[str, Any]:
        """Without the encoding, which holds the rules. The game pickles as its set-up."""
        return {**self.__dict__, "encoding": None}

    def __setstate__(self, parts: dict[str, Any]) -> None:
        self.__dict__.update(parts, encoding=parts["game"].descriptor.encoding(parts["game"]))

    def encode_view(self, view: Any) -> NDArray[np.float32]:
        numbers = chain.from_iterable(self.encoding.encode(view))
        return np.fromiter(numbers, np.int32).astype(np.float32)

    def legal(self, moves: Iterable[str]) -> list[int]:
        """The actions of a seat that can move. A racer may also wait."""
        actions = [*map(self.numbers.__getitem__, moves)]
        return [*actions, self.numbers[WAIT]] if self.racing else actions

    def move_of(self, action: Any) -> str:
        """An action's text. It may come as an array or a tensor of one number."""
        number = action.item() if hasattr(action, "item") and np.prod(action.shape) == 1 else action
        if type(number) is not int or not 0 <= number < len(self.actions):
            last = len(self.actions) - 1
            reason = f"An action is a whole number from 0 to {last}, not {quoted(action)}."
            raise IllegalMove("illegal-action", reason, {"last": last})
        return self.actions[number]


class Spaces(Numbering):
    """`move_cap` is 0 but in a race."""

    def __init__(
        self,
        game: str,
        players: int,
        options: Mapping[str, Any] | None = None,
        reward: Reward | None = None,
        move_cap: int = MOVE_CAP,
    ) -> None:
        super().__init__(open_game(game, players, options))
        refuse_handicaps(self.game.descriptor.options, self.game.options, "an environment")
        if reward not in (None, "win", "score"):
            raise SetupError(f'reward must be "win" or "score", not {quoted(reward)}.')
        # Whoever plays alone always wins, which would teach nothing.
        self.reward = reward or ("win" if self.game.players > 1 else "score")
        self.move_cap = whole_number(move_cap, "move_cap", least=1) * self.racing

    def rewards(self, result: Over) -> list[float]:
        if self.reward == "score":
            return [float(score) for score in result.scores]
        return [(seat in result.winners) / len(result.winners) for seat in range(self.game.players)]


def standard_name(game: str) -> str:
    """A game's name among other libraries' games."""
    return f"lemontable_{game.replace('-', '_')}"
