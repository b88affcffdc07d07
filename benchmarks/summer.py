"""How often each level of bot reaches each week's goal: `python -m benchmarks.summer [GAMES]`."""

import json
import sys
from pathlib import Path
from typing import Any

import lemontable
from lemontable.core.selfplay import play_alone

SUMMER = json.loads(
    (Path(__file__).parents[1] / "web/src/games/lemonade-stand/summer.json").read_text()
)


def reached(week: dict[str, Any], level: str, games: int) -> float:
    levels = [level, *week["bots"]]
    game = lemontable.new_match("lemonade-stand", len(levels), options=week["options"]).game
    times = 0
    for seed in range(games):
        bots = [game.new_bot(one, 2 * seed + seat) for seat, one in enumerate(levels)]
        times += play_alone(game, bots, seed).standings().scores[0] >= week["goal"]
    return times / games


def main(games: int) -> None:
    levels = ("random", "easy", "medium")
    print("week  goal", *(f"{level:>7}" for level in levels))
    for number, week in enumerate(SUMMER["weeks"], 1):
        shares = (f"{reached(week, level, games):7.0%}" for level in levels)
        print(f"{number:4} {week['goal']:5}", *shares, flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
