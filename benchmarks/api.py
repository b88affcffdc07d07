"""Random play through the Python API, beside a game that OpenSpiel writes in Python.

Run `python -m benchmarks.api`. Both sides pay for setting games up and for chance, and count only
the players' decisions.
"""

import random
import sys
from functools import partial

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401

import lemontable
from benchmarks.timing import MOVE_CAP, PLAYERS, compare
from lemontable.games import GAMES

chance = random.Random(0)


def play_ours(game: str) -> int:
    match = lemontable.new_match(game, PLAYERS, seed=chance.getrandbits(32))
    decisions = 0
    while match.result is None and decisions < MOVE_CAP:
        seat = chance.choice(match.waiting)
        match.play(seat, chance.choice(match.moves(seat)))
        decisions += 1
    return decisions


def play_theirs(game: pyspiel.Game) -> int:
    state = game.new_initial_state()
    decisions = 0
    while not state.is_terminal():
        if state.is_chance_node():
            # Every tile is as likely as any other, so this spares the peer a weighted draw.
            state.apply_action(chance.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(chance.choice(state.legal_actions()))
            decisions += 1
    return decisions


def main() -> None:
    peer = "python_block_dominoes"
    theirs = partial(play_theirs, pyspiel.load_game(peer))
    ours = {name: partial(play_ours, name) for name in GAMES}
    sys.exit(not compare("Decisions a second of CPU", peer, theirs, ours, target=5))


if __name__ == "__main__":
    main()
