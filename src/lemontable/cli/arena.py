"""`lemontable arena`: compare bots over the same deals."""

import itertools
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lemontable._files import write_text
from lemontable.cli.arguments import GameName, OptionPairs, read_options, usage_errors
from lemontable.cli.output import INTERRUPTED, complain, print_json
from lemontable.core.errors import LemontableError, SetupError
from lemontable.lab.race import MOVE_CAP

if TYPE_CHECKING:
    from lemontable.lab.arena.games import Outcome, Plan

MOST_JOBS = 256


def arena(
    game: GameName,
    bots: Annotated[
        str,
        typer.Option(metavar="A,B,C", help="A bot for each seat: a level, or mybot.py:MyBot."),
    ],
    games: Annotated[int, typer.Option(metavar="N", min=1, help="Games to play.")] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed, the same games.")] = 0,
    option: OptionPairs = None,
    jobs: Annotated[int, typer.Option(metavar="N", min=1, max=MOST_JOBS, help="Cores to use.")] = 1,
    scheduler: Annotated[
        str | None, typer.Option(metavar="URL", help="Play on this Dask cluster.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the results as CSV.")] = False,
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save each game's record here.")
    ] = None,
    move_cap: Annotated[
        int, typer.Option(metavar="N", min=1, help="Stop a race after this many steps.")
    ] = MOVE_CAP,
) -> None:
    """Compare bots, rotating their seats over the same deals."""
    from lemontable.cli import arena_results
    from lemontable.lab.arena import new_plan
    from lemontable.lab.arena.tally import Tally
    from lemontable.lab.arena.workers import cluster, play, processes

    show = print_json if as_json else arena_results.as_table
    if as_csv:
        show = arena_results.as_csv
    with usage_errors():
        if as_json and as_csv:
            raise SetupError("Choose --json or --csv, not both.")
        if scheduler is not None and jobs > 1:
            raise SetupError("Choose --jobs or --scheduler: a cluster uses all of its workers.")
        plan = new_plan(
            game,
            [label.strip() for label in bots.split(",") if label.strip()],
            games,
            seed=seed,
            options=read_options(option),
            move_cap=move_cap,
            keep_records=records is not None,
        )
        if records is not None:
            records.expanduser().mkdir(parents=True, exist_ok=True)
        workers = processes(min(jobs, games)) if scheduler is None else cluster(scheduler, _note)
        tally = Tally(plan)
        try:
            with closing(play(plan, workers)) as outcomes, arena_results.progress(games) as advance:
                for outcome in outcomes:
                    _keep(outcome, plan, records or Path())
                    tally.add(outcome)
                    advance()
        except KeyboardInterrupt:
            _note(f"Interrupted after {tally.games:,} of {games:,} games.")
    if tally.games % plan.game.players:
        _note(
            "The last deal did not go round every seat. For that, make --games a multiple of "
            f"{plan.game.players}."
        )
    if tally.games:
        show(tally.report())
    if tally.games < games:
        sys.exit(INTERRUPTED)


def _note(message: str) -> None:
    complain(message, "Note")


def _keep(outcome: Outcome, plan: Plan, folder: Path) -> None:
    """Save a game that came with its record, and end the arena if a bot spoilt it."""
    if outcome.record is None:
        return
    number = str(outcome.number + 1).zfill(len(str(plan.games)))
    stem = f"{plan.game.name}-{'fault-' if outcome.fault else ''}{number}"
    try:
        path = next(_free_paths(folder.expanduser(), stem, outcome.record))
        write_text(path, outcome.record)
    except OSError as error:
        if outcome.fault is None:
            raise
        problem = f"The game could not be saved in {folder.resolve()}: {error.strerror}."
        raise LemontableError(f"{outcome.fault} {problem}") from None
    if outcome.fault:
        raise LemontableError(f"{outcome.fault} The game up to there is saved in {path}")


def _free_paths(folder: Path, stem: str, record: str) -> Iterator[Path]:
    """Names that would not replace some other game."""
    for copy in itertools.count(1):
        path = folder / (f"{stem}.jsonl" if copy == 1 else f"{stem}-{copy}.jsonl")
        if not path.exists() or path.read_bytes() == record.encode():
            yield path
