"""A game as the numbers of `Batch` and every environment. See docs/bot-writers/environments.md."""

from collections.abc import Callable, Mapping
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from lemontable._api import open_game
from lemontable.core.bot import Bot, Observation
from lemontable.core.errors import IllegalMove, LemontableError, SetupError, quoted
from lemontable.core.game import Game
from lemontable.lab.race import WAIT
from lemontable.lab.spaces import Numbering

__all__ = ["Codec", "as_bot"]

Policy = Callable[[NDArray[np.float32], NDArray[np.bool_]], Any]


class Codec:
    """For `match.game`, or for a game's name with its `players` and `options`.

    `actions` has each action's move text, and `fields` each part's slice of an observation.
    """

    def __init__(
        self,
        game: Game | str,
        players: int | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        if isinstance(game, str):
            game = open_game(game, 2 if players is None else players, options)
        elif not isinstance(game, Game):
            raise SetupError(f"A codec needs match.game or a game's name, not {quoted(game)}.")
        elif players is not None or options is not None:
            raise SetupError("match.game has its own players and options, so give it alone.")
        self._numbering = numbering = Numbering(game)
        self.game, self.actions, self.fields = game, numbering.actions, numbering.fields
        self.low, self.high = numbering.low, numbering.high

    def encode(self, observation: Observation[Any]) -> NDArray[np.float32]:
        """What the seat sees now."""
        self._check(observation)
        try:
            numbers = self._numbering.encode_view(observation.view)
        except LookupError, ValueError:
            raise self._foreign() from None
        if len(numbers) != len(self.high):
            raise self._foreign()
        return numbers

    def mask(self, observation: Observation[Any]) -> NDArray[np.bool_]:
        """True at each legal action, and nowhere for a seat that cannot move."""
        self._check(observation)
        mask = np.zeros(len(self.actions), np.bool_)
        try:
            mask[self._numbering.legal(observation.moves)] = bool(observation.moves)
        except KeyError:
            raise self._foreign() from None
        return mask

    def _check(self, observation: object) -> None:
        if not isinstance(observation, Observation) or observation.seat is None:
            raise LemontableError("A codec needs a seat's observation, as match.observe(0) gives.")
        if not isinstance(observation.view, self.game.descriptor.view_type):
            raise self._foreign()

    def _foreign(self) -> LemontableError:
        return LemontableError(
            f"This codec is for {self.game}, and the observation is from another set-up."
        )


def as_bot(policy: Policy) -> Callable[[Game], Bot]:
    """Turn `policy(observation, mask) -> action` into a kind of bot, made from `match.game`."""
    if not callable(policy):
        raise SetupError(f"as_bot needs a function of observation and mask, not {quoted(policy)}.")
    return _PolicyMaker(policy)


class _PolicyMaker:
    """Not a closure, so that it pickles into a vector environment's processes."""

    def __init__(self, policy: Policy) -> None:
        self.policy = policy

    def __call__(self, game: Game) -> Bot:
        return _PolicyBot(Codec(game), self.policy)

    @property
    def choose(self) -> NoReturn:
        raise AttributeError("as_bot gives a kind of bot. Make one first, as in MyBot(match.game).")


class _PolicyBot:
    def __init__(self, codec: Codec, policy: Policy) -> None:
        self.codec, self.policy = codec, policy

    def choose(self, observation: Observation[Any]) -> str:
        codec, numbering = self.codec, self.codec._numbering
        mask = codec.mask(observation)
        if not observation.moves:
            raise LemontableError("This seat has no move now. Ask only seats in match.waiting.")
        if numbering.racing:
            # A bot answers with one of its moves, and a match knows no `wait`.
            mask[numbering.numbers[WAIT]] = False
        move = numbering.move_of(self.policy(codec.encode(observation), mask))
        if move not in observation.moves:
            action = numbering.numbers[move]
            reason = f"The policy chose action {action} ({move!r}), which its mask does not allow."
            raise IllegalMove("illegal-action", reason, {"action": action})
        return move
