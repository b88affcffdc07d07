"""Print playthroughs of Lemon and Limonada as JSON, for web/src/games/lemon/position.test.ts.

At sampled positions, a playthrough has queues of pending moves, and the result that the rules give
for each queue. The test runs this script, so there is no generated file to keep up to date.

python -m scripts.generate_race_playthroughs
"""

import random
import sys
from collections.abc import Iterator
from typing import Any, cast

import msgspec
from msgspec import Struct

from lemontable import Bot, IllegalMove, Match, Observation, new_bot, new_match
from lemontable.games import GAMES
from lemontable.games.lemon.rules import RaceRules
from lemontable.games.lemon.view import PileFinished, PileSeen, PilesShown

MOVES_PER_SETUP = 600
SAMPLE_INTERVAL = 10
MAX_QUEUE_LENGTH = 8
PREDICTED_VERBS = ("look", "rest", "drop", "take")

type Setup = tuple[str, int, dict[str, Any]]


class Position(Struct):
    """As in position.ts. `hand` is sorted, and is None if the seat has not seen the pile."""

    middle: tuple[str, ...]
    holding: int | None
    hand: list[str] | None
    completed: list[int]


class Case(Struct, rename="camel"):
    """`errors` has the code of each move of `pending` that the backend would reject."""

    pending: list[dict[str, str | None]]
    errors: list[str]
    position: Position
    legal_moves: list[str]


class Sample(Struct, rename="camel"):
    """An observation, whose events are the seat's first `event_count`."""

    seat: int
    view: Any
    moves: tuple[str, ...]
    event_count: int
    cases: list[Case]


class Playthrough(Struct, rename="camel"):
    events_by_seat: list[Any]
    samples: list[Sample]


class SetupResult(Struct, rename="camel"):
    name: str
    dealt_count: int
    candidate_moves: list[str]
    playthroughs: list[Playthrough]


def list_setups() -> Iterator[Setup]:
    for game in ("lemon", "limonada"):
        for players in GAMES[game].player_counts:
            yield game, players, {}
        yield game, 2, {"piles": 2}
        yield game, 4, {"piles": 1}
        yield game, 2, {"piles": 3, "helped": 0b01, "slowed": 0b10}
        yield game, 3, {"helped": 0b101}
    yield "lemon", 4, {"teams": True}
    yield "lemon", 4, {"teams": True, "piles": 3, "helped": 0b0011}


def list_predicted_moves(match: Match, seat: int) -> list[str]:
    return sorted(move for move in match.moves(seat) if move.startswith(PREDICTED_VERBS))


def find_known_piles(observation: Observation[Any]) -> set[int]:
    piles = set()
    for event in observation.events:
        if isinstance(event, PileSeen):
            piles.add(event.pile)
        elif isinstance(event, PilesShown):
            piles.update(range(1, len(event.piles) + 1))
    return piles


class MoveQueue:
    """One seat's pending moves, which are played on a copy of the match."""

    def __init__(self, match: Match, seat: int, known_piles: set[int]) -> None:
        self.match, self.seat, self.known_piles = match.copy(), seat, known_piles
        position = Position((), self.get_held_pile(), sorted(match.view(seat).hand), [])
        self.case = Case([], [], position, [])

    def get_held_pile(self) -> int | None:
        return cast(int | None, self.match.view(self.seat).racers[self.seat].holding)

    def append_move(self, move: str, pile: int | None) -> None:
        """`pile` is the one that the client showed in the hand when `move` was tapped."""
        after = f"look {pile}" if pile and not move.startswith("look") else None
        self.case.pending.append({"move": move, "after": after})
        try:
            self.match.check(self.seat, move)
        except IllegalMove as error:
            self.case.errors.append(error.code)
            return
        if after and pile != self.get_held_pile():
            self.case.errors.append("stale")
            return
        self.match.play(self.seat, move)
        holding, hand = self.get_held_pile(), self.match.view(self.seat).hand
        position = self.case.position
        for event in self.match.latest_events:
            # The client keeps a completed pile in the hand until the backend confirms it.
            if isinstance(event, PileFinished):
                holding, hand = event.pile, event.cards
                if holding in self.known_piles:
                    position.completed.append(holding)
        position.holding = holding
        position.hand = sorted(hand) if holding is None or holding in self.known_piles else None

    def build_case(self) -> Case:
        self.case.position.middle = self.match.view(self.seat).middle
        self.case.legal_moves = list_predicted_moves(self.match, self.seat)
        return self.case


