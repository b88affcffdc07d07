"""`lemontable review`: tell a saved game's luck from its decisions."""

import warnings
from pathlib import Path
from typing import Annotated

import typer

from lemontable._api import load_record
from lemontable.cli.arguments import Language, chosen_language
from lemontable.cli.output import complain, print_json
from lemontable.games import find_game


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print every number as JSON.")] = False,
    language: Language = None,
) -> None:
    """Coach a saved game: what luck did, what each choice cost, and what was better."""
    from rich.console import Console
    from rich.progress import Progress

    from lemontable.cli.review_text import ReviewText

    with warnings.catch_warnings(record=True) as cautions:
        warnings.simplefilter("always")
        match = load_record(file)
    for caution in cautions:
        complain(str(caution.message), "Warning")
    descriptor, errors = find_game(match.game.name), Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=1)
        found = descriptor.review(match, lambda done: bar.update(task, completed=done))
    if as_json:
        print_json(found)
    else:
        print(ReviewText(found, chosen_language(language)))
