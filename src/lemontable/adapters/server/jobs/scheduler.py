"""The scheduler that chooses which job gets a worker's next time slice."""

import asyncio
import os
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Any

from lemontable.adapters.server import metrics
from lemontable.adapters.server.jobs import slices
from lemontable.adapters.server.jobs.worker import Worker, WorkerLostError
from lemontable.application.ports import BudgetExceededError, Clock, Job, Priority
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError

type Step = Callable[[], Awaitable[None]]

MAX_JOBS_PER_OWNER = 250
MAX_BACKGROUND_JOBS = 1000
# A job that has used this much CPU ranks after all that have not, whatever their priority. On a
# slow laptop, the first hint or review needs over half of it to solve its game.
LONG_JOB_CPU_SECONDS = 10.0
# Jobs that otherwise tie rank by the quanta of CPU used, so a short job finishes soon.
QUANTUM_SECONDS = 0.25
# A slice can pause only at a checkpoint, so it is killed after this multiple of its budget.
HANG_BUDGET_MULTIPLE, MIN_HANG_SECONDS = 3, 30
CANCEL_TIMEOUT_SECONDS = 600


@dataclass(eq=False)
class _WorkerSlot:
    """A worker, and the ids of the jobs that it must cancel."""

    worker: Worker
    task: asyncio.Task[None] | None = None
    owner: str | None = None
    cancelled_job_ids: list[int] = field(default_factory=list)


@dataclass(eq=False)
class _ScheduledJob:
    id: int
    job: Job[Any]
    future: asyncio.Future[Any]
    slot: _WorkerSlot | None = None
    cpu_seconds: float = 0.0
    crashed: bool = False

    def fail(self, error: Exception) -> None:
        if not self.future.done():
            self.future.set_exception(error)


class JobScheduler:
    def __init__(self, clock: Clock, max_workers: int | None = None) -> None:
        worker_count = max_workers or min(max(os.cpu_count() or 2, 2), 4)
        self._slots = [_WorkerSlot(Worker(clock)) for _ in range(worker_count)]
        self._scheduled_jobs: list[_ScheduledJob] = []
        self._sequence = count()
        self._job_counts: Counter[str] = Counter()
        self._last_scheduled: dict[str, int] = {}
        metrics.JOBS.set_function(lambda: len(self._scheduled_jobs))

    async def run[Result](self, job: Job[Result]) -> Result:
        is_overloaded = (
            job.priority > Priority.PLAY and len(self._scheduled_jobs) >= MAX_BACKGROUND_JOBS
        )
        if is_overloaded or self._job_counts[job.owner] >= MAX_JOBS_PER_OWNER:
            raise RequestError(ErrorCode.BUSY)
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        scheduled = _ScheduledJob(next(self._sequence), job, future)
        self._scheduled_jobs.append(scheduled)
        self._job_counts[job.owner] += 1
        self._dispatch()
        try:
            return await future
        finally:
            self._scheduled_jobs.remove(scheduled)
            self._job_counts[job.owner] -= 1
            if not self._job_counts[job.owner]:
                del self._job_counts[job.owner]
                self._last_scheduled.pop(job.owner, None)
            if scheduled.slot is not None:
                scheduled.slot.cancelled_job_ids.append(scheduled.id)
                self._dispatch()

    async def close(self) -> None:
        slots, self._slots = self._slots, []
        for slot in slots:
            if slot.task is not None:
                slot.task.cancel()
        await asyncio.gather(*(slot.worker.stop() for slot in slots))

    def _dispatch(self) -> None:
        for slot in self._slots:
            if slot.task is None and (step := self._select_step(slot)):
                slot.task = asyncio.create_task(self._run_step(slot, step))

    def _select_step(self, slot: _WorkerSlot) -> Step | None:
        if job_ids := slot.cancelled_job_ids:
            slot.cancelled_job_ids = []
            return partial(slot.worker.call, CANCEL_TIMEOUT_SECONDS, slices.cancel_jobs, job_ids)
        runnable_jobs = [job for job in self._scheduled_jobs if self._is_runnable(job, slot)]
        if not runnable_jobs:
            return None
        scheduled = min(runnable_jobs, key=self._get_rank)
        work = scheduled.job.work if scheduled.slot is None else None
        scheduled.slot, slot.owner = slot, scheduled.job.owner
        self._last_scheduled[slot.owner] = next(self._sequence)
        return partial(self._run_slice, slot, scheduled, work)

    def _is_runnable(self, scheduled: _ScheduledJob, slot: _WorkerSlot) -> bool:
        if scheduled.future.done():
            return False
        if scheduled.slot is not None:
            return scheduled.slot is slot
        affinity = scheduled.job.affinity
        return affinity is None or self._slots[affinity % len(self._slots)] is slot

    def _get_rank(self, scheduled: _ScheduledJob) -> tuple[float, ...]:
        """Schedule owners round-robin, and give one a second worker only if no other waits."""
        job = scheduled.job
        has_worker = any(slot.owner == job.owner for slot in self._slots)
        last_scheduled = self._last_scheduled.get(job.owner, -1)
        return (
            scheduled.cpu_seconds > LONG_JOB_CPU_SECONDS,
            has_worker,
            job.priority,
            last_scheduled,
            scheduled.cpu_seconds // QUANTUM_SECONDS,
        )

    async def _run_step(self, slot: _WorkerSlot, step: Step) -> None:
        try:
            await step()
        except WorkerLostError:
            slot.cancelled_job_ids = []
            for scheduled in self._scheduled_jobs:
                if scheduled.slot is slot:
                    scheduled.slot, scheduled.cpu_seconds = None, 0
        finally:
            slot.task = slot.owner = None
        # Dispatch later, so that the awaiting caller can first submit another job or cancel.
        asyncio.get_running_loop().call_soon(self._dispatch)

    async def _run_slice(
        self, slot: _WorkerSlot, scheduled: _ScheduledJob, work: Callable[[], Any] | None
    ) -> None:
        job = scheduled.job
        try:
            timeout = max(HANG_BUDGET_MULTIPLE * job.budget, MIN_HANG_SECONDS)
            slice_result = await slot.worker.call(timeout, slices.run_slice, scheduled.id, work)
        except WorkerLostError as lost:
            if lost.hung:
                scheduled.fail(BudgetExceededError())
            # Another job may have caused the crash, so each job is retried once.
            elif scheduled.crashed:
                scheduled.fail(RequestError(ErrorCode.BUSY))
            scheduled.crashed = True
            raise
        except Exception as error:
            scheduled.fail(error)
            scheduled.slot = None
            return
        scheduled.cpu_seconds, job.progress = slice_result.cpu_seconds, slice_result.progress
        if slice_result.finished and not scheduled.future.done():
            scheduled.future.set_result(slice_result.result)
            scheduled.slot = None
        elif slice_result.cpu_seconds > job.budget:
            scheduled.fail(BudgetExceededError())
