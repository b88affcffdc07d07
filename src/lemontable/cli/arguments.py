"""Arguments that several commands share."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import typer

from lemontable._catalog import closest_language
from lemontable.cli.output import harmless
from lemontable.core.errors import PackError, SetupError, quoted
from lemontable.core.options import OptionValue
from lemontable.games import GAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(GAMES)}.")]
OptionPairs = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="K=V", help="A game option. Give it once for each."),
]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="PATH_OR_URL",
        help="An SQLite file or a postgresql:// URL. Default: in your data folder.",
    ),
]
Language = Annotated[
    str | None, typer.Option(metavar="TAG", help="en, pt-BR or es. Default: from LANG.")
]


def chosen_language(tag: str | None) -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return closest_language(tag or next(filter(None, settings), "en"))


@contextmanager
def usage_errors() -> Iterator[None]:
    """A bad game, player count, bot or option is a usage error. A bad pack file is not."""
    try:
        yield
    except PackError:
        raise
    except SetupError as error:
        raise typer.BadParameter(harmless(str(error))) from None


def read_options(pairs: Sequence[str] | None) -> dict[str, OptionValue]:
    options: dict[str, OptionValue] = {}
    for pair in pairs or ():
        name, equals, text = (part.strip() for part in pair.partition("="))
        if not equals:
            raise SetupError(f"Write an option as NAME=VALUE, not {quoted(pair)}.")
        options[name] = text if name == "pack" else _value(text.lower())
    return options


def _value(text: str) -> OptionValue:
    if text in ("true", "false"):
        return text == "true"
    try:
        return int(text)
    except ValueError:
        return text
