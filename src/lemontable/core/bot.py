"""What a bot is given, and what it must answer."""

import random
from collections.abc import Callable
from typing import Any, Protocol, Self

from msgspec import Struct

from lemontable.core.errors import LemontableError
from lemontable.core.rules import Events


class Observation[View](Struct, frozen=True, dict=True):
    """All that one seat knows: the table now, its own events from the start, its legal moves."""

    seat: int | None
    view: View
    events: Events
    moves: tuple[str, ...]

    def _drawn_by(self, draw: Callable[[View], str | None]) -> Self:
        """A view alone lacks the cards' names. This is no field, so it is never sent or saved."""
        self.__dict__["draw"] = draw
        return self

    def _repr_html_(self) -> str | None:
        draw = self.__dict__.get("draw")
        return draw(self.view) if draw else None


class Bot(Protocol):
    def choose(self, observation: Observation[Any]) -> str:
        """One of `observation.moves`."""


class SeededBot[View]:
    """A bot whose choice follows from its seed and the observation alone.

    Any worker can therefore rebuild it in the middle of a game; whatever it keeps is a cache.
    """

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def choose(self, observation: Observation[View]) -> str:
        if not observation.moves:
            raise LemontableError("This seat has no move now. Ask only seats in match.waiting.")
        if len(observation.moves) == 1:
            return observation.moves[0]
        # The last event tells games apart, so one bot does not repeat its luck in each of them.
        moment = f"{len(observation.events)}/{observation.events[-1:]}"
        return self.decide(observation, random.Random(f"{self.seed}/{observation.seat}/{moment}"))

    def decide(self, observation: Observation[View], chance: random.Random) -> str:
        raise NotImplementedError


class RandomBot(SeededBot[Any]):
    def decide(self, observation: Observation[Any], chance: random.Random) -> str:
        return chance.choice(observation.moves)
