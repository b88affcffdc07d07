"""A timer that detects when clients have stopped polling for a job's result."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

IDLE_TIMEOUT_SECONDS = 15


class IdleTimer:
    """Calls `on_idle` once there has been no waiter for `IDLE_TIMEOUT_SECONDS`."""

    def __init__(self, on_idle: Callable[[], object]) -> None:
        self._on_idle, self._waiter_count = on_idle, 0
        self._timer: asyncio.TimerHandle | None = None

    @contextmanager
    def track_waiter(self) -> Iterator[None]:
        if self._timer is not None:
            self._timer.cancel()
        self._waiter_count += 1
        try:
            yield
        finally:
            self._waiter_count -= 1
            if not self._waiter_count:
                loop = asyncio.get_running_loop()
                self._timer = loop.call_later(IDLE_TIMEOUT_SECONDS, self._on_idle)
