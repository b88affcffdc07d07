"""Win rates of the money games' bots: one bot against a table of one kind of rival.

Run `python -m benchmarks.money_levels TABLE`. Seats rotate over the same deals, a tie is split, and
the intervals are the arena's, at 95%.
"""

import argparse
import json
import time
from functools import cache
from pathlib import Path

from lemontable.core.bot import Bot
from lemontable.core.game import Game
from lemontable.games.good_deals.expert.bot import ExpertBot
from lemontable.games.good_deals.expert.network import Network, load
from lemontable.lab.arena import compare

STEPS = ("easy", "random"), ("medium", "random"), ("medium", "easy")
LADDER = ("clever", "medium"), ("tricky", "clever"), ("hard", "tricky"), ("expert", "hard")
BIDDERS = [
    f"benchmarks.styles:{name}"
    for name in ("MinimumBidder", "SlowRaiser", "LimitOpener", "HalfwayJumper")
]
RESPONSE = "benchmarks.money_levels:best_response"

# Game, bot, rivals, players, games.
TABLES = {
    "stand": [
        ("lemonade-stand", bot, rival, 2, 1000)
        for bot, rival in (
            *STEPS,
            *(("expert", rival) for rival in ("random", "benchmarks.styles:Steady", "medium")),
        )
    ],
    "deals": [("good-deals", bot, rival, n, 600) for bot, rival in STEPS for n in (2, 4, 6)],
    "ladder": [("good-deals", bot, rival, 2, 300) for bot, rival in LADDER],
    "expert": [("good-deals", "expert", "medium", n, 120) for n in range(2, 7)],
    "styles": [
        ("good-deals", "expert", r, n, games) for r in BIDDERS for n, games in ((2, 300), (4, 100))
    ],
    "response": [("good-deals", RESPONSE, "expert", 2, 1000)],
}


def best_response(game: Game, seed: int) -> Bot:
    """What `python -m training duel response --respond` left."""
    return ExpertBot(game, seed, _response())


@cache
def _response() -> Network:
    return load(Path("response/duel.npz"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("--options", type=json.loads, default={}, help="as JSON")
    given = parser.parse_args()
    for game, bot, rival, players, games in TABLES[given.table]:
        start = time.process_time()
        own = compare(game, [bot, *[rival] * (players - 1)], games, options=given.options).bots[0]
        low, high = own.win_interval
        print(
            f"{bot.rpartition(':')[2]} against {players - 1} {rival.rpartition(':')[2]}: "
            f"{own.win_rate:.1%} ({low:.1%} to {high:.1%}) of {games}, "
            f"{(time.process_time() - start) / games:.2f} s a game",
            flush=True,
        )


if __name__ == "__main__":
    main()
