"""How each level's puzzles differ, and what one costs to set: `python -m benchmarks.puzzles`."""

import sys
import time
from functools import partial
from statistics import median

from lemontable.analysis.puzzles import LEVELS, SupportsPuzzles, new_puzzle, setter_of
from lemontable.games import GAMES, set_up


def main(count: int) -> None:
    print("game            level  choices  nearest wrong move  different  CPU s: median  worst")
    for name, game in GAMES.items():
        for level in range(1, LEVELS + 1) if isinstance(game, SupportsPuzzles) else ():
            gaps, seconds, seen = [], [], set()
            for seed in range(count):
                began = time.process_time()
                puzzle = new_puzzle(partial(set_up, name), setter_of(game), level, str(seed))
                seconds.append(time.process_time() - began)
                gaps.append(min(choice.cost for choice in puzzle.choices if choice.cost))
                seen.add((puzzle.view, frozenset(choice.move for choice in puzzle.choices)))
            print(
                f"{name:15} {level:5} {len(puzzle.choices):8} {median(gaps):19.1f} {len(seen):10}"
                f" {median(seconds):14.2f} {max(seconds):6.2f}"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 40)
