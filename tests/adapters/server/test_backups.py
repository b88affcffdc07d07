import shutil
import sqlite3
import stat
import subprocess
import sys
import threading
from contextlib import closing
from itertools import product
from types import SimpleNamespace

import pytest

from lemontable.adapters.server.http.routes import SERVER_ROUTES
from lemontable.adapters.storage import backups
from lemontable.adapters.storage.backups import create_backup
from lemontable.adapters.storage.location import parse_location
from lemontable.adapters.storage.schema import UnusableDatabaseError
from lemontable.adapters.storage.sqlite import open_sqlite
from lemontable.core.errors import LemontableError
from tests.adapters.storage.stores import run_with_stores
from tests.lesson_driver import LessonDriver
from tests.postgres import execute_sql
from tests.programs import wait_until
from tests.server_harness import Server, create_operator_server

PLAN = "price 5 cups 5"


def run_backup_command(*arguments):
    command = [sys.executable, "-m", "lemontable", "backup", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    sqlite = request.param == "sqlite"
    return tmp_path / "tables.db" if sqlite else request.getfixturevalue("postgres_url")


@pytest.fixture
def source(tmp_path):
    run_with_stores(
        path := tmp_path / "tables.db", lambda store: store.create("CDFGHJ", 0, "first")
    )
    return path


@pytest.mark.long
def test_a_backup_of_a_running_server_is_one_private_file_that_can_be_served(database, tmp_path):
    (directory := tmp_path / "pen drive").mkdir()
    with Server(tmp_path, db=database) as server:
        lesson = LessonDriver(server, "lemon", names=["Zoë"])
        code, [token] = server.create_table("lemonade-stand", 1)
        with server.connect(code, token) as ana:
            ana.move(PLAN)
            result = run_backup_command(directory / "copy.db", "--db", database)
            assert (result.returncode, result.stderr) == (0, "")
            assert ana.move(PLAN)["type"] == "ack"
    assert "Tables and classes: 2." in result.stdout
    [copy] = directory.iterdir()
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    assert f"{lesson.code}-teacher" in run_with_stores(copy, lambda store: store.get_metadata())
    with Server(tmp_path, db=copy) as lesson.server, lesson.server.connect(code, token) as ana:
        assert ana.state["view"]["day"] == 2
        assert [pupil["name"] for pupil in lesson.wait_for_board()["pupils"]] == ["Zoë"]


def test_a_backup_is_a_consistent_snapshot_during_writes(database, tmp_path):
    stop_event, entry_indexes = threading.Event(), []

    async def write(store):
        await store.create("CCCCCC", 0, "0")
        while not stop_event.is_set():
            entry_indexes.append(number := len(entry_indexes) + 1)
            await store.append("CCCCCC", number, 0, str(number))
            await store.put_metadata({"last": str(number)})

    writer = threading.Thread(target=run_with_stores, args=[database, write], daemon=True)
    writer.start()
    try:
        for min_count in (20, 40, 60):
            wait_until(lambda min_count=min_count: len(entry_indexes) > min_count)
            create_backup(parse_location(str(database)), copy := tmp_path / f"{min_count}.db")
            with closing(sqlite3.connect(copy)) as db:
                [(entry_count, max_index)] = db.execute("SELECT count(*), max(number) FROM entries")
                [(last,)] = db.execute("SELECT body FROM notes")
            assert entry_count == max_index + 1 > min_count and max_index - int(last) in (0, 1)
    finally:
        stop_event.set()
        writer.join(30)


@pytest.mark.long
def test_a_file_is_replaced_only_with_force(source, tmp_path):
    (copy := tmp_path / "essay.txt").write_text("mine")
    result = run_backup_command(copy, "--db", source)
    assert result.stderr == f"Error: {copy} already exists. Choose another name, or add --force.\n"
    assert (result.returncode, copy.read_text()) == (1, "mine")
    assert run_backup_command(copy, "--db", source, "--force").returncode == 0
    assert run_with_stores(copy, lambda store: store.read("CDFGHJ")) == ["first"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("tables.db", "the database itself"),
        ("link", "the database itself"),
        ("tables.db-wal", "the database itself"),
        ("served.db", "in use"),
        ("nowhere/copy.db", "no folder"),
        (".", "not a file"),
    ],
)
def test_force_never_overwrites_a_database_in_use(source, tmp_path, name, cause):
    (tmp_path / "link").symlink_to(source)
    with open_sqlite(tmp_path / "served.db"), pytest.raises(LemontableError, match=cause):
        create_backup(source, tmp_path / name, replace=True)
    assert run_with_stores(source, lambda store: store.read("CDFGHJ")) == ["first"]


