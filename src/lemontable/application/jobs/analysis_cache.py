"""The cache of a class's debriefs, and of the table analyses from which they are built.

Each item records the digest of its inputs. A missing, stale or unreadable item is a cache miss.
An analysis is stored as two items, because the gradebook, later debriefs and class files need only
its seat results, which are small.
"""

import hashlib
from contextlib import suppress

import msgspec

from lemontable.application.metadata import read_metadata, try_write_metadata
from lemontable.application.ports import StorageError, Store
from lemontable.classroom.debrief.analysis import (
    SeatResult,
    TableAnalysis,
    decode_analysis,
    encode_analysis,
)
from lemontable.classroom.debrief.report import Debrief
from lemontable.classroom.debrief.results import ClassResults

FORMAT_VERSION = 1


class _CacheItem(msgspec.Struct, frozen=True, omit_defaults=True):
    """Exactly one of the optional fields is set."""

    digest: str = msgspec.field(name="record")
    format: int
    seats: tuple[SeatResult, ...] | None = None
    analysis: msgspec.Raw = msgspec.field(name="study", default=msgspec.Raw())
    debrief: Debrief | None = None


class AnalysisCache:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._results: dict[str, tuple[SeatResult, ...]] = {}

    async def get_results(self, table: str, record: str) -> tuple[SeatResult, ...] | None:
        if table not in self._results:
            item = await self._read_item(get_results_key(table), record)
            if item and item.seats:
                self._results[table] = item.seats
        return self._results.get(table)

    async def get_analysis(self, table: str, record: str) -> TableAnalysis | None:
        results = await self.get_results(table, record)
        if results and (item := await self._read_item(f"{table}-study", record)):
            # The game's schema of facts may have changed since the item was cached.
            with suppress(Exception):
                return decode_analysis(bytes(item.analysis), record, results)
        return None

    async def put_analysis(self, table: str, record: str, analysis: TableAnalysis) -> None:
        self._results[table] = analysis.results
        digest, encoded = _compute_digest(record), msgspec.Raw(encode_analysis(analysis))
        items = {
            get_results_key(table): _CacheItem(digest, FORMAT_VERSION, seats=analysis.results),
            f"{table}-study": _CacheItem(digest, FORMAT_VERSION, analysis=encoded),
        }
        await try_write_metadata(self._store, items)

    async def get_debrief(self, results: ClassResults, number: int) -> Debrief | None:
        """A hit avoids starting a worker process, which takes seconds after a restart."""
        item = await self._read_item(*_get_debrief_key(results, number))
        return item.debrief if item else None

    async def put_debrief(self, results: ClassResults, debrief: Debrief) -> None:
        key, inputs = _get_debrief_key(results, debrief.number)
        item = _CacheItem(_compute_digest(inputs), FORMAT_VERSION, debrief=debrief)
        await try_write_metadata(self._store, {key: item})

    async def _read_item(self, key: str, inputs: str) -> _CacheItem | None:
        with suppress(StorageError):
            item = await read_metadata(self._store, key, _CacheItem)
            if item and (item.digest, item.format) == (_compute_digest(inputs), FORMAT_VERSION):
                return item
        return None


def get_results_key(table: str) -> str:
    return f"{table}-result"


def _get_debrief_key(results: ClassResults, number: int) -> tuple[str, str]:
    """Return the cache key and the debrief's inputs, which exclude pupils who joined later."""
    tables = results.games[number - 1]
    ids = (id for table in tables for group in (table.pupils, *table.teams) for id in group)
    names = [results.names.get(id) for id in ids if id is not None]
    inputs = msgspec.json.encode((results.occasions, results.games, names))
    return f"{tables[0].code}-report", inputs.decode()


def _compute_digest(inputs: str) -> str:
    return hashlib.sha256(inputs.encode()).hexdigest()[:16]
