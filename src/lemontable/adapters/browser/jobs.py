"""The browser's job runner, which has one worker for play and one for analysis.

A worker has no threads and receives no messages while it runs, so a job cannot be paused. Each slot
runs one job at a time, and the only way to cancel a job is to replace the worker.
"""

import asyncio
import pickle
from functools import partial
from typing import Any, cast

from lemontable.adapters.browser.messages import ReplaceWorker, RequestResult, RunJob, SlotName
from lemontable.adapters.browser.page_channel import PageChannel
from lemontable.application.clock import wait_until_done
from lemontable.application.ports import BudgetExceededError, Clock, Job, Priority
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError

# A job that reaches no checkpoint is killed after this multiple of its budget.
HANG_BUDGET_MULTIPLE = 3
# Starting a worker takes seconds, so a cancelled job gets this long to finish first.
GRACE_SECONDS = 2


class BrowserJobRunner:
    def __init__(self, page: PageChannel, clock: Clock) -> None:
        self._play_slot = _WorkerSlot("play", page, clock)
        self._analysis_slot = _WorkerSlot("study", page, clock)

    async def run[Result](self, job: Job[Result]) -> Result:
        slot = self._play_slot if job.priority < Priority.REVIEW else self._analysis_slot
        outcome = await slot.run(job)
        if outcome.problem is not None:
            raise RequestError(ErrorCode.SERVER_FAULT)
        result, error = pickle.loads(outcome.pickled)
        if error is not None:
            raise error
        return cast(Result, result)


class _WorkerSlot:
    def __init__(self, name: SlotName, page: PageChannel, clock: Clock) -> None:
        self._name, self._page, self._clock = name, page, clock
        self._lock = asyncio.Lock()
        self._release_task: asyncio.Task[None] | None = None

    async def run(self, job: Job[Any]) -> RequestResult:
        pickled = pickle.dumps((job.work, job.budget))
        await self._lock.acquire()
        build_request = partial(RunJob, slot=self._name, pickled=pickled)
        future = self._page.send_request(build_request, partial(setattr, job, "progress"))
        try:
            timeout = HANG_BUDGET_MULTIPLE * job.budget
            if not await wait_until_done(future, timeout, self._clock.now):
                raise BudgetExceededError
            return future.result()
        finally:
            self._release_task = asyncio.create_task(self._release(future))

    async def _release(self, future: asyncio.Future[RequestResult]) -> None:
        await asyncio.wait([future], timeout=GRACE_SECONDS)
        if future.cancel():
            await self._page.send_request(partial(ReplaceWorker, slot=self._name))
        self._lock.release()
