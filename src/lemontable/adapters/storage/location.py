"""Parses and opens a database location. A URL may contain a password, so no message quotes one."""

import re
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from lemontable.adapters.storage.paths import get_default_database_path
from lemontable.adapters.storage.sql_store import SqlStore
from lemontable.adapters.storage.sqlite import open_sqlite
from lemontable.adapters.storage.sqlite_store import SqliteStore
from lemontable.application.ports import LeaseManager
from lemontable.core.errors import LemontableError, SetupError

if TYPE_CHECKING:
    from lemontable.adapters.storage.postgres import PostgresDatabase

type DatabaseLocation = Path | PostgresDatabase


def parse_location(text: str | None) -> DatabaseLocation:
    if text is None:
        return get_default_database_path()
    if text.startswith(("postgresql://", "postgres://")):
        if find_spec("psycopg") is None:
            raise LemontableError("PostgreSQL needs an extra: pip install 'lemontable[postgres]'")
        from lemontable.adapters.storage.postgres import PostgresDatabase

        return PostgresDatabase(text)
    # A mistyped URL must not become a file name that contains a password.
    if not text.startswith("sqlite:///") and re.search(r"://|^postgres\S*:|password=", text):
        raise SetupError(
            "A database is a file's path, or a URL that starts with postgresql:// or sqlite:///."
        )
    return Path(text.removeprefix("sqlite:///"))


@asynccontextmanager
async def open_store(
    location: DatabaseLocation,
) -> AsyncIterator[tuple[SqlStore, LeaseManager | None]]:
    """Only one server can open an SQLite file, so it has no lease manager."""
    if isinstance(location, Path):
        with open_sqlite(location) as engine:
            async with aclosing(SqliteStore(engine)) as sqlite_store:
                yield sqlite_store, None
    else:
        from lemontable.adapters.storage.postgres_store import PostgresStore

        with location.open() as engine:
            async with aclosing(PostgresStore(engine, location.connect)) as store:
                yield store, store.leases
