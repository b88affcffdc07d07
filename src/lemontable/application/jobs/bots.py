"""Jobs that compute bot moves and hints. They receive only the seat's observation."""

import logging
import random
from functools import cache, partial
from types import GenericAlias
from typing import Any

import msgspec

from lemontable.analysis.coach import coach_of
from lemontable.analysis.review import Hint
from lemontable.application.dependencies import Dependencies
from lemontable.application.jobs.runner import run_job
from lemontable.application.ports import BudgetExceededError, Priority
from lemontable.core.bot import Observation
from lemontable.core.errors import RequestError
from lemontable.core.game import Game, Setup
from lemontable.core.match import Stopped
from lemontable.games import find_game, set_up
from lemontable.table.pacing import BotTurn

_logger = logging.getLogger(__name__)


class BotRunner:
    """Runs the bot and hint jobs of one table."""

    def __init__(self, deps: Dependencies, owner: str) -> None:
        self._deps, self._owner = deps, owner
        self._over_budget_levels: set[str] = set()

    async def choose_move(self, turn: BotTurn) -> str:
        """Return a legal move. If a level exceeds its budget, fall back to the default level."""
        moves, descriptor = turn.observation.moves, turn.game.descriptor
        for level in dict.fromkeys((turn.level, descriptor.usual_level)) if moves[1:] else ():
            if level in self._over_budget_levels:
                continue
            observation = msgspec.msgpack.encode(turn.observation)
            function = partial(_compute_move, turn.game.setup, observation, level, turn.seed)
            try:
                choice = await run_job(self._deps, function, self._owner, Priority.PLAY)
                if choice in moves:
                    return choice
            except BudgetExceededError:
                self._over_budget_levels.add(level)
            except RequestError:
                pass
            except Exception:
                _logger.exception("bot failed", extra={"game": descriptor.name, "bot": level})
        return random.choice(moves)

    async def get_hint(self, game: Game, observation: Observation[Any]) -> Hint:
        function = partial(_compute_hint, game.setup, msgspec.msgpack.encode(observation))
        return await run_job(self._deps, function, self._owner, Priority.PLAY)


def _compute_move(setup: Setup, encoded_observation: bytes, level: str, seed: int) -> str:
    observation = _decode_observation(setup, encoded_observation)
    return set_up(*setup).new_bot(level, seed).choose(observation)


def _compute_hint(setup: Setup, encoded_observation: bytes) -> Hint:
    return coach_of(set_up(*setup)).hint(_decode_observation(setup, encoded_observation))


def _decode_observation(setup: Setup, encoded_observation: bytes) -> Observation[Any]:
    fields = _get_decoder(setup.game).decode(encoded_observation)
    return Observation(*msgspec.structs.astuple(fields))


@cache
def _get_decoder(name: str) -> msgspec.msgpack.Decoder[Any]:
    """Observations are sent as MessagePack, because a long event history is slow to pickle."""
    descriptor = find_game(name)
    events = GenericAlias(tuple, (descriptor.event_type | Stopped, ...))
    fields: list[Any] = [("seat", int), ("view", descriptor.view_type), ("events", events)]
    fields.append(("moves", tuple[str, ...]))
    return msgspec.msgpack.Decoder(msgspec.defstruct("Observation", fields))
