"""How Lemonade Stand's packs play: `python -m benchmarks.stand_packs [--games N] [PACK ...]`.

It fails if the last pack misses one of the aims that Summer Fair was designed to, or if skill
counts for less in it than in the first.
"""

import argparse
import operator
import statistics
import sys
import time
from collections.abc import Callable, Iterator

import lemontable
from lemontable.core.game import Game
from lemontable.core.match import Match
from lemontable.core.selfplay import play_alone
from lemontable.games import GAMES
from lemontable.games.lemonade_stand.view import DollarBought, StandView
from lemontable.lab.pack_report import measure

GAME, PLAYERS = "lemonade-stand", 4
REVIEWS, MOST_REVIEW_SECONDS = 10, 3.0

type Figures = dict[str, float]

AIMS: dict[str, tuple[Callable[[float, float], bool], float]] = {
    "medium: buys a dollar card": (operator.ge, 0.8),
    "easy: buys a dollar card": (operator.ge, 0.5),
    "easy: gains nothing": (operator.le, 0.05),
    "medium: games where the limit bites": (operator.ge, 0.05),
    "easy: days that lose money": (operator.ge, 0.05),
    "random: gains nothing": (operator.ge, 0.25),
    "days when the rarest price is best": (operator.ge, 0.02),
    "days when the rarest coin is best": (operator.ge, 0.02),
    "slowest review, seconds of CPU": (operator.le, MOST_REVIEW_SECONDS),
}
SKILL = "skill's share of the scores"


def new_game(pack: str) -> Game:
    return lemontable.new_match(GAME, PLAYERS, options={"pack": pack}).game


def _matches(game: Game, level: str, games: int) -> Iterator[Match]:
    for seed in range(games):
        bots = [game.new_bot(level, seed * PLAYERS + seat) for seat in range(PLAYERS)]
        yield play_alone(game, bots, seed)


def weeks(game: Game, level: str, games: int) -> Figures:
    """What happens to the players at tables of one level."""
    start = 100 + int(game.options["start_cents"])
    scores: list[int] = []
    losses: list[bool] = []
    buyers = limited = 0
    for match in _matches(game, level, games):
        view: StandView = match.view(None)
        bought = [event for event in match.observe(0).events if isinstance(event, DollarBought)]
        buyers += len({event.seat for event in bought})
        limited += any(event.forced for event in bought)
        scores += match.standings().scores
        losses += (sales.revenue < sales.cost for day in view.ledger for sales in day.sales)
    return {
        f"{level}: buys a dollar card": buyers / len(scores),
        f"{level}: gains nothing": statistics.fmean(score <= start for score in scores),
        f"{level}: games where the limit bites": limited / games,
        f"{level}: days that lose money": statistics.fmean(losses),
        f"{level}: mean score": statistics.fmean(scores),
    }


def reported(game: Game, games: int) -> Figures:
    """From the charts of `lemontable pack report`."""
    bars = {chart.title: chart.bars for chart in measure(game, games, 0, lambda: None)}
    rarest = {
        f"days when the rarest {card} is best": min(
            bar.value for bar in bars[f"How often each {card} is best"]
        )
        for card in ("price", "coin")
    }
    return {**rarest, SKILL: bars["How much is skill"][0].value}


def reviews(game: Game) -> Figures:
    seconds = []
    for match in _matches(game, "medium", 1 + REVIEWS):
        start = time.process_time()
        GAMES[GAME].review(match)
        seconds.append(time.process_time() - start)
    # The first also solves the pack, which a worker does once.
    return {"slowest review, seconds of CPU": max(seconds[1:])}


def figures_of(pack: str, games: int) -> Figures:
    game = new_game(pack)
    figures = reviews(game)
    for level in ("random", "easy", "medium"):
        figures |= weeks(game, level, games)
    return figures | reported(game, games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="*", default=GAMES[GAME].packs, help="names or files")
    parser.add_argument("--games", type=int, default=600, help="deals behind each figure")
    arguments = parser.parse_args()
    columns = [figures_of(pack, arguments.games) for pack in arguments.packs]
    aims = {**AIMS, SKILL: (operator.ge, columns[0][SKILL])}
    missed = [name for name, (holds, bar) in aims.items() if not holds(columns[-1][name], bar)]
    print(f"{'':40}" + "".join(f"{pack[-14:]:>15}" for pack in arguments.packs))
    for name in columns[0]:
        cells = "".join(f"{column[name]:15.3f}" for column in columns)
        print(f"{name:40}{cells}{'  missed' * (name in missed)}")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
