"""`lemontable backup`: copy a server's database into one file."""

from pathlib import Path
from typing import Annotated

import typer

from lemontable.cli.arguments import Database, usage_errors
from lemontable.cli.output import harmless
from lemontable.core.errors import SetupError


def backup(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The file to make.")],
    db: Database = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Copy every table and class into one file, even while a server runs."""
    from lemontable.adapters.storage.backups import create_backup
    from lemontable.adapters.storage.location import parse_location

    with usage_errors():
        source, target = parse_location(db), parse_location(file)
        if not isinstance(target, Path):
            raise SetupError("FILE is the file to make. Give the database's URL to --db.")
    room_count = create_backup(source, target, replace=force)
    print(harmless(f"Saved and checked {target}. Tables and classes: {room_count}."))
    print("It holds names, so keep it private. To use it, give a copy to `lemontable serve --db`.")
