"""Several stores on one database, and failures between a store and its database."""

import asyncio
import subprocess
import sys

import psycopg
import pytest

from lemontable.adapters.storage.location import parse_location
from lemontable.adapters.storage.schema import UnusableDatabaseError
from lemontable.application.clock import SteadyClock
from lemontable.application.dependencies import Dependencies
from lemontable.application.ports import ConflictError, StorageError
from lemontable.application.rooms.registry import RoomRegistry
from lemontable.core.errors import LemontableError, SetupError
from lemontable.core.limits import Limits
from tests.adapters.storage.stores import run_with_stores
from tests.postgres import execute_sql
from tests.programs import find_free_port, wait_until
from tests.tcp_proxy import TcpProxy

CODE = "CDFGHJ"


def watch_lease_losses(store):
    queue = asyncio.Queue()
    store.leases.on_lost = lambda *loss: queue.put_nowait(loss)
    return lambda: asyncio.wait_for(queue.get(), 30)


@pytest.fixture(autouse=True)
def long_heartbeat_timeout(monkeypatch):
    """A slow machine would otherwise look like an outage."""
    monkeypatch.setattr("lemontable.adapters.storage.postgres_leases.HEARTBEAT_TIMEOUT_SECONDS", 60)


@pytest.fixture
def proxy(cluster, postgres_url):
    with TcpProxy(cluster.port) as tcp_proxy:
        tcp_proxy.url = postgres_url.replace(f":{cluster.port}/", f":{tcp_proxy.port}/")
        yield tcp_proxy


def test_a_former_owner_cannot_append_even_at_the_correct_index(postgres_url):
    async def work(old, new):
        await old.create(CODE, 0, "first")
        # Simulate a frozen server, which never learns that it lost its lease.
        old.leases._revoke = lambda *_: None
        await new.leases.acquire(CODE)
        for code, number in ((CODE, 1), (f"{CODE}CCC", 0)):
            with pytest.raises(ConflictError):
                await old.append(code, number, 0, "old")
        with pytest.raises(ConflictError):
            await old.delete(CODE)
        assert old.leases.is_held(CODE)
        await new.append(CODE, 1, 0, "new")
        return await new.read(CODE), await new.read(f"{CODE}CCC")

    assert run_with_stores(postgres_url, work) == (["first", "new"], [])


def test_no_write_commits_after_a_concurrent_lease_takeover(postgres_url):
    async def keep_writing(store, number):
        with pytest.raises(ConflictError):
            while True:
                await store.append(CODE, number, 0, "x")
                number += 1
        return number

    async def work(first, other):
        await first.create(CODE, 0, "x")
        entry_count = 1
        for _ in range(20):
            write_task = asyncio.create_task(keep_writing(first, entry_count))
            await other.leases.acquire(CODE)
            entry_count = len(await other.read(CODE))
            assert await write_task == entry_count
            first, other = other, first

    run_with_stores(postgres_url, work)


def test_an_owner_that_only_reads_is_notified_of_a_takeover_and_of_a_deletion(postgres_url):
    async def work(first, other):
        wait_for_first_loss, wait_for_other_loss = map(watch_lease_losses, (first, other))
        await first.create(CODE, 0, "x")
        await other.leases.acquire(CODE)
        assert await wait_for_first_loss() == (CODE, "table-moved")
        await first.leases.acquire(CODE)
        await first.delete(CODE)
        assert await wait_for_other_loss() == (CODE, "table-moved")
        await other.leases.acquire(CODE)
        assert not other.leases.is_held(CODE)

    run_with_stores(postgres_url, work)
    assert execute_sql(postgres_url, "SELECT code FROM owners UNION SELECT code FROM entries") == []


@pytest.mark.long
def test_a_takeover_during_an_outage_is_detected_after_reconnecting(postgres_url, proxy):
    async def work(store, other):
        wait_for_loss = watch_lease_losses(store)
        for code in (CODE, "KKKKKK", "MMMMMM"):
            await store.create(code, 0, "x")
        # By the time that it learns of this loss, it has verified its earlier leases.
        await other.leases.acquire("MMMMMM")
        assert await wait_for_loss() == ("MMMMMM", "table-moved")
        proxy.is_blocked = True
        with pytest.raises(StorageError, match="storage-away"):
            async with asyncio.timeout(30):
                while True:
                    await store.check_health()
                    await asyncio.sleep(0.05)
        execute_sql(postgres_url, "UPDATE owners SET claim = 1 WHERE code = %s", CODE)
        proxy.is_blocked = False
        assert await wait_for_loss() == (CODE, "table-moved")
        assert store.leases.is_held("KKKKKK")

    run_with_stores(proxy.url, work)


