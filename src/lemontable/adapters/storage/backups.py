"""Backs up either database to a single SQLite file, which can itself be served."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import sqlalchemy as sql

from lemontable.adapters.storage.location import DatabaseLocation
from lemontable.adapters.storage.rows import read_portable_rows
from lemontable.adapters.storage.schema import (
    UnusableDatabaseError,
    count_rooms,
    entries,
    migrate,
    notes,
)
from lemontable.adapters.storage.sqlite import read_sqlite
from lemontable.core.errors import LemontableError


def create_backup(source: DatabaseLocation, file: Path, *, replace: bool = False) -> int:
    """Write a consistent snapshot of `source`, and return its number of tables and classes.

    `source` may be in use. `file` is verified and then replaced atomically.
    """
    file = Path(os.path.realpath(file.expanduser()))
    _check_target(source, file, replace)
    try:
        with TemporaryDirectory(prefix=".lemontable-", dir=file.parent) as directory:
            temporary_path = Path(directory, "backup.db")
            temporary_path.touch(mode=0o600)
            _copy_database(source, temporary_path)
            with read_sqlite(temporary_path) as copy:
                room_count = count_rooms(copy)
            _check_target(source, file, replace)
            temporary_path.replace(file)
            return room_count
    except OSError as error:
        raise LemontableError(f"Cannot write {file}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise LemontableError(f"Cannot write {file}: {error}.") from None


def _check_target(source: DatabaseLocation, file: Path, replace: bool) -> None:
    if not file.parent.is_dir():
        raise LemontableError(f"There is no folder {file.parent}.")
    if file.exists() and not file.is_file():
        raise LemontableError(f"{file} is not a file. Give a file's name, such as backup.db.")
    if isinstance(source, Path):
        database_path = source.expanduser().resolve()
        database_files = [
            Path(f"{database_path}{suffix}") for suffix in ("", "-wal", "-shm", ".lock", ".running")
        ]
        if file in database_files or (
            file.exists() and any(p.exists() and p.samefile(file) for p in database_files)
        ):
            raise LemontableError(f"{file} is part of the database itself. Choose another name.")
    if Path(f"{file}-wal").exists():
        raise LemontableError(
            f"{file} is a database that is in use or was not closed. Choose another name."
        )
    if file.exists() and not replace:
        raise LemontableError(f"{file} already exists. Choose another name, or add --force.")


def _copy_database(source: DatabaseLocation, temporary_path: Path) -> None:
    snapshot = (
        read_sqlite(source, in_use=True) if isinstance(source, Path) else source.read_snapshot()
    )
    with snapshot as original, closing(sqlite3.connect(temporary_path)) as copy:
        if not sql.inspect(original).has_table(entries.name):
            name = source if isinstance(source, Path) else source.name
            raise UnusableDatabaseError(f"{name} is empty, so there is nothing to back up.")
        copy.execute("PRAGMA fullfsync=ON")
        if isinstance(source, Path):
            source_connection: Any = original.connection.driver_connection
            source_connection.backup(copy)
            # Without WAL mode, the backup is a single file, and is recognizable when restored.
            copy.execute("PRAGMA journal_mode=DELETE")
        else:
            _copy_rows(original, copy)


def _copy_rows(original: sql.Connection, copy: sqlite3.Connection) -> None:
    engine = sql.create_engine("sqlite://", creator=lambda: copy, poolclass=sql.StaticPool)
    try:
        with engine.begin() as target:
            migrate(target)
    except sql.exc.DBAPIError as error:
        raise sqlite3.OperationalError(error.orig) from None
    with copy:
        for table in (entries, notes):
            placeholders = ", ".join("?" * len(table.columns))
            insert = f"INSERT INTO {table.name} VALUES ({placeholders})"
            copy.executemany(insert, read_portable_rows(original, table))
