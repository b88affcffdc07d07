"""Playing an arena's games. This is the part that runs in a worker."""

import hashlib
import pickle
import random
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import lru_cache

from msgspec import Struct

from lemontable.core.dealer import shuffle
from lemontable.core.errors import IllegalMove, quoted
from lemontable.core.game import Game
from lemontable.core.match import Match
from lemontable.core.record import record_of
from lemontable.lab.arena.entrants import BotMaker, Entrant, describe, load
from lemontable.lab.race import MOVE_CAP
from lemontable.lab.turns import turns_of


class Plan(Struct, frozen=True):
    """Game N, from 0, is played on deal N // players, so each deal goes once round the table."""

    game: Game
    entrants: tuple[Entrant, ...]
    games: int
    seed: int = 0
    move_cap: int = MOVE_CAP
    keep_records: bool = False

    def seating(self, number: int) -> tuple[int, ...]:
        """The entrant in each seat. Odd deals go the other way round, so neighbours swap sides."""
        players = self.game.players
        deal, turn = divmod(number, players)
        direction = -1 if deal % 2 else 1
        return tuple((direction * seat + turn) % players for seat in range(players))

    def seed_for(self, *purpose: object) -> int:
        """Hashed, so that a bot's seed says nothing of the deal and near seeds share no games."""
        return int.from_bytes(hashlib.sha256(repr((self.seed, *purpose)).encode()).digest()[:8])


class Outcome(Struct, frozen=True):
    """`scores` and `winners` go by entrant, not by seat. A game with a `fault` has neither."""

    number: int
    scores: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    capped: bool = False
    record: str | None = None
    fault: str | None = None


class Played(Struct, frozen=True):
    """A chunk's outcomes up to its first fault, and the time that they took."""

    outcomes: list[Outcome]
    seconds: float


# Told, before each call into a bot, what the outcome is if the process dies in that call.
type Watcher = Callable[[Outcome], None]


def play_games(packed_plan: bytes, numbers: range, watcher: Watcher | None = None) -> Played:
    outcomes = []
    with _bots_running():
        plan, makers = _unpack(packed_plan)
        started = time.perf_counter()
        for number in numbers:
            outcomes.append(_play(plan, makers, number, watcher))
            if outcomes[-1].fault:
                break
    return Played(outcomes, time.perf_counter() - started)


@contextmanager
def _bots_running() -> Iterator[None]:
    """What a bot prints must not end up among the results."""
    with redirect_stdout(sys.stderr):
        state = random.getstate()
        try:
            yield
        finally:
            random.setstate(state)


@lru_cache(maxsize=2)
def _unpack(packed_plan: bytes) -> tuple[Plan, list[BotMaker]]:
    plan: Plan = pickle.loads(packed_plan)
    return plan, [load(entrant) for entrant in plan.entrants]


def _seed_global_generators(seed: int) -> None:
    """A first bot usually calls `random.choice`, and its games should repeat like any other's."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed % 2**32)


def _play(plan: Plan, makers: Sequence[BotMaker], number: int, watcher: Watcher | None) -> Outcome:
    game, seating = plan.game, plan.seating(number)
    deal = number // game.players
    names = [plan.entrants[entrant].label for entrant in seating]
    match = Match(game, shuffle(game.rules.decks, plan.seed_for("deal", deal)), names)
    turns = turns_of(match, plan.seed_for("movers", deal), plan.move_cap)
    _seed_global_generators(plan.seed_for("global", number))

    def blame(seat: int, what: str) -> Outcome:
        fault = f"In game {number + 1}, {names[seat]} (seat {seat}) {what}"
        return Outcome(number, record=record_of(match), fault=fault)

    bots = []
    for seat, entrant in enumerate(seating):
        if watcher:
            watcher(blame(seat, "crashed its whole process while being made."))
        try:
            bots.append(makers[entrant](game, plan.seed_for("bot", number, seat) % 2**31))
        except (Exception, SystemExit) as error:
            return blame(seat, f"could not be made: {describe(error, plan.entrants[entrant])}")

    while match.result is None:
        seat = turns.mover or 0
        observation = turns.observe(seat)
        if watcher:
            watcher(blame(seat, "crashed its whole process."))
        try:
            move = bots[seat].choose(observation)
        except (Exception, SystemExit) as error:
            return blame(seat, f"crashed: {describe(error, plan.entrants[seating[seat]])}")
        if not isinstance(move, str):
            return blame(seat, f"returned {quoted(move)}, not the text of a move.")
        try:
            turns.step(move)
        except IllegalMove as error:
            return blame(seat, f"played {quoted(move)}, which is illegal. {error}")

    return Outcome(
        number,
        tuple(match.result.scores[seating.index(entrant)] for entrant in range(game.players)),
        tuple(sorted(seating[seat] for seat in match.result.winners)),
        capped=turns.capped,
        record=record_of(match) if plan.keep_records else None,
    )
