"""`lemontable play`: one game against bots, in the terminal."""

import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from lemontable._api import open_game
from lemontable._files import write_text
from lemontable.cli import arguments
from lemontable.core.record import record_of


def play(
    game: arguments.GameName,
    players: Annotated[int, typer.Option(help="Seats at the table, yours included.")] = 2,
    bots: Annotated[str, typer.Option(metavar="LEVEL", help="The other seats' level.")] = "easy",
    seed: Annotated[int | None, typer.Option(help="Gives the same deal each time.")] = None,
    option: arguments.OptionPairs = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the record here, move by move.")
    ] = None,
    language: arguments.Language = None,
) -> None:
    """Play against bots in the terminal."""
    import asyncio

    from lemontable.cli.terminal.game_loop import GameLoop
    from lemontable.cli.terminal.local_table import LocalTable
    from lemontable.games.screen import Screen

    with arguments.usage_errors():
        chosen = open_game(game, players, arguments.read_options(option))
        chosen.new_bot(bots, 0)
    tongue = arguments.chosen_language(language)
    name = chosen.descriptor.say("default-name", {}, tongue)
    table = LocalTable(chosen, name, bots, secrets.randbits(256) if seed is None else seed)
    screen = Screen(chosen, table.match.names, tongue)

    def save() -> None:
        if record is not None:
            write_text(record, record_of(table.match))

    save()
    with suppress(KeyboardInterrupt):
        asyncio.run(GameLoop(table, screen, save).run())
    if record is None and table.match.result is None and table.moves_made:
        record = _rescue_path(game)
    save()
    if record is not None:
        print(screen.say("terminal-saved", file=str(record)))


def _rescue_path(game: str) -> Path:
    """Where a game that was left half-way is kept, when no file was named."""
    import platformdirs

    folder = platformdirs.user_data_path("lemontable", appauthor=False, ensure_exists=True)
    return folder / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}.jsonl"