def test_a_write_whose_response_is_lost_is_never_reported_as_unsaved(proxy):
    async def work(store):
        await store.create(CODE, 0, "first")
        proxy.drop_response_to = b"second"
        with pytest.raises(ConflictError):
            await store.append(CODE, 1, 0, "second")
        proxy.is_blocked = True
        with pytest.raises(StorageError, match="storage-failed"):
            await store.append(CODE, 2, 0, "third")

    run_with_stores(f"{proxy.url}?sslmode=disable", work)
    proxy.is_blocked = False
    assert run_with_stores(proxy.url, lambda store: store.read(CODE)) == ["first", "second"]


@pytest.mark.long
def test_a_storage_error_is_transient_and_logs_its_cause_but_not_the_entry(postgres_url, caplog):
    async def work(store):
        await store.create(CODE, 0, "first")
        with psycopg.connect(postgres_url) as other:
            other.execute("LOCK TABLE entries")
            with pytest.raises(StorageError, match="storage-locked"):
                await store.append(CODE, 1, 0, "second")
        execute_sql(postgres_url, "ALTER TABLE entries ADD CHECK (length(body) < 9)")
        with pytest.raises(StorageError, match="storage-failed"):
            await store.append(CODE, 1, 0, "a sealed bid")
        await store.append(CODE, 1, 0, "second")

    run_with_stores(postgres_url, work)
    _, rejected = (record.cause for record in caplog.records)
    assert "check constraint" in rejected and "sealed" not in rejected


def test_expiry_spares_a_table_that_another_server_just_opened(postgres_url):
    async def work(sweeper, other):
        deps = Dependencies(sweeper, SteadyClock(), None, Limits(), sweeper.leases)
        registry = RoomRegistry(deps)
        await other.create(CODE, 0, "x")
        execute_sql(postgres_url, "UPDATE owners SET claimed_at = 0")
        await other.leases.acquire(CODE)
        await registry.delete_room(CODE, only_if_unused=True)
        await other.append(CODE, 1, 0, "still mine")
        execute_sql(postgres_url, "UPDATE owners SET claimed_at = 0")
        await registry.delete_room(CODE, only_if_unused=True)
        await registry.close()
        assert (await other.read(CODE), sweeper.leases.is_held(CODE)) == ([], False)

    run_with_stores(postgres_url, work)


def test_a_commit_is_synced_whatever_the_default(postgres_url):
    name = postgres_url.rpartition("/")[2]
    execute_sql(postgres_url, f"ALTER DATABASE {name} SET synchronous_commit = off")
    with parse_location(postgres_url).connect() as session:
        assert session.execute("SHOW synchronous_commit").fetchone() == ("on",)


@pytest.mark.long
def test_servers_that_start_together_migrate_once(postgres_url):
    script = (
        "import sys; from lemontable.adapters.storage.location import parse_location\n"
        "with parse_location(sys.argv[1]).open(): pass"
    )
    select_waiters = "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
    with psycopg.connect(postgres_url) as lock_holder:
        lock_holder.execute("SELECT pg_advisory_xact_lock(%s)", [int.from_bytes(b"lemontab")])
        processes = [subprocess.Popen([sys.executable, "-c", script, postgres_url]) for _ in "ab"]
        wait_until(lambda: len(execute_sql(postgres_url, select_waiters)) == 2)
    assert [process.wait(60) for process in processes] == [0, 0]
    assert len(execute_sql(postgres_url, "SELECT * FROM alembic_version")) == 1


def get_open_error(url):
    with pytest.raises(UnusableDatabaseError) as exc_info, parse_location(url).open():
        pass
    return str(exc_info.value)


def test_an_unusable_database_is_reported_without_its_password(cluster, postgres_url):
    with parse_location(postgres_url).open():
        execute_sql(postgres_url, "UPDATE alembic_version SET version_num = '99'")
    cases = {
        "newer": postgres_url,
        "does not exist": cluster.build_url("absent"),
        "password authentication failed": postgres_url.replace("@", "x@"),
        "refused": cluster.build_url("games", find_free_port()),
        "UTF8": cluster.create_database("TEMPLATE template0 ENCODING LATIN1"),
    }
    for cause, url in cases.items():
        message = get_open_error(url)
        assert cause in message and "\n" not in message and cluster.password not in message
    execute_sql(postgres_url, "DROP TABLE alembic_version")
    assert "another program" in get_open_error(postgres_url)


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://ana:se@cret@127.0.0.1/games",
        "postgresql://ana:se/cret@127.0.0.1/games",
        "postgresql://ana:se%cret@127.0.0.1/games",
        "postgresql://ana:secret/games",
        "postgresql:/ana:secret@127.0.0.1/games",
        "postgresql+psycopg://ana:secret@127.0.0.1/games",
        "host=127.0.0.1 password=secret",
    ],
)
def test_a_mistyped_url_is_rejected_and_not_quoted(url):
    with pytest.raises(SetupError, match="postgresql://") as exc_info:
        parse_location(url)
    assert "cret" not in str(exc_info.value)


def test_a_missing_extra_reports_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(LemontableError, match=r"pip install 'lemontable\[postgres\]'"):
        parse_location("postgresql:///games")
