import shutil
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from lemontable.adapters.storage import database_copy
from lemontable.adapters.storage.location import parse_location
from lemontable.adapters.storage.schema import UnusableDatabaseError
from lemontable.adapters.storage.sqlite import open_sqlite
from lemontable.cli import app
from tests.adapters.storage.stores import run_with_stores
from tests.postgres import execute_sql

ROWS = [
    ("CDFGHJ", 0, 1798184129.1234567, "Zoë 🍋\t\\N\n\\u0000"),
    ("CDFGHJ", 1, 0.1 + 0.2, ""),
    ("CDFGHJCC3", 0, 3.0, "x"),
    *(("KKKKKK", n, float(n), str(n)) for n in range(2500)),
]
SELECT_ALL = "SELECT * FROM entries ORDER BY code, number"


@pytest.fixture
def source(tmp_path):
    """Return a database as a killed server leaves it, with entries only in the WAL."""
    live_path, crashed_directory = tmp_path / "live" / "tables.db", tmp_path / "left"
    with open_sqlite(live_path) as engine, engine.connect() as connection:
        connection.exec_driver_sql("INSERT INTO entries VALUES (?, ?, ?, ?)", ROWS)
        connection.commit()
        shutil.copytree(live_path.parent, crashed_directory)
    return crashed_directory / live_path.name


def copy_to_postgres(source, url):
    return database_copy.copy_database(source, parse_location(url))


def test_everything_is_copied_and_the_source_is_untouched(source, postgres_url):
    files = [source, source.with_name("tables.db-wal")]
    before = [file.read_bytes() for file in files]
    assert copy_to_postgres(source, postgres_url) == (2, len(ROWS))
    assert execute_sql(postgres_url, SELECT_ALL) == ROWS
    assert [file.read_bytes() for file in files] == before

    async def append_entry(store):
        await store.leases.acquire("CDFGHJ")
        await store.append("CDFGHJCC3", 1, 0, "y")

    run_with_stores(postgres_url, append_entry)


def test_metadata_is_copied_and_a_corrupt_row_affects_only_its_own_log(source, postgres_url):
    with closing(sqlite3.connect(source)) as db, db:
        db.execute("INSERT INTO notes VALUES ('CDFGHJ-teacher', 'a')")
        db.execute("UPDATE entries SET body = CAST(x'22ff0022' AS TEXT) WHERE code = 'CDFGHJCC3'")
        db.execute("UPDATE entries SET number = 'seven' WHERE number = 7")
        db.execute("UPDATE entries SET at = 'noon' WHERE number = 3")
    assert copy_to_postgres(source, postgres_url) == (2, len(ROWS) - 1)

    async def read(store):
        logs = [await store.read(code, 8) for code in ("CDFGHJ", "CDFGHJCC3", "KKKKKK")]
        return logs, await store.get_metadata()

    logs, notes = run_with_stores(postgres_url, read)
    assert logs == [[ROWS[0][3], ""], ['damaged "??"'], [*"0123456", ""]]
    assert notes == {"CDFGHJ-teacher": "a"}


def test_a_target_that_contains_games_is_rejected(source, postgres_url):
    run_with_stores(postgres_url, lambda store: store.create("MMMMMM", 1, "theirs"))
    with pytest.raises(UnusableDatabaseError, match="already holds games"):
        copy_to_postgres(source, postgres_url)
    assert execute_sql(postgres_url, SELECT_ALL) == [("MMMMMM", 0, 1, "theirs")]


@pytest.mark.parametrize(
    "corrupt", [lambda rows: rows[:-1], lambda rows: [(*row[:3], row[3].upper()) for row in rows]]
)
def test_a_copy_that_differs_is_rolled_back(source, postgres_url, monkeypatch, corrupt):
    insert_rows = database_copy._insert_rows
    monkeypatch.setattr(
        database_copy,
        "_insert_rows",
        lambda rows, *arguments: insert_rows(corrupt(list(rows)), *arguments),
    )
    with pytest.raises(UnusableDatabaseError, match="differs"):
        copy_to_postgres(source, postgres_url)
    assert execute_sql(postgres_url, SELECT_ALL) == []


def test_a_source_that_is_in_use_missing_or_foreign_is_rejected(source, postgres_url):
    with open_sqlite(source), pytest.raises(UnusableDatabaseError, match="already using"):
        copy_to_postgres(source, postgres_url)
    with pytest.raises(UnusableDatabaseError, match="no database at"):
        copy_to_postgres(source.with_name("absent.db"), postgres_url)
    with closing(sqlite3.connect(source)) as other:
        other.execute("DROP TABLE alembic_version")
    with pytest.raises(UnusableDatabaseError, match="another program"):
        copy_to_postgres(source, postgres_url)


def test_swapped_arguments_are_a_usage_error(cluster):
    result = CliRunner().invoke(app, ["copy-db", "x.db", "--db", cluster.build_url("games")])
    assert result.exit_code == 2
    assert "postgresql://" in result.stderr and cluster.password not in result.stderr
