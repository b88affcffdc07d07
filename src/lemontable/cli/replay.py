"""`lemontable replay`: show a record."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from lemontable._files import MAX_RECORD_BYTES, read_text
from lemontable.cli import arguments
from lemontable.cli.output import complain
from lemontable.core.errors import RecordError, RequestError
from lemontable.games import read_match


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved record.")],
    seat: Annotated[
        int | None, typer.Option(help="Show what this seat saw, from 0. Default: a spectator.")
    ] = None,
    step: Annotated[
        bool, typer.Option("--step", help="Draw every position, waiting for Enter at a terminal.")
    ] = False,
    language: arguments.Language = None,
) -> None:
    """Show a saved game from start to end."""
    from rich.text import Text

    from lemontable.analysis.replay import replay_of
    from lemontable.games.screen import Screen

    try:
        text = read_text(file, MAX_RECORD_BYTES, RecordError)
        match, cut = read_match(text)
        game = match.game
        shown = replay_of(match, seat, cut)
    except RecordError as error:
        raise RecordError(f"{file}: {error}") from None
    except RequestError:
        raise typer.BadParameter(f"--seat must be from 0 to {game.players - 1}.") from None
    screen = Screen(game, shown.names, arguments.chosen_language(language))
    screen.show(Text(f"{screen.say(f'{game.name}-name')}: {', '.join(screen.names)}", "bold"))
    with suppress(EOFError, KeyboardInterrupt):
        for frame in shown.frames:
            for line in screen.events(frame.events):
                screen.show(line)
            if step or frame is shown.frames[-1]:
                screen.show(screen.drawing.table(frame.view))
            if step and frame is not shown.frames[-1] and sys.stdin.isatty():
                input()
        unfinished = Text(screen.say("terminal-unfinished"))
        screen.show(screen.result(shown.result) if shown.result else unfinished)
    if shown.cut is not None:
        complain(f"{file}: line {shown.cut} is cut off, so the record ends before it.", "Warning")
