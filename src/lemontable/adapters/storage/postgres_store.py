"""The PostgreSQL store, which any number of servers can share.

The latest lease wins immediately, so a dead or frozen owner delays nothing. A write locks its
`owners` row in share mode and requires its own lease id there. Once a new lease is committed, every
earlier write has therefore either committed, and will be read, or can never commit.
"""

import asyncio
import selectors
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
import psycopg
import sqlalchemy as sql

from lemontable.adapters.storage.postgres import PostgresConnection, log_failure
from lemontable.adapters.storage.postgres_leases import (
    PostgresLeaseManager,
    create_lease_parameters,
)
from lemontable.adapters.storage.schema import KEY_LENGTH
from lemontable.adapters.storage.sql_store import Row, SqlStore
from lemontable.application.codes import CODE_LENGTH, get_root_code
from lemontable.application.ports import ConflictError, StorageError
from lemontable.core.error_codes import ErrorCode

READER_THREAD_COUNT = 4

_APPEND = f"""
    INSERT INTO entries (code, number, at, body)
    SELECT code, number, at, body
    FROM json_to_recordset(%s::json)
        AS new (code text, number integer, at float8, body text, lease_id bigint)
    WHERE EXISTS (
        SELECT FROM owners
        WHERE owners.code = left(new.code, {CODE_LENGTH}) AND owners.claim = new.lease_id FOR SHARE
    )
    ON CONFLICT DO NOTHING RETURNING code, number
"""
_CREATE = """
    WITH owner AS (
        INSERT INTO owners (code, claim, claimed_at) VALUES (%(code)s, %(lease_id)s, %(now)s)
        ON CONFLICT DO NOTHING RETURNING code
    )
    INSERT INTO entries (code, number, at, body) SELECT code, 0, %(at)s, %(body)s FROM owner
    RETURNING code
"""
_HAS_DELETED_PREFIX = f"BETWEEN deleted.code AND rpad(deleted.code, {KEY_LENGTH}, 'Z')"
_DELETE = f"""
    WITH deleted AS (
        DELETE FROM owners WHERE code = %(code)s AND claim = %(lease_id)s RETURNING code
    ),
    logs AS (DELETE FROM entries USING deleted WHERE entries.code {_HAS_DELETED_PREFIX}),
    note AS (DELETE FROM notes USING deleted WHERE key {_HAS_DELETED_PREFIX})
    SELECT code FROM deleted
"""
_ERROR_CODES_BY_SQLSTATE = {"53100": ErrorCode.STORAGE_FULL, "55P03": ErrorCode.STORAGE_LOCKED}
# Windows has no poll(), and elsewhere select() fails above about a thousand open sockets.
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class PostgresStore(SqlStore):
    _connection: PostgresConnection | None

    def __init__(self, engine: sql.Engine, connect: Callable[[], PostgresConnection]) -> None:
        super().__init__(engine, READER_THREAD_COUNT)
        self._connect = connect
        self.leases = PostgresLeaseManager(connect, self._query)

    async def create(self, code: str, at: float, body: str) -> None:
        values: dict[str, Any] = create_lease_parameters(code) | {"at": at, "body": body}
        await self._execute_write(_CREATE, values)
        self.leases.add(code, values["lease_id"])

    async def list_codes(self) -> list[str]:
        return [code for (code,) in await self._query("SELECT code FROM owners", {})]

    async def delete(self, code: str) -> None:
        # Without the lease, an entry committed during the deletion would survive it.
        await self._execute_write(_DELETE, {"code": code, "lease_id": self.leases.get_id(code)})

    async def check_health(self) -> None:
        await self.leases.require_heartbeat()
        await super().check_health()

    async def aclose(self) -> None:
        await super().aclose()
        self.leases.close()

    def _build_row(self, code: str, number: int, at: float, body: str) -> Row:
        lease_id = self.leases.get_id(get_root_code(code))
        return Row(code=code, number=number, at=at, body=body, lease_id=lease_id)

    def _translate_error(self, error: Exception) -> StorageError:
        log_failure(error)
        # Never report a failed save: the client may be reading to learn if its move was saved.
        return StorageError(ErrorCode.STORAGE_AWAY)

    async def _query(self, statement: str, values: dict[str, Any]) -> Sequence[Any]:
        return await self._run_transaction(
            self._reader, lambda db: db.exec_driver_sql(statement, values).all()
        )

    async def _execute_write(self, statement: str, values: dict[str, Any]) -> None:
        """Raise `ConflictError` if `statement` returns no row."""
        loop = asyncio.get_running_loop()
        try:
            if not await loop.run_in_executor(self._writer, self._execute, statement, values):
                raise ConflictError
        except StorageError:
            self._record_write(failed=True)
            raise

    def _write_rows(self, rows: Sequence[Row]) -> list[Exception | None]:
        keys = [(row["code"], row["number"]) for row in rows]
        if len(set(keys)) < len(keys):
            # RETURNING cannot distinguish two rows with the same key, so write them separately.
            return [self._write_rows([row])[0] for row in rows]
        try:
            stored_keys = set(self._execute(_APPEND, [msgspec.json.encode(rows).decode()]))
        except StorageError as error:
            return [StorageError(error.code) for _ in rows]
        except ConflictError:
            stored_keys = set()
        return [None if key in stored_keys else ConflictError() for key in keys]

    def _execute(self, statement: str, values: Any) -> list[tuple[Any, ...]]:
        """Raise a storage error on a certain failure, and a conflict on an unknown outcome."""
        sent = False
        try:
            if self._connection is None or _is_closed_by_server(self._connection):
                self._close_connection()
                self._connection = self._connect()
            sent = True
            return self._connection.execute(statement, values, prepare=True).fetchall()
        except psycopg.Error as error:
            log_failure(error)
            self._close_connection()
            # An ERROR guarantees a rollback, whereas a FATAL may arrive after the commit.
            if sent and error.diag.severity_nonlocalized != "ERROR":
                raise ConflictError from None
            raise StorageError(
                _ERROR_CODES_BY_SQLSTATE.get(error.sqlstate or "", ErrorCode.STORAGE_FAILED)
            ) from None


def _is_closed_by_server(connection: PostgresConnection) -> bool:
    """An idle connection becomes readable only when the server has closed it."""
    with _Selector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        return bool(selector.select(0))
