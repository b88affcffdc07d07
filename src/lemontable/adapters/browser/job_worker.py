"""A job worker's entry point, which runs one job at a time within its budget."""

import pickle
import time
from collections.abc import Callable
from functools import partial

import msgspec

from lemontable.adapters.browser.messages import HostResponse, JobProgress, RequestResult, RunJob
from lemontable.adapters.browser.page_channel import PostMessage
from lemontable.application.clock import MAX_GAP_SECONDS
from lemontable.application.ports import BudgetExceededError
from lemontable.core.effort import supervisor

PROGRESS_INTERVAL_SECONDS = 0.1


class _BudgetExhausted(BaseException):
    pass


class _BudgetMeter:
    """Measures a job's time between checkpoints, excluding time that the computer was asleep."""

    def __init__(self, budget: float, on_progress: Callable[[float], object]) -> None:
        self._remaining_seconds, self._on_progress = budget, on_progress
        self._checked_at = self._reported_at = time.monotonic()

    def checkpoint(self, progress: float | None) -> None:
        previous_check, self._checked_at = self._checked_at, time.monotonic()
        self._remaining_seconds -= min(self._checked_at - previous_check, MAX_GAP_SECONDS)
        if self._remaining_seconds < 0:
            raise _BudgetExhausted
        is_report_due = self._checked_at - self._reported_at >= PROGRESS_INTERVAL_SECONDS
        if progress is not None and is_report_due:
            self._reported_at = self._checked_at
            self._on_progress(progress)


def start(post: PostMessage) -> Callable[[str], None]:
    """Return the handler for messages from the page."""
    # Preload the modules that most jobs need, so that the first job does not wait for them.
    import lemontable.api.routes  # noqa: F401

    return partial(_run_job, lambda response: post(msgspec.json.encode(response).decode()))


def _run_job(send: Callable[[HostResponse], object], text: str) -> None:
    request = msgspec.json.decode(text, type=RunJob)
    result: object = None
    error: Exception | None = None
    try:
        work, budget = pickle.loads(request.pickled)
        meter = _BudgetMeter(budget, lambda fraction: send(JobProgress(request.number, fraction)))
        context_token = supervisor.set(meter.checkpoint)
        try:
            result = work()
        finally:
            supervisor.reset(context_token)
    except _BudgetExhausted:
        error = BudgetExceededError()
    except Exception as exception:
        error = exception
    send(RequestResult(request.number, pickled=pickle.dumps((result, error))))
