"""Each level of the race bots against the one below it, at the same pace."""

import argparse

from benchmarks.races import Table, race_tables, title
from lemontable.lab.arena import compare

LADDER = (("easy", "random"), ("medium", "random"), ("medium", "easy"), ("expert", "medium"))


def show(table: Table, better: str, worse: str, games: int) -> None:
    game, players, options = table
    bots = [better, worse] * 2 if options else [better] + [worse] * (players - 1)
    best = compare(game, bots, games, options=options).bots[0]
    low, high = best.win_interval
    print(
        f"{title(table):<16}{better} against {worse:<8}{games:>6} games"
        f"{best.win_rate:>8.1%}  ({low:.1%} to {high:.1%})",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=240, help="games for each line")
    games = parser.parse_args().games
    for table in race_tables():
        for better, worse in LADDER if table[1] == 2 else LADDER[-1:]:
            # The two-player lines against medium carry the claim, so they get more games.
            show(table, better, worse, games * (4 if (table[1], worse) == (2, "medium") else 1))


if __name__ == "__main__":
    main()
