"""Takes leases in PostgreSQL, and detects promptly when another server takes one over.

The database checks the lease on every write, and that alone prevents a log from forking. The
monitoring serves clients that only read, who would otherwise keep watching a stale table.
"""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import psycopg

from lemontable.adapters.storage.postgres import PostgresConnection, log_failure
from lemontable.application.ports import StorageError
from lemontable.core.error_codes import ErrorCode

CHANNEL = "lemontable_claims"
HEARTBEAT_SECONDS = 0.5
# After this long without a heartbeat, a server assumes that it has lost its leases.
HEARTBEAT_TIMEOUT_SECONDS = 3.0
# A room may still be in use for this long after its lease was taken.
STALE_AFTER_SECONDS = 24 * 60 * 60

_ACQUIRE = f"""
    UPDATE owners SET claim = %(lease_id)s, claimed_at = %(now)s
    WHERE code = %(code)s
        AND (NOT %(only_if_stale)s OR claimed_at < %(now)s - {STALE_AFTER_SECONDS})
    RETURNING pg_notify('{CHANNEL}', code)
"""
_SELECT_LEASES = "SELECT code, claim FROM owners WHERE code = ANY(%s)"

type Query = Callable[[str, dict[str, Any]], Awaitable[Sequence[Any]]]


class PostgresLeaseManager:
    def __init__(self, connect: Callable[[], PostgresConnection], query: Query) -> None:
        self.on_lost: Callable[[str, ErrorCode], None] = lambda code, reason: None
        self._connect, self._query = connect, query
        self._lease_ids: dict[str, int] = {}
        self._unverified_codes: set[str] = set()
        self._thread = ThreadPoolExecutor(1, "store-listener")
        self._connection: PostgresConnection | None = None
        self._last_heartbeat_at = time.monotonic()
        self._listening = False
        self._first_attempt_done = asyncio.Event()
        self._tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._expire())]

    async def acquire(self, code: str, *, only_if_stale: bool = False) -> bool:
        await self.require_heartbeat()
        values: dict[str, Any] = create_lease_parameters(code) | {"only_if_stale": only_if_stale}
        if acquired := bool(await self._query(_ACQUIRE, values)):
            self.add(code, values["lease_id"])
        return acquired

    def is_held(self, code: str) -> bool:
        return code in self._lease_ids

    def release(self, code: str) -> None:
        self._lease_ids.pop(code, None)

    def get_id(self, code: str) -> int | None:
        return self._lease_ids.get(code)

    def add(self, code: str, lease_id: int) -> None:
        """Monitor a lease that has been committed."""
        self._lease_ids[code] = lease_id
        # Another server's lease may have been announced since this one was committed.
        self._unverified_codes.add(code)

    async def require_heartbeat(self) -> None:
        """Detect an outage without a query, which could wait behind queued reads."""
        await self._first_attempt_done.wait()
        if not self._listening or self._is_heartbeat_overdue():
            raise StorageError(ErrorCode.STORAGE_AWAY)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._thread.submit(self._close_connection)
        self._thread.shutdown()

    async def _listen(self) -> None:
        run = asyncio.get_running_loop().run_in_executor
        while True:
            try:
                connection = await run(self._thread, self._subscribe)
                # Notifications sent while disconnected are lost, so verify every lease.
                self._unverified_codes = set(self._lease_ids)
                while True:
                    await self._verify_leases(connection)
                    notified_codes = await run(self._thread, _poll_notifications, connection)
                    self._unverified_codes |= notified_codes
            except psycopg.Error as error:
                if self._listening or not self._first_attempt_done.is_set():
                    log_failure(error)
                self._listening = False
                self._first_attempt_done.set()
                await asyncio.sleep(HEARTBEAT_SECONDS)

    async def _verify_leases(self, connection: PostgresConnection) -> None:
        """This is also the heartbeat, so it queries even when no lease is unverified."""
        codes = list(filter(self.is_held, self._unverified_codes))
        expected_ids = {code: self._lease_ids[code] for code in codes}
        self._unverified_codes, queried_at = set(), time.monotonic()
        current_ids: dict[str, int] = await asyncio.get_running_loop().run_in_executor(
            self._thread, lambda: dict(connection.execute(_SELECT_LEASES, [codes]).fetchall())
        )
        self._last_heartbeat_at, self._listening = queried_at, True
        self._first_attempt_done.set()
        for code, lease_id in expected_ids.items():
            if current_ids.get(code) != lease_id and self.get_id(code) == lease_id:
                self._revoke(code, ErrorCode.ROOM_CLOSED)

    async def _expire(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS / 2)
            if self._is_heartbeat_overdue():
                self._first_attempt_done.set()
                for code in list(self._lease_ids):
                    self._revoke(code, ErrorCode.STORAGE_AWAY)

    def _is_heartbeat_overdue(self) -> bool:
        return time.monotonic() >= self._last_heartbeat_at + HEARTBEAT_TIMEOUT_SECONDS

    def _revoke(self, code: str, reason: ErrorCode) -> None:
        self.release(code)
        self.on_lost(code, reason)

    def _subscribe(self) -> PostgresConnection:
        self._close_connection()
        self._connection = self._connect()
        self._connection.execute(f"LISTEN {CHANNEL}")
        return self._connection

    def _close_connection(self) -> None:
        if self._connection is not None:
            self._connection.close()


def create_lease_parameters(code: str) -> dict[str, Any]:
    return {"now": time.time(), "code": code, "lease_id": secrets.randbits(63)}


def _poll_notifications(connection: PostgresConnection) -> set[str]:
    notifications = connection.notifies(timeout=HEARTBEAT_SECONDS, stop_after=1)
    return {notification.payload for notification in notifications}
