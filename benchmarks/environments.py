"""Our PettingZoo environments, beside PettingZoo's own Texas hold'em.

Run `python -m benchmarks.environments`, with the `benchmarks` extra.
"""

import random
import sys
from functools import partial
from typing import Any

import numpy as np
from pettingzoo.classic.rlcard_envs import texas_holdem

from benchmarks.timing import MOVE_CAP, PLAYERS, compare
from lemontable.games import GAMES
from lemontable.lab.pettingzoo import env

chance = random.Random(0)


def play(table: Any) -> int:
    """One game, by PettingZoo's usual loop. The steps that only retire an agent are not counted."""
    table.reset()
    steps = 0
    for _ in table.agent_iter():
        observed, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            table.step(None)
        else:
            legal = np.flatnonzero(observed["action_mask"])
            table.step(legal[chance.randrange(len(legal))])
            steps += 1
    return steps


def main() -> None:
    theirs = partial(play, texas_holdem.env(num_players=PLAYERS))
    ours = {game: partial(play, env(game, PLAYERS, move_cap=MOVE_CAP)) for game in GAMES}
    sys.exit(not compare("AEC steps a second of CPU", "texas_holdem", theirs, ours, target=3))


if __name__ == "__main__":
    main()
