"""Behavior common to SQLite and PostgreSQL."""

import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from lemontable.adapters.storage.schema import metadata
from lemontable.application.ports import ConflictError
from tests.adapters.storage.stores import run_with_stores


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / "tables.db"
    # In Estonian, Z comes before T.
    estonian = "TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE et"
    return request.getfixturevalue("cluster").create_database(estonian)


def test_the_migrations_build_the_schema_that_the_code_expects(database):
    async def work(store):
        with store._engine.connect() as connection:
            return compare_metadata(MigrationContext.configure(connection), metadata)

    assert run_with_stores(database, work) == []


def test_entries_are_read_intact_and_in_order_after_a_restart(database):
    bodies = ['{"name":"Zoë \\u0000 🍋 100%s \\\\ \'"}', "x" * 500_000, *map(str, range(20))]

    async def write(store):
        await store.create("AAAAAA", 0, bodies[0])
        await asyncio.gather(*(store.append("AAAAAA", n, n, bodies[n]) for n in range(1, 22)))

    run_with_stores(database, write)
    assert run_with_stores(database, lambda store: store.read("AAAAAA")) == bodies
    assert run_with_stores(database, lambda store: store.read("AAAAAA", limit=1)) == bodies[:1]


def test_a_conflict_fails_only_its_own_entry(database):
    async def work(store):
        for code in ("AAAAAA", "BBBBBB"):
            await store.create(code, 0, "first")
        with pytest.raises(ConflictError):
            await store.create("AAAAAA", 0, "again")
        batch = [("AAAAAA", 0, 0, "fork"), ("BBBBBB", 1, 0, "other"), ("BBBBBB", 1, 0, "twin")]
        outcomes = await asyncio.gather(*(store.append(*e) for e in batch), return_exceptions=True)
        assert list(map(type, outcomes)) == [ConflictError, type(None), ConflictError]
        return await store.read("AAAAAA"), await store.read("BBBBBB")

    assert run_with_stores(database, work) == (["first"], ["first", "other"])


def test_logs_with_one_code_are_listed_and_deleted_together_with_their_metadata(database):
    codes = ["AAAAAA", "AAAAAAXT3", "BBBBBB", "BBBBBBXT3"]

    async def work(store):
        for code in codes:
            await (store.append(code, 0, 0, "x") if code[6:] else store.create(code, 0, "x"))
        await store.put_metadata({"AAAAAA": "a", "BBBBBB": "old", "other": "c"})
        await store.put_metadata({"BBBBBB": "b", "other": None})
        await store.put_metadata({"AAAAAA-teacher": "t", "AAAAAAXT3-marks": "m"})
        assert sorted(await store.list_codes()) == ["AAAAAA", "BBBBBB"]
        assert await store.get_metadata("AAAAAA") == {"AAAAAA": "a"}
        await store.delete("AAAAAA")
        return [await store.read(code) for code in codes], await store.get_metadata()

    assert run_with_stores(database, work) == ([[], [], ["x"], ["x"]], {"BBBBBB": "b"})
