"""The SQLite store. It keeps the main database file complete, since users copy only that file.

A move is durable once it is in the write-ahead log (WAL). The WAL is checkpointed whenever play is
idle, so that no move waits for a checkpoint, and again at shutdown.
"""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

import sqlalchemy as sql

from lemontable.adapters.storage.schema import KEY_LENGTH, entries, notes
from lemontable.adapters.storage.sql_store import Row, SqlStore
from lemontable.application.ports import ConflictError, StorageError
from lemontable.core.error_codes import ErrorCode

CHECKPOINT_IDLE_SECONDS = 1.0

_NO_OP_WRITE = "PRAGMA user_version = 0"
# This is raw SQL because SQLAlchemy's parameter compilation costs more than the insert itself.
_INSERT = "INSERT INTO entries (code, number, at, body) VALUES (:code, :number, :at, :body)"

_log = logging.getLogger(__name__)


class SqliteStore(SqlStore):
    _connection: sql.Connection | None

    def __init__(self, engine: sql.Engine) -> None:
        super().__init__(engine)
        self._dirty = asyncio.Event()
        self._checkpoint_task = asyncio.create_task(self._checkpoint_when_idle())

    async def create(self, code: str, at: float, body: str) -> None:
        await self.append(code, 0, at, body)

    async def delete(self, code: str) -> None:
        def delete_rows(db: sql.Connection) -> None:
            for column in (entries.c.code, notes.c.key):
                has_prefix = column.between(code, code.ljust(KEY_LENGTH, "Z"))
                db.execute(column.table.delete().where(has_prefix))

        await self._run_write(delete_rows)
        # The WAL contains the deleted pages until it is truncated.
        await self._checkpoint("TRUNCATE")

    async def check_health(self) -> None:
        await self._run_transaction(
            self._reader, lambda db: db.scalar(sql.select(entries.c.number).limit(1))
        )
        await super().check_health()

    async def aclose(self) -> None:
        self._checkpoint_task.cancel()
        await self._wait_for_flush()
        # SQLite checkpoints on close only if no other program has the file open.
        await self._checkpoint("TRUNCATE")
        await super().aclose()

    def _write_rows(self, rows: Sequence[Row]) -> list[Exception | None]:
        try:
            self._connection = self._connection or self._engine.connect()
            with self._connection.begin():
                self._connection.exec_driver_sql(_INSERT, rows)
        except sql.exc.IntegrityError:
            # A conflict in one log must not fail the other rows in the batch.
            if len(rows) > 1:
                return [self._write_rows([row])[0] for row in rows]
            return [ConflictError()]
        except Exception as error:
            self._close_connection()
            code = self._translate_error(error).code
            return [StorageError(code) for _ in rows]
        return [None] * len(rows)

    def _translate_error(self, error: Exception) -> StorageError:
        cause = getattr(error, "orig", None) or error
        name = getattr(cause, "sqlite_errorname", "")
        # The error's message is not logged, because it may quote a row.
        _log.error("storage failed", extra={"cause": name or type(cause).__name__})
        if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            return StorageError(ErrorCode.STORAGE_LOCKED)
        return StorageError(
            ErrorCode.STORAGE_FULL if name == "SQLITE_FULL" else ErrorCode.STORAGE_FAILED
        )

    def _record_write(self, *, failed: bool) -> None:
        super()._record_write(failed=failed)
        self._dirty.set()

    async def _checkpoint_when_idle(self) -> None:
        while await self._dirty.wait():
            self._dirty.clear()
            await asyncio.sleep(CHECKPOINT_IDLE_SECONDS)
            if self._dirty.is_set():
                continue
            if await self._checkpoint("PASSIVE"):
                await self._restart_wal()
            else:
                self._dirty.set()

    async def _restart_wal(self) -> None:
        """The first write after a checkpoint costs an extra sync, so spare a move that delay."""
        with suppress(StorageError):
            await self._run_transaction(
                self._writer, lambda db: db.exec_driver_sql(_NO_OP_WRITE).close()
            )

    async def _checkpoint(self, mode: Literal["PASSIVE", "TRUNCATE"]) -> bool:
        """Return whether the whole WAL was checkpointed. Another program's reader can block it."""
        statement = f"PRAGMA wal_checkpoint({mode})"
        with suppress(StorageError):
            # Run on the writer thread, so that a checkpoint never overlaps a commit.
            busy, wal_page_count, checkpointed_count = await self._run_transaction(
                self._writer, lambda db: db.exec_driver_sql(statement).one()
            )
            return not busy and bool(wal_page_count == checkpointed_count)
        return False
