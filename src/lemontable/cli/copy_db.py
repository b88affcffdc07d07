"""`lemontable copy-db`: move from one server to several."""

from pathlib import Path
from typing import Annotated

import typer

from lemontable.cli.arguments import usage_errors
from lemontable.core.errors import SetupError


def copy_db(
    url: Annotated[str, typer.Argument(metavar="URL", help="An empty postgresql:// database.")],
    db: Annotated[
        str | None,
        typer.Option(metavar="PATH", help="The SQLite database. Default: in your data folder."),
    ] = None,
) -> None:
    """Copy every table and class from SQLite into PostgreSQL."""
    from lemontable.adapters.storage.location import parse_location

    with usage_errors():
        source, target = parse_location(db), parse_location(url)
        if not isinstance(source, Path) or isinstance(target, Path):
            raise SetupError("This copies from an SQLite file (--db) to a postgresql:// URL.")
    from lemontable.adapters.storage.database_copy import copy_database

    copied = copy_database(source, target)
    print(
        f"Copied and checked. Tables and classes: {copied.room_count}. "
        f"Entries: {copied.entry_count}."
    )
