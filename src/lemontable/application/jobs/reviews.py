"""Review jobs for finished games, deduplicated and cached by record."""

import asyncio
import hashlib
from functools import partial
from typing import NamedTuple

import msgspec
from cachetools import LRUCache

from lemontable.application.dependencies import Dependencies
from lemontable.application.events import RoomDeleted
from lemontable.application.jobs.idle_timer import IdleTimer
from lemontable.application.ports import BudgetExceededError, Job, Priority
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.match import Match
from lemontable.core.record import without_moves
from lemontable.games import find_game, read_match

MAX_CACHE_BYTES = 32 * 1024 * 1024
MAX_CACHED_REVIEWS = 10_000


class _HeaderWithoutPack(msgspec.Struct):
    pack: None = None


class _PendingReview(NamedTuple):
    job: Job[bytes]
    task: asyncio.Task[bytes]
    idle_timer: IdleTimer


class ReviewScheduler:
    def __init__(self, deps: Dependencies) -> None:
        self._jobs, self._limits = deps.jobs, deps.limits
        self._pending: dict[bytes, _PendingReview] = {}
        # An empty value means that the review exceeded its budget, and is not retried.
        self._cache: LRUCache[bytes, bytes] = LRUCache(MAX_CACHE_BYTES, _get_cache_size)
        # Reviews contain names and are not indexed by table, so any deletion clears the cache.
        deps.events.subscribe(RoomDeleted, lambda _: self._cache.clear())

    async def poll_review(
        self, record: str, owner: str, timeout: float
    ) -> tuple[float, bytes | None]:
        """Wait up to `timeout` seconds. Return the progress, and the review's JSON if ready."""
        key = hashlib.sha256(record.strip().encode(errors="replace")).digest()
        if (review := self._cache.get(key)) is None:
            job, task, idle_timer = self._pending.get(key) or self._start_job(key, record, owner)
            with idle_timer.track_waiter():
                await asyncio.wait([task], timeout=timeout)
            if not task.done() or task.cancelled():
                return min(job.progress, 0.99), None
            review = task.result()
        if not review:
            raise BudgetExceededError
        return 1, review

    def close(self) -> None:
        for pending in self._pending.values():
            pending.task.cancel()

    def _start_job(self, key: bytes, record: str, owner: str) -> _PendingReview:
        def on_done(task: asyncio.Task[bytes]) -> None:
            del self._pending[key]
            if task.cancelled():
                return
            if task.exception() is None:
                self._cache[key] = task.result()
            elif isinstance(task.exception(), BudgetExceededError):
                self._cache[key] = b""

        function = partial(_compute_review, record, self._limits.record_moves)
        priority = Priority.CUSTOM_PACK_REVIEW if _may_have_custom_pack(record) else Priority.REVIEW
        job = Job(function, priority, owner, self._limits.review_seconds)
        task = asyncio.create_task(self._jobs.run(job))
        task.add_done_callback(on_done)
        self._pending[key] = _PendingReview(job, task, IdleTimer(task.cancel))
        return self._pending[key]


def _may_have_custom_pack(record: str) -> bool:
    """Return False only if the header of `record` is valid JSON that embeds no pack."""
    try:
        msgspec.json.decode(without_moves(record), type=_HeaderWithoutPack)
    except ValueError, RecursionError, msgspec.DecodeError:
        return True
    return False


def read_finished_match(record: str, max_moves: int) -> Match:
    match = read_match(record, most_moves=max_moves).match
    if match.result is None:
        raise RequestError(ErrorCode.GAME_NOT_OVER)
    return match


def _get_cache_size(review: bytes) -> int:
    return min(max(len(review), MAX_CACHE_BYTES // MAX_CACHED_REVIEWS), MAX_CACHE_BYTES)


def _compute_review(record: str, max_moves: int) -> bytes:
    match = read_finished_match(record, max_moves)
    return msgspec.json.encode(find_game(match.game.name).review(match))
