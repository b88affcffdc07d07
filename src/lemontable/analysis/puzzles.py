"""Puzzles: one decision, offered as a few moves of which the coach finds exactly one right.

A puzzle follows from its game, level and seed alone. Every other move on offer is an error even
after the coach's doubt is taken off, and the seat is shown only what it could see at a table.
"""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple, Protocol, runtime_checkable

from msgspec import Struct

from lemontable.analysis.credit import is_own
from lemontable.analysis.replay import check_seat
from lemontable.analysis.review import Grade, Phrase
from lemontable.core.bot import Observation
from lemontable.core.dealer import shuffle
from lemontable.core.effort import checkpoint
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.game import Descriptor, Game
from lemontable.core.match import Match
from lemontable.core.options import Options, OptionValue

LEVELS = 5
MOST_MISTAKES = 2
# Before giving up on a position, and on a seed.
MOST_DECOYS, MOST_DEALS = 10, 300
MOST_MOVES = 300


class Stage(Struct, frozen=True):
    """One level. Each wrong move surely costs between the two ends of `gap`.

    Each puzzle is from a game with one of the sets of `options`.
    """

    choices: int
    gap: tuple[float, float]
    players: int
    options: tuple[Options, ...] = ({},)
    pack: str | None = None


class Puzzle(Struct, frozen=True):
    """`choices` are in the order to offer them, and `answer` is the right one's place."""

    options: dict[str, OptionValue]
    pack: Any
    names: tuple[str, ...]
    seat: int
    view: Any
    events: tuple[Any, ...]
    question: Phrase
    choices: tuple[Grade, ...]
    answer: int


class Judge(NamedTuple):
    """`depth` is how many moves ahead one must see, in a game whose puzzles differ in that."""

    best: str
    grade: Callable[[str], Grade]
    depth: int = 1


class Setter(ABC):
    """A game's part in its puzzles. `stages` has one for each level, easiest first."""

    stages: tuple[Stage, ...]
    # The share of a game's positions that are tried, so that puzzles come from all through it.
    tried = 1.0

    @abstractmethod
    def judge(self, game: Game, observation: Observation[Any]) -> Judge | None:
        """None if no move here can be called right."""

    @abstractmethod
    def decoys(self, observation: Observation[Any], judge: Judge, level: int) -> Sequence[str]:
        """Moves that might be offered beside the best. Level 0 is a mistake of the player's own."""

    @abstractmethod
    def question(self, observation: Observation[Any]) -> Phrase: ...


@runtime_checkable
class SupportsPuzzles(Protocol):
    def create_puzzle_setter(self) -> Setter: ...


def setter_of(descriptor: Descriptor) -> Setter:
    if not isinstance(descriptor, SupportsPuzzles):
        descriptor.raise_unsupported("puzzles")
    return descriptor.create_puzzle_setter()


def sure_cost(grade: Grade) -> float:
    return grade.cost - grade.uncertainty if grade.is_error else 0


def new_puzzle(set_up: Callable[..., Game], setter: Setter, level: int, seed: str) -> Puzzle:
    """`set_up` takes the players, the options and the pack."""
    stage, chance = setter.stages[level - 1], random.Random(f"{level}/{seed}")
    games = [set_up(stage.players, options, stage.pack) for options in stage.options]
    for match, seen in _positions(games, chance):
        if len(seen.moves) < stage.choices or chance.random() >= setter.tried:
            continue
        if (judge := setter.judge(match.game, seen)) is None:
            continue
        decoys = _shuffled(setter.decoys(seen, judge, level), chance)[:MOST_DECOYS]
        if len(decoys) < stage.choices - 1 or (right := judge.grade(judge.best)).verdict != "best":
            continue
        least, most = stage.gap
        fitting = (grade for grade in map(judge.grade, decoys) if least <= sure_cost(grade) <= most)
        if len(wrong := list(islice(fitting, stage.choices - 1))) == stage.choices - 1:
            return _posed(setter, match, seen, right, wrong, chance)
    raise RequestError(ErrorCode.NO_PUZZLE)


def mistakes_in(setter: Setter, whole: Match, seat: int) -> list[int]:
    """The lines of the costliest clear errors that the seat's person made unhelped, worst first."""
    check_seat(whole, seat)
    match, costs = whole.rewound(0), {}
    for number, line in enumerate(whole.history):
        checkpoint(number / len(whole.history))
        own = line.seat == seat and is_own(line)
        if own and line.move and (pair := _fault(setter, match, seat, line.move)):
            costs[number] = sure_cost(pair[1])
        match.follow(line)
    return sorted(costs, key=lambda number: -costs[number])[:MOST_MISTAKES]


def own_puzzle(setter: Setter, whole: Match, seat: int, line: int) -> Puzzle:
    """One of `mistakes_in` again, with the move that was made among those on offer."""
    check_seat(whole, seat)
    made = next((one.move for one in whole.history[line : line + 1] if one.seat == seat), None)
    match = whole.rewound(line)
    if not made or not (pair := _fault(setter, match, seat, made)):
        raise RequestError(ErrorCode.NO_PUZZLE)
    (judge, played), seen = pair, match.observe(seat)
    chance, least = random.Random(f"{line}/{made}"), _least_gap(setter)
    decoys = [move for move in setter.decoys(seen, judge, 0) if move != made]
    others = map(judge.grade, _shuffled(decoys, chance)[:MOST_DECOYS])
    wrong = [played, *islice((grade for grade in others if sure_cost(grade) >= least), 1)]
    return _posed(setter, match, seen, judge.grade(judge.best), wrong, chance)


def _least_gap(setter: Setter) -> float:
    return min(stage.gap[0] for stage in setter.stages)


def _fault(setter: Setter, match: Match, seat: int, move: str) -> tuple[Judge, Grade] | None:
    judge = setter.judge(match.game, match.observe(seat))
    if judge is None or move == judge.best:
        return None
    grade = judge.grade(move)
    return (judge, grade) if sure_cost(grade) >= _least_gap(setter) else None


def _positions(
    games: Sequence[Game], chance: random.Random
) -> Iterator[tuple[Match, Observation[Any]]]:
    """Each move's position, in one game among bots after another."""
    for _ in range(MOST_DEALS):
        seed = int(chance.random() * 2**48)
        game = games[seed % len(games)]
        match = Match(game, shuffle(game.rules.decks, seed))
        bots = [game.new_bot(game.descriptor.usual_level, seed + n) for n in range(game.players)]
        for _ in range(MOST_MOVES):
            if not match.waiting:
                break
            checkpoint()
            seat = match.waiting[int(chance.random() * len(match.waiting))]
            seen = match.observe(seat)
            yield match, seen
            match.play(seat, bots[seat].choose(seen))


def _shuffled(moves: Sequence[str], chance: random.Random) -> list[str]:
    # Only `random()` is promised to stay the same from one Python to the next.
    return sorted(moves, key=lambda _: chance.random())


def _posed(
    setter: Setter,
    match: Match,
    seen: Observation[Any],
    right: Grade,
    wrong: Sequence[Grade],
    chance: random.Random,
) -> Puzzle:
    assert seen.seat is not None
    choices = tuple(sorted((right, *wrong), key=lambda _: chance.random()))
    return Puzzle(
        options=dict(match.game.options),
        pack=match.game.pack,
        names=match.names,
        seat=seen.seat,
        view=seen.view,
        events=seen.events,
        question=setter.question(seen),
        choices=choices,
        answer=choices.index(right),
    )
