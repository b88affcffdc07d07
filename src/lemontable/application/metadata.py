"""Typed access to the store's metadata. Any value can be lost, so callers must not rely on it."""

from collections.abc import Mapping
from contextlib import suppress

import msgspec

from lemontable.application.migrations.projections import try_decode
from lemontable.application.ports import StorageError, Store


class _TeacherRecord(msgspec.Struct, frozen=True):
    teacher: str
    format: int = 1


async def read_metadata[T](store: Store, key: str, schema: type[T]) -> T | None:
    """Return None if the value is missing, corrupt or in another format."""
    return try_decode((await store.get_metadata(key)).get(key), schema)


async def write_metadata(store: Store, changes: Mapping[str, msgspec.Struct | None]) -> None:
    """A value of None deletes its key."""
    await store.put_metadata(
        {
            key: None if value is None else msgspec.json.encode(value).decode()
            for key, value in changes.items()
        }
    )


async def try_write_metadata(store: Store, changes: Mapping[str, msgspec.Struct | None]) -> None:
    """Ignore storage errors, so that a full disk does not prevent reads."""
    with suppress(StorageError):
        await write_metadata(store, changes)


async def save_teacher_hash(store: Store, code: str, token_hash: str) -> None:
    """Store a copy of `token_hash`, so that a class with a corrupt log can still be deleted."""
    await try_write_metadata(store, {make_teacher_key(code): _TeacherRecord(token_hash)})


async def read_teacher_hash(store: Store, code: str) -> str | None:
    record = await read_metadata(store, make_teacher_key(code), _TeacherRecord)
    return record.teacher if record else None


def make_teacher_key(code: str) -> str:
    return f"{code}-teacher"
