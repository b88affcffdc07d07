"""The monotonic clock used for deadlines."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

TICK_SECONDS = 0.5
# Some monotonic clocks advance during suspend, so longer gaps are clamped to this.
MAX_GAP_SECONDS = 2.0


class SteadyClock:
    """Starts at the wall-clock time, and then advances only while the process runs."""

    def __init__(
        self, monotonic: Callable[[], float] = time.monotonic, wall: Callable[[], float] = time.time
    ) -> None:
        self._monotonic, self.wall = monotonic, wall
        self._now, self._read_at = wall(), monotonic()
        self._tick()

    def now(self) -> float:
        previous_read_at, self._read_at = self._read_at, self._monotonic()
        self._now += min(self._read_at - previous_read_at, MAX_GAP_SECONDS)
        return self._now

    def _tick(self) -> None:
        self.now()
        asyncio.get_running_loop().call_later(TICK_SECONDS, self._tick)


async def wait_until_done(
    future: asyncio.Future[Any], timeout: float, now: Callable[[], float]
) -> bool:
    """Return whether `future` finished within `timeout` seconds by `now`, without cancelling it.

    asyncio's own timeout may count system sleep, which would make a healthy job look hung.
    """
    deadline = now() + timeout
    while not future.done() and (remaining_seconds := deadline - now()) > 0:
        await asyncio.wait([future], timeout=remaining_seconds)
    return future.done()
