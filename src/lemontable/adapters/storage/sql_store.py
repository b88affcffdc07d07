"""The base class of the SQL stores, which read and append without blocking the event loop.

A single thread writes. Rows that arrive while it waits for the disk form its next transaction, so a
busy server pays for one sync per batch and an idle one adds no delay.
"""

import asyncio
import secrets
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NotRequired, TypedDict

import sqlalchemy as sql

from lemontable.adapters.storage.rows import cast_to_bytes, decode_text
from lemontable.adapters.storage.schema import entries, notes
from lemontable.application.codes import CODE_LENGTH
from lemontable.application.ports import StorageError, Store

# This exceeds a game's first entry, so that a disk with one free page fails the health check.
PROBE_BYTES = 32 * 1024

_UPSERT_METADATA = sql.text(
    "INSERT INTO notes VALUES (:key, :body) ON CONFLICT (key) DO UPDATE SET body = excluded.body"
)
_DELETE_METADATA = sql.text("DELETE FROM notes WHERE key = :key")


class Row(TypedDict):
    code: str
    number: int
    at: float
    body: str
    lease_id: NotRequired[int | None]


class SqlStore(Store):
    # Only the writer thread uses this driver-specific connection.
    _connection: Any = None

    def __init__(self, engine: sql.Engine, reader_count: int = 1) -> None:
        self._engine = engine
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._reader = ThreadPoolExecutor(reader_count, "store-reader")
        self._pending_rows: list[tuple[Row, asyncio.Future[None]]] = []
        self._flush_task: asyncio.Task[None] | None = None
        self._failing = False
        self._probe_task: asyncio.Task[None] | None = None

    def append(self, code: str, number: int, at: float, body: str) -> asyncio.Future[None]:
        future: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._pending_rows.append((self._build_row(code, number, at, body), future))
        self._flush_task = self._flush_task or asyncio.create_task(self._flush())
        return future

    async def read(self, code: str, limit: int | None = None) -> list[str]:
        def select_rows(db: sql.Connection) -> list[str]:
            number, body = entries.c.number, cast_to_bytes(db, entries.c.body)
            # Compare in SQL, because a corrupt `number` may be text that the driver cannot decode.
            is_contiguous = number == sql.func.row_number().over(order_by=number) - 1
            query = sql.select(is_contiguous, body).where(entries.c.code == code).order_by(number)
            return [
                decode_text(data) if is_valid else ""
                for is_valid, data in db.execute(query.limit(limit))
            ]

        return await self._run_transaction(self._reader, select_rows)

    async def list_codes(self) -> list[str]:
        def select_codes(db: sql.Connection) -> list[str]:
            root_codes = cast_to_bytes(db, sql.func.substr(entries.c.code, 1, CODE_LENGTH))
            candidates = map(decode_text, db.scalars(sql.select(root_codes).distinct()))
            return [code for code in candidates if code.isalnum() and len(code) == CODE_LENGTH]

        return await self._run_transaction(self._reader, select_codes)

    async def get_metadata(self, key: str | None = None) -> dict[str, str]:
        def select_rows(db: sql.Connection) -> dict[str, str]:
            query = sql.select(*(cast_to_bytes(db, column) for column in notes.columns))
            rows = db.execute(query if key is None else query.where(notes.c.key == key))
            return {decode_text(name): decode_text(body) for name, body in rows}

        return await self._run_transaction(self._reader, select_rows)

    async def put_metadata(self, changed: Mapping[str, str | None], /) -> None:
        def write_metadata(db: sql.Connection) -> None:
            for key, body in changed.items():
                db.execute(
                    _DELETE_METADATA if body is None else _UPSERT_METADATA,
                    {"key": key, "body": body},
                )

        await self._run_write(write_metadata)

    async def check_health(self) -> None:
        """After a write has failed, probe with another, because no player may attempt one."""
        if self._failing:
            if self._probe_task is None or self._probe_task.done():
                self._probe_task = asyncio.create_task(self._probe_write())
            await asyncio.shield(self._probe_task)

    async def aclose(self) -> None:
        await self._wait_for_flush()
        self._reader.shutdown()
        self._writer.submit(self._close_connection)
        self._writer.shutdown()

    async def _wait_for_flush(self) -> None:
        if self._flush_task is not None:
            await self._flush_task

    async def _probe_write(self) -> None:
        # This cannot collide with a room's code, or with the probe of another, frozen server.
        code = f"-{secrets.token_hex(4)}"

        def write(db: sql.Connection) -> None:
            # Force a single transaction, even on an autocommit connection.
            db.exec_driver_sql("BEGIN")
            db.execute(entries.insert().values(code=code, number=0, at=0, body=" " * PROBE_BYTES))
            db.execute(entries.delete().where(entries.c.code == code))
            db.exec_driver_sql("COMMIT")

        await self._run_write(write)
        self._failing = False

    async def _run_write(self, work: Callable[[sql.Connection], None]) -> None:
        try:
            await self._run_transaction(self._writer, work)
        except StorageError:
            self._record_write(failed=True)
            raise
        self._record_write(failed=False)

    def _record_write(self, *, failed: bool) -> None:
        # Only a probe clears the flag, because a no-op write succeeds even on a full disk.
        self._failing |= failed

    def _build_row(self, code: str, number: int, at: float, body: str) -> Row:
        return Row(code=code, number=number, at=at, body=body)

    @abstractmethod
    def _translate_error(self, error: Exception) -> StorageError:
        """Log `error`, and return the error to report to the client."""

    async def _run_transaction[Result](
        self, executor: ThreadPoolExecutor, work: Callable[[sql.Connection], Result]
    ) -> Result:
        def run_in_transaction() -> Result:
            try:
                with self._engine.begin() as connection:
                    return work(connection)
            except sql.exc.SQLAlchemyError as error:
                raise self._translate_error(error) from None

        return await asyncio.get_running_loop().run_in_executor(executor, run_in_transaction)

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._pending_rows:
            batch, self._pending_rows = self._pending_rows, []
            rows = [row for row, _ in batch]
            errors = await loop.run_in_executor(self._writer, self._write_rows, rows)
            self._record_write(failed=any(isinstance(error, StorageError) for error in errors))
            for (_, future), error in zip(batch, errors, strict=True):
                if future.cancelled():
                    continue
                if error is None:
                    future.set_result(None)
                else:
                    future.set_exception(error)
        self._flush_task = None

    @abstractmethod
    def _write_rows(self, rows: Sequence[Row]) -> list[Exception | None]:
        """Insert `rows` on the writer thread, and return each row's error or None."""

    def _close_connection(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None
