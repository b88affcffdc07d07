"""Runs jobs inside a worker process, one time slice at a time.

Each job has a thread, only to preserve its stack between slices. One thread runs at a time, and it
yields only at a `checkpoint`, so jobs need no locks.
"""

import multiprocessing
import os
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from lemontable.core.effort import supervisor

SLICE_SECONDS = 0.05
# Workers yield CPU to the event loop. A higher value would starve bots on a busy machine.
_NICENESS = 5


class SliceResult(NamedTuple):
    """`cpu_seconds` is the job's total so far."""

    finished: bool
    result: Any
    cpu_seconds: float
    progress: float


class _JobCancelled(BaseException):
    pass


class _JobThread:
    def __init__(self, work: Callable[[], Any]) -> None:
        self.cancelled = False
        self._resumed, self._paused = threading.Semaphore(0), threading.Semaphore(0)
        self._deadline = self._progress = 0.0
        self._outcome: SliceResult | BaseException = SliceResult(False, None, 0, 0)
        threading.Thread(target=self._run, args=[work], daemon=True).start()

    def resume(self) -> SliceResult | BaseException:
        self._deadline = time.monotonic() + SLICE_SECONDS
        self._resumed.release()
        self._paused.acquire()
        return self._outcome

    def _run(self, work: Callable[[], Any]) -> None:
        supervisor.set(self._checkpoint)
        self._resumed.acquire()
        try:
            self._outcome = SliceResult(True, work(), time.thread_time(), 1)
        except BaseException as error:
            self._outcome = error
        self._paused.release()

    def _checkpoint(self, progress: float | None) -> None:
        self._progress = self._progress if progress is None else progress
        if time.monotonic() >= self._deadline:
            self._outcome = SliceResult(False, None, time.thread_time(), self._progress)
            self._paused.release()
            self._resumed.acquire()
        if self.cancelled:
            raise _JobCancelled


_paused_jobs: dict[int, _JobThread] = {}


def run_slice(job_id: int, work: Callable[[], Any] | None) -> SliceResult:
    """Run one slice of the job `job_id`. `work` is passed only for its first slice."""
    job = _paused_jobs.pop(job_id) if work is None else _JobThread(work)
    outcome = job.resume()
    if isinstance(outcome, BaseException):
        raise outcome
    if not outcome.finished:
        _paused_jobs[job_id] = job
    return outcome


def cancel_jobs(job_ids: Sequence[int]) -> None:
    for job in filter(None, (_paused_jobs.pop(job_id, None) for job_id in job_ids)):
        job.cancelled = True
        job.resume()


def initialize_worker() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