def test_a_failed_backup_keeps_the_previous_one_and_leaves_no_temporary_file(
    source, tmp_path, monkeypatch
):
    create_backup(source, copy := tmp_path / "copy.db")
    (junk := tmp_path / "junk.db").write_text("my shopping list" * 99)
    before = copy.read_bytes(), set(tmp_path.iterdir())
    for bad, cause in ((junk, "damaged"), (tmp_path / "absent.db", "no database at")):
        with pytest.raises(UnusableDatabaseError, match=cause):
            create_backup(bad, copy, replace=True)

    def connect_with_full_disk(path):
        (db := sqlite3.connect(path)).execute("PRAGMA max_page_count=2")
        return db

    monkeypatch.setattr(
        backups, "sqlite3", SimpleNamespace(connect=connect_with_full_disk, Error=sqlite3.Error)
    )
    with pytest.raises(LemontableError, match=r"Cannot write .*copy\.db: .*disk is full"):
        create_backup(source, copy, replace=True)
    assert (copy.read_bytes(), set(tmp_path.iterdir())) == before


def test_an_empty_postgres_database_is_rejected_and_stays_empty(postgres_url, tmp_path):
    with pytest.raises(UnusableDatabaseError, match="nothing to back up"):
        create_backup(parse_location(postgres_url), tmp_path / "copy.db")
    assert execute_sql(postgres_url, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []


def test_a_backup_restored_beside_a_stale_wal_is_rejected(source, tmp_path):
    create_backup(source, copy := tmp_path / "copy.db")

    async def append_entry(store):
        await store.append("CDFGHJ", 1, 0, "later")
        shutil.copy(f"{source}-wal", f"{copy}-wal")

    run_with_stores(source, append_entry)
    with pytest.raises(UnusableDatabaseError, match=r"copy\.db-wal beside it"), open_sqlite(copy):
        pass
    (tmp_path / "copy.db-wal").unlink()
    assert run_with_stores(copy, lambda store: store.read("CDFGHJ")) == ["first"]


@pytest.mark.long
def test_only_the_operator_can_use_an_operator_route_such_as_the_backup(tmp_path):
    routes = [route for route in SERVER_ROUTES if route.role == "operator"]
    assert {"/api/backup", "/api/lan", "/api/stop"} <= {route.path for route in routes}
    with create_operator_server(tmp_path) as server:
        secret = server.get_operator_url().partition("#operator=")[2]
        lesson, bearer = LessonDriver(server, "lemon"), {"authorization": f"Bearer {secret}"}
        table_code, [seat_token] = server.create_table("lemon", start=False)
        tokens = ("unknown", seat_token, lesson.join(name="Ana"), lesson.token)
        other_callers = (
            {},
            *({"authorization": f"Bearer {token}"} for token in tokens),
            bearer | {"x-forwarded-for": "127.0.0.1"},
            bearer | {"via": "1.1 proxy"},
            bearer | {"host": "tunnel.example"},
            bearer | {"origin": "http://other.example"},
        )
        for route, headers in product(routes, other_callers):
            reply = server.http.request(route.method, route.path, headers=headers)
            assert reply.status_code == 403, (route.path, headers)
        reply = server.http.post("api/backup", headers=bearer)
        assert reply.headers["cache-control"] == "no-store"
        (copy := tmp_path / "copy.db").write_bytes(reply.content)
        codes = run_with_stores(copy, lambda store: store.list_codes())
        assert set(codes) == {lesson.code, table_code}
        server.process.terminate()
        assert secret not in server.process.stdout.read() + server.log.read_text()
