"""Creates or imports a table or a class, and assigns its code."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial

from lemontable.application.codes import derive_codes, generate_code
from lemontable.application.dependencies import Dependencies
from lemontable.application.metadata import save_teacher_hash
from lemontable.application.migrations.logs import encode_class_entry, encode_table_entry
from lemontable.application.ports import ConflictError, StorageError
from lemontable.application.rooms.registry import RoomRegistry
from lemontable.classroom.events import ClassEvent
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.table.events import Entry, TableEvent

# A class's table logs, keyed by code, and its metadata.
type ClassContents = tuple[Mapping[str, list[str]], Mapping[str, str]]

_log = logging.getLogger(__name__)


class RoomFactory:
    def __init__(self, deps: Dependencies, registry: RoomRegistry) -> None:
        self._store, self._clock, self._registry = deps.store, deps.clock, registry
        self._max_rooms, self._pending_count = deps.limits.tables, 0

    async def create_table(self, events: list[TableEvent]) -> str:
        """Create a log whose first entry holds `events`, and return its code."""
        body = encode_table_entry(Entry(self._clock.now(), events))
        with self._reserve_capacity():
            code = await self._create_with_new_code(body)
            await self._registry.load_room(code, [body])
            _log.info("table opened", extra={"table": code})
            return code

    async def create_class(self, events: list[ClassEvent], teacher_hash: str) -> str:
        body = encode_class_entry(Entry(self._clock.now(), events))
        with self._reserve_capacity():
            code = await self._create_with_new_code(body)
            await save_teacher_hash(self._store, code, teacher_hash)
            await self._registry.load_room(code, [body])
            _log.info("class opened", extra={"table": code})
            return code

    async def import_table(self, log: list[str]) -> str:
        """Store `log` and return its code. Importing the same log again returns the same code."""
        codes = derive_codes(log)
        with self._reserve_capacity():
            while not await self._try_create(code := next(codes), log[0]):
                if await self._store.read(code, limit=len(log)) == log:
                    return code
            # If this fails, the code is never returned and the partial log expires.
            await self._append_entries(code, log, start=1)
            await self._registry.load_room(code, log)
            _log.info("table taken in", extra={"table": code})
            return code

    async def import_class(
        self, log: list[str], teacher_hash: str, get_contents: Callable[[str], ClassContents]
    ) -> str:
        """Store a class under a new code, or roll back. `get_contents` receives that code."""
        with self._reserve_capacity():
            code = await self._create_with_new_code(log[0])
            tables, metadata = get_contents(code)
            try:
                for table, bodies in tables.items():
                    await self._append_entries(table, bodies, start=0)
                await self._append_entries(code, log, start=1)
                await self._store.put_metadata(metadata)
                await save_teacher_hash(self._store, code, teacher_hash)
                await self._registry.load_room(code, log)
            except Exception:
                with suppress(StorageError, ConflictError):
                    await self._registry.delete_room(code)
                raise
            _log.info("class taken in", extra={"table": code})
            return code

    @contextmanager
    def _reserve_capacity(self) -> Iterator[None]:
        if len(self._registry) + self._pending_count >= self._max_rooms:
            raise RequestError(ErrorCode.TOO_MANY_TABLES, most=self._max_rooms)
        self._pending_count += 1
        try:
            yield
        finally:
            self._pending_count -= 1

    async def _create_with_new_code(self, first_body: str) -> str:
        while not await self._try_create(code := generate_code(), first_body):
            pass
        return code

    async def _try_create(self, code: str, first_body: str) -> bool:
        """Return False if `code` is already in use."""
        try:
            await self._store.create(code, self._clock.wall(), first_body)
        except ConflictError:
            return False
        return True

    async def _append_entries(self, code: str, log: list[str], start: int) -> None:
        append = partial(self._store.append, code, at=self._clock.wall())
        await asyncio.gather(*(append(n, body=log[n]) for n in range(start, len(log))))
