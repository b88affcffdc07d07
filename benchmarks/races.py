"""Whether races among `easy` and `medium` bots always finish, at every player count."""

import argparse
import statistics
import sys
from collections.abc import Iterator

from lemontable.games import GAMES
from lemontable.lab.arena import new_plan
from lemontable.lab.arena.workers import play

Table = tuple[str, int, dict[str, bool]]

# The share of the games that each kind of table plays.
MIXES = {("easy",): 0.4, ("medium",): 0.4, ("easy", "medium"): 0.2}


def race_tables() -> Iterator[Table]:
    for name, descriptor in GAMES.items():
        if descriptor.real_time:
            yield from ((name, players, {}) for players in descriptor.player_counts)
            for option in descriptor.options:
                yield from ((name, players, {option.name: True}) for players in option.players)


def title(table: Table) -> str:
    game, players, options = table
    return " ".join([game, str(players), *options])


def lengths(table: Table, levels: tuple[str, ...], games: int) -> list[int | None]:
    """The moves that each game took, or None for one that the move cap stopped."""
    game, players, options = table
    bots = [levels[seat % len(levels)] for seat in range(players)]
    plan = new_plan(game, bots, games, options=options, keep_records=True)
    found: list[int | None] = []
    for outcome in play(plan):
        if outcome.fault or not outcome.record:
            sys.exit(outcome.fault)
        found.append(None if outcome.capped else outcome.record.count("\n") - 1)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="games at each player count")
    games = parser.parse_args().games
    print(f"{'':<16}{'games':>7}{'unfinished':>12}{'median moves':>14}{'longest':>9}")
    stalled = 0
    for table in race_tables():
        played = [
            moves
            for levels, share in MIXES.items()
            for moves in lengths(table, levels, round(games * share))
        ]
        finished = [moves for moves in played if moves is not None]
        stalled += len(played) - len(finished)
        print(
            f"{title(table):<16}{len(played):>7}{len(played) - len(finished):>12}"
            f"{statistics.median(finished):>14.0f}{max(finished):>9}",
            flush=True,
        )
    sys.exit(bool(stalled))


if __name__ == "__main__":
    main()
