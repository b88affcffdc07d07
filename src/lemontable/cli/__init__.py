"""Private. The `lemontable` command: one file a command, each importing its heavy parts late."""

import io
import os
import sys
from typing import Annotated

import typer

from lemontable.cli import (
    arena,
    backup,
    copy_db,
    join,
    pack,
    play,
    replay,
    review,
    roster,
    rules,
    serve,
)
from lemontable.cli.output import complain
from lemontable.core.errors import LemontableError

app = typer.Typer(
    help="Play, teach with and study four card games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(requested: bool) -> None:
    if requested:
        from importlib.metadata import version

        typer.echo(f"lemontable {version('lemontable')}")
        raise typer.Exit


@app.callback()
def _read_global_options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Show the version and exit."
        ),
    ] = False,
) -> None:
    """Typer handles each option in its callback."""


app.command()(serve.serve)
app.command()(play.play)
app.command()(rules.rules)
app.command()(replay.replay)
app.command()(review.review)
app.command()(arena.arena)
app.command()(join.join)
app.command()(roster.roster)
app.command()(backup.backup)
app.command()(copy_db.copy_db)
app.add_typer(pack.app, name="pack")


def main() -> None:
    """Usage errors exit 2 and other errors 1, each with one plain message."""
    # The bots' matrices are small, and NumPy's other threads would only spin while they wait.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdin, sys.stdout):
        # A name or a suit that the terminal's code page lacks must not end the program.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="lemontable")
    except LemontableError as error:
        complain(str(error))
        sys.exit(1)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}." if error.filename else str(error))
        sys.exit(1)
