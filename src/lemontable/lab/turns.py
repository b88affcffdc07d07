"""Private. Who moves next when bots play with no clock: one way to ask, for every kind of game."""

from collections.abc import Mapping
from typing import Any

from lemontable.core.bot import Observation
from lemontable.core.errors import IllegalMove
from lemontable.core.match import Match
from lemontable.lab.race import WAIT, SeededRace


class InSeatOrder:
    """As `SeededRace`, for a game that is no race: the lowest waiting seat moves."""

    capped = False

    def __init__(self, match: Match) -> None:
        self.match = match

    @property
    def mover(self) -> int | None:
        return next(iter(self.match.waiting), None)

    def moves(self, seat: int) -> tuple[str, ...]:
        return self.match.moves(seat)

    def observe(self, seat: int) -> Observation[Any]:
        return self.match.observe(seat)

    def step(self, move: str) -> None:
        self.match.play(self.mover or 0, move)

    def step_together(self, moves: Mapping[int, str]) -> tuple[int, ...]:
        """Returns the seats whose moves an earlier one spoilt, as by buying the last card."""
        match, late = self.match, []
        for seat, move in {**dict.fromkeys(match.waiting, WAIT), **moves}.items():
            if move != WAIT:
                match.check(seat, move)
            elif seat in match.waiting:
                reason = f"player_{seat} has a move to make, so it cannot wait."
                raise IllegalMove("illegal-action", reason, {"seat": seat})
        for seat in match.waiting:
            if moves[seat] in match.moves(seat):
                match.play(seat, moves[seat])
            else:
                late.append(seat)
        return tuple(late)


Turns = SeededRace | InSeatOrder


def turns_of(match: Match, seed: int, move_cap: int) -> Turns:
    if match.game.descriptor.real_time:
        return SeededRace(match, seed, move_cap)
    return InSeatOrder(match)
