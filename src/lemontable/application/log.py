"""The append-only log of a table or a class."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from lemontable.application.dependencies import Dependencies
from lemontable.application.events import EntryStored
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.table.events import Entry

_log = logging.getLogger(__name__)


class Log[EventT]:
    """`idempotency_keys` identifies the commands already applied, so that none applies twice."""

    def __init__(
        self,
        deps: Dependencies,
        code: str,
        entries: Sequence[Entry[EventT]],
        encode: Callable[[Entry[EventT]], str],
    ) -> None:
        self._deps, self.code, self._encode = deps, code, encode
        self._entry_count = len(entries)
        self.idempotency_keys = {entry.idempotency_key for entry in entries} - {""}

    async def append(self, events: Sequence[EventT], idempotency_key: str) -> str:
        """Store `events` durably as one entry, and return its stored text."""
        deps, started_at = self._deps, self._deps.clock.now()
        body = self._encode(Entry(started_at, events, idempotency_key))
        await deps.store.append(self.code, self._entry_count, deps.clock.wall(), body)
        self._entry_count += 1
        if idempotency_key:
            self.idempotency_keys.add(idempotency_key)
        deps.events.publish(EntryStored(deps.clock.now() - started_at))
        return body


class CorruptLogError(RequestError):
    pass


@contextmanager
def detect_corruption(code: str) -> Iterator[None]:
    """Convert any exception raised while decoding or replaying a log to `CorruptLogError`."""
    try:
        yield
    except Exception as error:
        # Log only the exception's type, since its message may quote a name or the deal.
        _log.error("table damaged", extra={"table": code, "cause": type(error).__name__})
        raise CorruptLogError(ErrorCode.TABLE_DAMAGED) from None
