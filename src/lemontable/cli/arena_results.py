"""What `lemontable arena` prints: a bar on standard error, and results on standard output."""

import csv
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from lemontable.cli.output import harmless
from lemontable.lab.arena.tally import Interval, Report

_CSV_HEADER = (
    *("name", "games", "wins", "ties", "win_rate", "win_low", "win_high"),
    *("mean_score", "score_low", "score_high"),
)


@contextmanager
def progress(games: int) -> Iterator[Callable[[], None]]:
    columns = "Games", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(True, True)
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as bar:
        task = bar.add_task("", total=games)
        yield lambda: bar.advance(task)


def as_csv(report: Report) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(_CSV_HEADER)
    for bot in report.bots:
        # A spreadsheet would run a name that starts like a formula.
        name = ("'" if bot.name.startswith(("=", "+", "-", "@")) else "") + harmless(bot.name)
        figures = bot.win_rate, *bot.win_interval, bot.mean_score, *(bot.score_interval or ())
        cells = [name, report.games, bot.wins, bot.ties, *(round(f, 6) for f in figures)]
        writer.writerow(cells + [""] * (len(_CSV_HEADER) - len(cells)))


def as_table(report: Report) -> None:
    rows = [("Bot", "Wins", "Ties", "Win rate", "95% interval", "Mean score", "95% interval")]
    rows += [
        (
            harmless(bot.name),
            f"{bot.wins:,}",
            f"{bot.ties:,}",
            f"{bot.win_rate:.1%}",
            _span(bot.win_interval, ".1%"),
            f"{bot.mean_score:.2f}",
            _span(bot.score_interval, ".2f"),
        )
        for bot in report.bots
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    games, deals = _count(report.games, "game"), _count(report.deals, "deal")
    print(f"{report.game}: {games} on {deals}, seed {report.seed}\n")
    for name, *figures in rows:
        print(name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), sep="  ")
    if report.capped:
        print(f"\n{_count(report.capped, 'game')} reached the move cap and ended on the standings.")


def _span(interval: Interval | None, style: str) -> str:
    return "-" if interval is None else f"{interval[0]:{style}} to {interval[1]:{style}}"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
