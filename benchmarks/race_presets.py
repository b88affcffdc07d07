"""The presets for a small child: how often the model child wins, and how long a game takes.

The child is that of `race_pace`, and follows no tips. The presets were chosen on seeds below 1,000.
"""

import argparse
import statistics

from benchmarks.intervals import share
from benchmarks.race_pace import timed_race
from lemontable.games import GAMES

FIRST_SEED = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="games for each preset")
    games = parser.parse_args().games
    for name, descriptor in GAMES.items():
        if not (preset := descriptor.child_preset):
            continue
        levels, seeds = ("child", descriptor.usual_level), range(FIRST_SEED, FIRST_SEED + games)
        races = [timed_race(name, levels, seed, preset.options) for seed in seeds]
        minutes = sorted(seconds / 60 for _, seconds in races)
        # The ranks between which the median lies, 95 times in 100.
        reach = min(round(0.98 * games**0.5), (games - 1) // 2)
        low, high = minutes[games // 2 - reach], minutes[games // 2 + reach]
        print(f"{name} {preset.options}")
        print(f"  the child wins      {share(sum(won for won, _ in races), games)}")
        print(f"  median minutes      {statistics.median(minutes):.2f} ({low:.2f} to {high:.2f})")
        print(f"  under five minutes  {share(sum(m < 5 for m in minutes), games)}", flush=True)


if __name__ == "__main__":
    main()
