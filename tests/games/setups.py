"""Every way to set each game up, and a way to play any of them. A new game needs no line here,
unless it has packs: then add one that uses everything a pack can say to ODD_PACKS."""

import random
from itertools import product
from typing import NamedTuple

import pytest

import lemontable
from lemontable.analysis.coach import SupportsCoach
from lemontable.analysis.debrief import SupportsDebrief
from lemontable.analysis.puzzles import SupportsPuzzles
from lemontable.analysis.sums.exercise import SupportsExercises
from lemontable.core.game import (
    SupportsRetelling,
)
from lemontable.games import GAMES
from lemontable.games.terminal import SupportsDrawing
from tests.games.good_deals.packs import odd_pack as odd_deals_pack
from tests.games.lemonade_stand.packs import odd_pack as odd_stand_pack

ODD_PACKS = {"good-deals": odd_deals_pack, "lemonade-stand": odd_stand_pack}


class Setup(NamedTuple):
    game: str
    players: int
    options: dict

    def __str__(self):
        options = [name if name == "pack" else f"{name}={v}" for name, v in self.options.items()]
        return "-".join([self.game, str(self.players), *options])

    def match(self, seed=0, **more):
        return lemontable.new_match(
            self.game, self.players, seed=seed, options=self.options, **more
        )


def _setups_of(name, descriptor):
    """Each mix of the few-valued options at each count. Ranges take turns at their values."""
    turn = 0
    for players in descriptor.player_counts:
        offered = [o for o in descriptor.options if not o.players or players in o.players]
        offered = [option for option in offered if not (option.per_seat or option.needs)]
        few = [option for option in offered if len(option.values) <= 3]
        for values in product(*(option.values for option in few)):
            options = dict(zip((option.name for option in few), values, strict=True))
            for shift, option in enumerate(o for o in offered if o not in few):
                telling = option.default, option.values[-1], option.values[0]
                options[option.name] = telling[turn // (1 + 2 * shift) % 3]
            turn += 1
            yield Setup(name, players, options)
        if descriptor.child_preset and players in (2, 4):
            yield Setup(name, players, {o.name: 4 // players for o in offered if o.pool})
        if descriptor.pack_type is not None:
            pack, options = ODD_PACKS[name](random.Random(players))
            yield Setup(name, players, {**options, "pack": pack})


SETUPS = [setup for name, descriptor in GAMES.items() for setup in _setups_of(name, descriptor)]
# These are for tables and matches only, so the environments' tests leave them out.
HANDICAPPED = [
    Setup(name, players, descriptor.child_preset.options)
    for name, descriptor in GAMES.items()
    for players in (2, 4)
    if descriptor.child_preset
]
every_setup = pytest.mark.parametrize("setup", SETUPS, ids=str)
every_game = pytest.mark.parametrize("game", GAMES)


PARTS = {
    "coach": SupportsCoach,
    "debriefer": SupportsDebrief,
    "drawing": SupportsDrawing,
    "puzzles": SupportsPuzzles,
    "retelling": SupportsRetelling,
    "sums": SupportsExercises,
}


def games_with(part):
    """Return the games that implement the protocol `PARTS[part]`, or set the attribute `part`."""
    if part in PARTS:
        return [name for name, descriptor in GAMES.items() if isinstance(descriptor, PARTS[part])]
    return [name for name, descriptor in GAMES.items() if getattr(descriptor, part)]


def every_game_with(part):
    return pytest.mark.parametrize("game", games_with(part))


class Wanderer:
    """Plays well enough to reach the end, and badly enough to meet every rule on the way."""

    def __init__(self, game, seed):
        self.chance = random.Random(seed)
        self.game = game
        self.bots = [lemontable.new_bot("medium", game, seed=seed + s) for s in range(game.players)]
        # Played at random, a race never ends and an auction ends too soon.
        self.whims = 0.04 if game.descriptor.real_time else (0.05, 0.7, 0.25)[seed % 3]

    def choose(self, observation):
        moves = observation.moves
        urgent = [move for move in moves if self.game.descriptor.grace(move)]
        if urgent and self.chance.random() < 0.7:
            return self.chance.choice(urgent)
        if self.chance.random() < self.whims:
            verb = self.chance.choice(sorted({move.split()[0] for move in moves}))
            return self.chance.choice([move for move in moves if move.split()[0] == verb])
        return self.bots[observation.seat].choose(observation)

    def next_move(self, match):
        seat = self.chance.choice(match.waiting)
        return seat, self.choose(match.observe(seat))


def play(match, script):
    """Play lines such as "0: bid 3; 1: pass"."""
    for line in filter(str.strip, script.split(";")):
        seat, _, move = line.partition(":")
        match.play(int(seat), move.strip())
    return match


def refusal(match, seat, move):
    with pytest.raises(lemontable.IllegalMove) as caught:
        match.play(seat, move)
    return caught.value.code


def events_of(match, kind, seat=None):
    return [event for event in match.events(seat) if isinstance(event, kind)]
