"""Races against the clock: how long they take at a table, and how a model child fares.

As at a live table, each player picks a move, takes their time over it, and picks again if it has
gone stale. The child is a guess, not data from children.
"""

import argparse
import heapq
import random
import statistics
from collections.abc import Callable, Sequence

import lemontable
from benchmarks.intervals import share
from lemontable.core.options import Options
from lemontable.games.lemon.bots.casual import CasualBot
from lemontable.games.lemon.bots.habits import Habits

# It remembers less than `easy`, misses half of the useful cards, and takes 4 seconds over a move.
CHILD = Habits(matches_span=1.5, strays_span=0, overlooks=0.5, forgets_uno=0.5, misses_catch=0.8)
CHILD_SECONDS = 4.0
JITTER = 0.3
GIVE_UP_SECONDS = 3600
TABLES = [("child", "easy"), ("child", "medium"), *(("expert", *["medium"] * n) for n in (1, 2, 3))]

Player = tuple[lemontable.Bot, Callable[[str], float]]


def _player(level: str, match: lemontable.Match, seed: int) -> Player:
    if level == "child":
        return CasualBot(seed, CHILD), lambda move: CHILD_SECONDS
    bot = lemontable.new_bot(level, match.game, seed=seed)
    return bot, lambda move: match.game.descriptor.level(level).pace(move)


def timed_race(
    game: str, levels: Sequence[str], seed: int, options: Options | None = None
) -> tuple[bool, float]:
    """Whether seat 0 won, and the seconds that the race took."""
    match = lemontable.new_match(game, len(levels), seed=seed, options=options)
    players = [_player(level, match, seed) for level in levels]
    chance, grace = random.Random(seed), match.game.descriptor.grace
    due = [(0.0, seat, "") for seat in range(len(levels))]
    legal_since: dict[str, float] = {}
    brakes = [match.game.descriptor.brake(match.game.options, seat) for seat in range(len(levels))]
    free_at = [brake.seconds if brake else 0.0 for brake in brakes]
    now = 0.0
    while match.result is None and now < GIVE_UP_SECONDS:
        now, seat, move = heapq.heappop(due)
        brake = brakes[seat]
        if move in match.moves(seat) and now >= legal_since.get(move, now) + grace(move):
            match.play(seat, move)
            if brake and brake.is_set_by(move):
                free_at[seat] = now + brake.seconds
            legal = (move for other in match.waiting for move in match.moves(other))
            legal_since = {move: legal_since.get(move, now) for move in legal if grace(move)}
        bot, pace = players[seat]
        move = bot.choose(match.observe(seat)) if seat in match.waiting else ""
        seconds = pace(move) * chance.uniform(1 - JITTER, 1 + JITTER) if move else 0.5
        if brake and brake.stops(move) and now + seconds < free_at[seat]:
            seconds, move = free_at[seat] - now, ""
        heapq.heappush(due, (now + seconds, seat, move))
    return match.standings().winners == (0,), now


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="games for each pairing")
    games = parser.parse_args().games
    print(f"{'':<42}{'median minutes':>15}  first wins")
    for game in ("lemon", "limonada"):
        for levels in TABLES:
            wins, seconds = zip(*(timed_race(game, levels, s) for s in range(games)), strict=True)
            name, minutes = f"{game}: {', '.join(levels)}", statistics.median(seconds) / 60
            print(f"{name:<42}{minutes:>15.1f}  {share(sum(wins), games)}", flush=True)


if __name__ == "__main__":
    main()