class Simulation:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.rng = random.Random(str(setup))
        match = self.create_match()
        rules = cast(RaceRules, match.game.rules)
        self.dealt_count = len(match.view(None).middle)
        self.candidate_moves = [
            "rest",
            *(f"look {pile}" for pile in range(rules.pile_count + 2)),
            *(f"{verb} {card}" for verb in ("drop", "take") for card in rules.deck.set_of),
        ]

    def create_match(self) -> Match:
        game, players, options = self.setup
        return new_match(game, players, seed=self.rng.randrange(2**32), options=options)

    def create_bot(self, match: Match) -> Bot:
        return new_bot("medium", match.game, seed=self.rng.randrange(2**32))

    def choose_move(self, bot: Bot, observation: Observation[Any]) -> str:
        """Follow `bot`, since random play never ends a race, but also catch and make mistakes."""
        catches = [move for move in observation.moves if move.startswith("catch")]
        if catches and self.rng.random() < 0.7:
            return self.rng.choice(catches)
        if self.rng.random() < 0.04:
            verb = self.rng.choice(sorted({move.split()[0] for move in observation.moves}))
            return self.rng.choice([move for move in observation.moves if move.startswith(verb)])
        return bot.choose(observation)

    def fill_queue(self, queue: MoveQueue) -> None:
        """Append mostly legal moves, and some that are illegal or meant for another pile."""
        bot = self.create_bot(queue.match)
        for _ in range(self.rng.randint(0, MAX_QUEUE_LENGTH)):
            # A pile that has not arrived has no cards to tap.
            if queue.case.position.hand is None:
                break
            legal_moves = list_predicted_moves(queue.match, queue.seat)
            if not legal_moves or self.rng.random() < 0.2:
                verb = self.rng.choice(PREDICTED_VERBS)
                move = self.rng.choice([m for m in self.candidate_moves if m.startswith(verb)])
            else:
                move = self.choose_move(bot, queue.match.observe(queue.seat))
                move = move if move in legal_moves else self.rng.choice(legal_moves)
            is_misdirected = self.rng.random() < 0.1
            pile = self.rng.randint(1, 3) if is_misdirected else queue.get_held_pile()
            queue.append_move(move, pile)

    def take_sample(self, match: Match) -> Sample:
        """Return a case for each legal move of a random seat, and one for a random queue."""
        seat = self.rng.randrange(match.game.players)
        observation = match.observe(seat)
        known_piles = find_known_piles(observation)
        cases = []
        for move in list_predicted_moves(match, seat):
            queue = MoveQueue(match, seat, known_piles)
            queue.append_move(move, queue.get_held_pile())
            cases.append(queue.build_case())
        queue = MoveQueue(match, seat, known_piles)
        self.fill_queue(queue)
        cases.append(queue.build_case())
        return Sample(seat, observation.view, observation.moves, len(observation.events), cases)

    def generate_playthroughs(self) -> Iterator[Playthrough]:
        move_count = 0
        while move_count < MOVES_PER_SETUP:
            match, samples = self.create_match(), []
            bots = [self.create_bot(match) for _ in range(match.game.players)]
            while move_count < MOVES_PER_SETUP and not match.result:
                if move_count % SAMPLE_INTERVAL == 0:
                    samples.append(self.take_sample(match))
                seat = self.rng.choice(match.waiting)
                match.play(seat, self.choose_move(bots[seat], match.observe(seat)))
                move_count += 1
            yield Playthrough([match.events(seat) for seat in range(len(bots))], samples)


def simulate_setup(setup: Setup) -> SetupResult:
    simulation = Simulation(setup)
    name = "{} for {} with {}".format(*setup)
    playthroughs = list(simulation.generate_playthroughs())
    return SetupResult(name, simulation.dealt_count, simulation.candidate_moves, playthroughs)


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode([simulate_setup(s) for s in list_setups()]))
