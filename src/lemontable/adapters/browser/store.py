"""The store for the browser editions: keys and values that the page keeps in IndexedDB.

In format 1, `entry/CODE/00000012` is a log's entry at index 12, and `note/KEY` is a metadata value.
The format is the version of the IndexedDB database.
"""

import asyncio
from collections.abc import Callable, Mapping

from lemontable.adapters.browser.messages import (
    HostRequest,
    RequestResult,
    StorageRead,
    StorageWrite,
)
from lemontable.adapters.browser.page_channel import PageChannel
from lemontable.application.codes import CODE_LENGTH
from lemontable.application.ports import ConflictError, StorageError
from lemontable.core.error_codes import ErrorCode


class IndexedDbStore:
    """Only one tab hosts at a time. If two ever do, each entry can still be added only once."""

    def __init__(self, page: PageChannel) -> None:
        self._page = page
        self._batches: dict[str, tuple[dict[str, str], asyncio.Task[None]]] = {}

    async def create(self, code: str, at: float, body: str) -> None:
        await self.append(code, 0, at, body)

    async def append(self, code: str, number: int, at: float, body: str) -> None:
        """Entries appended to one log in the same event loop iteration share a write."""
        if code not in self._batches:
            self._batches[code] = {}, asyncio.create_task(self._flush_batch(code))
        added, flush_task = self._batches[code]
        if (key := f"entry/{code}/{number:08}") in added:
            raise ConflictError
        added[key] = body
        await asyncio.shield(flush_task)

    async def read(self, code: str, limit: int | None = None) -> list[str]:
        return list((await self._read_prefix(f"entry/{code}/", limit)).values())

    async def list_codes(self) -> list[str]:
        log_codes = {key.split("/")[1] for key in await self._read_prefix("entry/", keys_only=True)}
        return sorted(code for code in log_codes if len(code) == CODE_LENGTH)

    async def delete(self, code: str) -> None:
        await self._write({}, {}, (f"entry/{code}", f"note/{code}"))

    async def get_metadata(self, key: str | None = None) -> dict[str, str]:
        found = await self._read_prefix(f"note/{key or ''}")
        values = {name.removeprefix("note/"): value for name, value in found.items()}
        return {name: value for name, value in values.items() if key in (None, name)}

    async def put_metadata(self, changed: Mapping[str, str | None], /) -> None:
        await self._write({}, {f"note/{key}": value for key, value in changed.items()}, ())

    async def _flush_batch(self, code: str) -> None:
        added, _ = self._batches.pop(code)
        await self._write(added, {}, ())

    async def _read_prefix(
        self, prefix: str, limit: int | None = None, *, keys_only: bool = False
    ) -> dict[str, str]:
        result = await self._send(lambda number: StorageRead(number, prefix, limit, keys_only))
        return result.found

    async def _write(
        self, added: dict[str, str], changed: dict[str, str | None], erased: tuple[str, ...]
    ) -> None:
        await self._send(lambda number: StorageWrite(number, added, changed, erased))

    async def _send(self, build_request: Callable[[int], HostRequest]) -> RequestResult:
        result = await self._page.send_request(build_request)
        if result.problem == "taken":
            raise ConflictError
        if result.problem == "full":
            raise StorageError(ErrorCode.STORAGE_FULL)
        if result.problem is not None:
            raise StorageError(ErrorCode.STORAGE_FAILED)
        return result
