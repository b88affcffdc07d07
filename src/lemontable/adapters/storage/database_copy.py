"""Copies an SQLite database into an empty PostgreSQL database, atomically and with verification."""

from collections.abc import Iterable
from contextlib import closing
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sql

from lemontable.adapters.storage.postgres import PostgresDatabase
from lemontable.adapters.storage.rows import read_portable_rows
from lemontable.adapters.storage.schema import UnusableDatabaseError, entries, notes
from lemontable.adapters.storage.sqlite import read_sqlite
from lemontable.application.codes import CODE_LENGTH

_ADD_OWNERS = f"INSERT INTO owners SELECT DISTINCT left(code, {CODE_LENGTH}), 0, 0 FROM entries"


class CopyResult(NamedTuple):
    room_count: int
    entry_count: int


def copy_database(path: Path, postgres: PostgresDatabase) -> CopyResult:
    with read_sqlite(path) as source:
        if not sql.inspect(source).has_table(entries.name):
            raise UnusableDatabaseError(f"{path} is empty, so there is nothing to copy.")
        with postgres.open() as engine, postgres.transaction(engine) as target:
            target.exec_driver_sql("LOCK TABLE owners, entries IN EXCLUSIVE MODE")
            if target.execute(sql.select(entries.c.code).limit(1)).first():
                raise UnusableDatabaseError(
                    f"{postgres.name} already holds games, and is untouched. "
                    "Copy into an empty one."
                )
            target.execute(notes.delete())
            for table in (entries, notes):
                _insert_rows(read_portable_rows(source, table), table, target)
            room_count = target.exec_driver_sql(_ADD_OWNERS).rowcount
            return CopyResult(room_count, _verify_copy(source, target))


def _insert_rows(rows: Iterable[Any], table: sql.Table, target: sql.Connection) -> None:
    connection: Any = target.connection.driver_connection
    columns = ", ".join(table.columns.keys())
    with connection.cursor().copy(f"COPY {table.name} ({columns}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)


def _verify_copy(source: sql.Connection, target: sql.Connection) -> int:
    entry_count = 0
    with closing(read_portable_rows(target, entries)) as copies:
        for original, copy in zip_longest(
            read_portable_rows(source, entries), copies, fillvalue=()
        ):
            if original != copy:
                code = (original or copy)[0]
                raise UnusableDatabaseError(
                    f"The copy of {code} differs, so nothing has been kept."
                )
            entry_count += 1
    return entry_count
