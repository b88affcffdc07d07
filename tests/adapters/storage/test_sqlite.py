import asyncio
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath
from types import SimpleNamespace

import psutil
import pytest
import sqlalchemy as sql

from lemontable.adapters.storage import sqlite_store
from lemontable.adapters.storage.directory_risks import detect_directory_risk
from lemontable.adapters.storage.schema import UnusableDatabaseError
from lemontable.adapters.storage.sqlite import build_file_uri, open_sqlite
from lemontable.application.ports import StorageError
from tests.adapters.storage.stores import run_with_stores


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a folder" / "100% mine?.db"


@pytest.fixture
def engine(path):
    with open_sqlite(path) as sql_engine:
        yield sql_engine


def test_every_commit_is_synced_to_a_write_ahead_log(engine):
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_entries_that_arrive_together_share_a_commit(path):
    commits = []

    async def work(store):
        sql.event.listen(store._engine, "commit", commits.append)
        await asyncio.gather(*(store.append("A", n, 0, str(n)) for n in range(50)))

    run_with_stores(path, work)
    assert len(commits) == 2, "one for the entries, and one for the checkpoint on close"
    assert run_with_stores(path, lambda store: store.read("A")) == [str(n) for n in range(50)]


def test_a_full_disk_is_reported_and_writing_resumes_when_space_is_freed(path):
    max_pages = [4]

    def limit_size(connection, *_):
        connection.execute(f"PRAGMA max_page_count={max_pages[0]}")

    async def work(store):
        sql.event.listen(store._engine, "checkout", limit_size)
        with pytest.raises(StorageError, match="storage-full"):
            await store.append("A", 0, 0, "x" * 100_000)
        with pytest.raises(StorageError, match="storage-full"):
            await store.check_health()
        max_pages[0] = 1000
        await store.check_health()
        with store._engine.connect() as connection:
            assert connection.exec_driver_sql("SELECT * FROM entries").all() == []
        await store.append("A", 0, 0, "x" * 100_000)
        return await store.read("A")

    assert len(run_with_stores(path, work)) == 1


def test_a_checkpoint_follows_a_reader_and_no_move_restarts_the_wal(path, monkeypatch):
    monkeypatch.setattr(sqlite_store, "CHECKPOINT_IDLE_SECONDS", 0.01)
    commits = []

    def read_wal_salt():
        return path.with_name(f"{path.name}-wal").read_bytes()[16:24]

    async def wait_until(predicate):
        async with asyncio.timeout(30):
            while not predicate():
                await asyncio.sleep(0.01)

    async def work(store):
        sql.event.listen(store._engine, "commit", commits.append)
        with closing(sqlite3.connect(path)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT count(*) FROM entries").fetchall()
            await store.append("A", 0, 0, "needle")
            await wait_until(lambda: len(commits) > 3)
            before = read_wal_salt()
            assert b"needle" not in path.read_bytes()
        await wait_until(lambda: read_wal_salt() != before)
        assert b"needle" in path.read_bytes()
        monkeypatch.setattr(sqlite_store, "CHECKPOINT_IDLE_SECONDS", 1000)
        before = read_wal_salt()
        await store.append("A", 1, 0, "move")
        assert read_wal_salt() == before

    run_with_stores(path, work)


def execute_sql(path, statement):
    with closing(sqlite3.connect(path)) as other, other:
        other.execute(statement)


def overwrite_pages(path):
    data = bytearray(path.read_bytes())
    data[4096:] = b"\xa5" * (len(data) - 4096)
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("corrupt", "message"),
    [
        (lambda path: path.write_text("my shopping list" * 99), "damaged or is not a database"),
        (overwrite_pages, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: execute_sql(path, "UPDATE alembic_version SET version_num='99'"), "newer"),
        (lambda path: execute_sql(path, "DROP TABLE alembic_version"), "another program"),
    ],
)
def test_an_unusable_file_is_reported_and_not_modified(path, corrupt, message):
    with open_sqlite(path):
        pass
    corrupt(path)
    before = path.read_bytes()
    with pytest.raises(UnusableDatabaseError, match=message) as exc_info, open_sqlite(path):
        pass
    assert str(path) in str(exc_info.value)
    assert path.read_bytes() == before


@pytest.mark.parametrize("relative_path", ["games.db", "a/games.db"])
def test_a_path_whose_parent_is_a_file_is_rejected(tmp_path, relative_path):
    (tmp_path / "file").touch()
    with (
        pytest.raises(UnusableDatabaseError, match="is not a folder"),
        open_sqlite(tmp_path / "file" / relative_path),
    ):
        pass


def test_a_null_in_one_row_does_not_make_the_file_unusable(path):
    with open_sqlite(path):
        pass
    alter_constraint = "UPDATE sqlite_master SET sql = replace(sql, 'body TEXT {}', 'body TEXT {}')"
    for statement in (
        alter_constraint.format("NOT NULL", "NULL"),
        "INSERT INTO entries VALUES ('A', 0, 0, 'x'), ('B', 0, 0, NULL)",
        alter_constraint.format("NULL", "NOT NULL"),
    ):
        with closing(sqlite3.connect(path)) as other:
            other.executescript(f"PRAGMA writable_schema=ON; {statement}")
    logs = run_with_stores(path, lambda store: asyncio.gather(*map(store.read, "AB")))
    assert logs == [["x"], [""]]


def test_a_path_on_a_windows_share_is_one_that_sqlite_accepts(path, engine):
    # With two leading slashes, the same file's path is also a UNC path.
    share = PureWindowsPath(f"/{path}")
    assert share.drive.startswith("\\\\")
    with closing(sqlite3.connect(f"{build_file_uri(share)}?mode=ro", uri=True)) as reader:
        assert reader.execute("SELECT count(*) FROM entries").fetchone() == (0,)
    assert (
        build_file_uri(PureWindowsPath(r"C:\João #1\a.db")) == "file:///C%3A/Jo%C3%A3o%20%231/a.db"
    )


@pytest.mark.parametrize(
    ("directory", "risk"),
    [
        (r"\\escola\prof\jogos", "network"),
        (r"C:\Users\ana\OneDrive - Escola\Documentos", "synced"),
        (r"G:\Meu Drive", "synced"),
        (r"\\?\C:\Users\ana\AppData\Local\lemontable", None),
        (r"C:\Users\ana\Dropbox notes", None),
    ],
)
def test_risky_directories_are_detected_on_windows(directory, risk):
    assert detect_directory_risk(PureWindowsPath(directory, "a.db")) == risk


def test_the_innermost_mount_and_a_sync_marker_determine_the_risk(tmp_path, monkeypatch):
    mounts = {"/": "ext4", f"{tmp_path}/far": "nfs4", f"{tmp_path}/far/near": "ext4"}
    disks = [SimpleNamespace(mountpoint=mount, fstype=fstype) for mount, fstype in mounts.items()]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: disks)
    (tmp_path / "mine/.stfolder").mkdir(parents=True)
    risks = [
        detect_directory_risk(tmp_path / name / "a.db")
        for name in ("far/x", "far/near", "farm", "mine/x")
    ]
    assert risks == ["network", None, None, "synced"]
