"""A worker process, which starts on first use and is replaced when it crashes or hangs."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import Any, cast

import pebble

from lemontable.adapters.server import metrics
from lemontable.adapters.server.jobs.slices import initialize_worker
from lemontable.application.clock import wait_until_done
from lemontable.application.ports import Clock

START_TIMEOUT_SECONDS = 120

_log = logging.getLogger(__name__)


class WorkerLostError(Exception):
    """The worker died, and the state of every job that it had started is lost."""

    def __init__(self, *, hung: bool) -> None:
        self.hung = hung


class Worker:
    """A pool of one process, because a started job must resume in the same process."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pool: pebble.ProcessPool | None = None

    async def call[Result](
        self, timeout: float, work: Callable[..., Result], *arguments: Any
    ) -> Result:
        if self._pool is None:
            # A forked process would inherit the sockets, the database and its lock, so spawn one.
            context = cast(Any, multiprocessing.get_context("spawn"))
            self._pool = pebble.ProcessPool(1, initializer=initialize_worker, context=context)
            pid = await self.call(START_TIMEOUT_SECONDS, os.getpid)
            _log.info("worker started", extra={"pid": pid})
        if not self._pool.active:
            raise await self._replace(hung=False)
        future = asyncio.wrap_future(self._pool.schedule(work, arguments))
        # Retrieve the exception, or asyncio logs it as unretrieved when the caller is cancelled.
        future.add_done_callback(lambda _: future.cancelled() or future.exception())
        if not await wait_until_done(future, timeout, self._clock.now):
            future.cancel()
            raise await self._replace(hung=True)
        if isinstance(future.exception(), BrokenExecutor | pebble.ProcessExpired):
            raise await self._replace(hung=False)
        return future.result()

    async def stop(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.stop()  # type: ignore[no-untyped-call]
            await asyncio.to_thread(pool.join)

    async def _replace(self, *, hung: bool) -> WorkerLostError:
        _log.warning("worker replaced", extra={"cause": "hang" if hung else "crash"})
        metrics.WORKER_RESTARTS.inc()
        await self.stop()
        return WorkerLostError(hung=hung)
