"""The two worker slots, behind a fake page whose workers run only on demand."""

import asyncio
import json
import time
from functools import partial

import msgspec
import pytest

from lemontable.adapters.browser import job_worker
from lemontable.adapters.browser.jobs import GRACE_SECONDS, BrowserJobRunner
from lemontable.adapters.browser.messages import HostResponse, RequestResult
from lemontable.adapters.browser.page_channel import PageChannel
from lemontable.application.ports import BudgetExceededError, Job, Priority
from lemontable.core.effort import checkpoint
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from tests.application.harness import LoopClock, with_virtual_time


class FakePage:
    def __init__(self):
        self.page, self.running_jobs, self.replaced_slots = (
            PageChannel(self._handle_request),
            {},
            [],
        )
        self._jobs = BrowserJobRunner(self.page, LoopClock())
        self._run_job = job_worker.start(
            lambda t: self.page.handle_response(msgspec.json.decode(t, type=HostResponse))
        )

    def _handle_request(self, text):
        request = json.loads(text)
        if request["type"] == "replace":
            self.replaced_slots.append(request["slot"])
            del self.running_jobs[request["slot"]]
            self.page.handle_response(RequestResult(request["number"]))
        else:
            assert self.running_jobs.setdefault(request["slot"], text) is text, "the slot is busy"

    async def start_job(self, work, priority=Priority.REVIEW, budget=30):
        job = Job(work, priority, "", budget)
        task = asyncio.create_task(self._jobs.run(job))
        await asyncio.sleep(0.1)
        return job, task

    async def finish_job(self, slot):
        self._run_job(self.running_jobs.pop(slot))
        await asyncio.sleep(0.1)


def run_forever():
    while True:
        checkpoint(0.5)


def raise_request_error():
    raise RequestError(ErrorCode.TOO_BIG, most=3)


@with_virtual_time
async def test_a_bot_moves_while_one_review_runs_and_another_is_queued():
    browser = FakePage()
    _, review = await browser.start_job(partial(str, "review"))
    _, next_review = await browser.start_job(partial(str, "next"))
    _, bot = await browser.start_job(partial(str, "move"), Priority.PLAY)
    await browser.finish_job("play")
    assert (bot.result(), review.done()) == ("move", False)
    await browser.finish_job("study")
    await browser.finish_job("study")
    assert (review.result(), next_review.result(), browser.replaced_slots) == ("review", "next", [])


@with_virtual_time
async def test_a_job_reports_its_progress_and_ends_at_its_budget():
    browser, started_at = FakePage(), time.monotonic()
    job, task = await browser.start_job(run_forever, budget=0.3)
    await browser.finish_job("study")
    assert time.monotonic() - started_at >= 0.3
    assert (type(task.exception()), job.progress, browser.replaced_slots) == (
        BudgetExceededError,
        0.5,
        [],
    )


@with_virtual_time
async def test_a_request_error_keeps_its_code_and_details():
    browser = FakePage()
    _, task = await browser.start_job(raise_request_error)
    await browser.finish_job("study")
    assert (task.exception().code, task.exception().details) == ("too-big", {"most": 3})


@pytest.mark.parametrize("finishes", [True, False])
@with_virtual_time
async def test_a_cancelled_job_loses_its_worker_unless_it_finishes_soon(finishes):
    browser = FakePage()
    _, cancelled_task = await browser.start_job(int)
    _, next_task = await browser.start_job(partial(str, "next"))
    cancelled_task.cancel()
    await (browser.finish_job("study") if finishes else asyncio.sleep(GRACE_SECONDS + 0.1))
    await browser.finish_job("study")
    assert (next_task.result(), browser.replaced_slots) == ("next", [] if finishes else ["study"])


@with_virtual_time
async def test_a_job_that_reaches_no_checkpoint_is_killed_with_its_worker():
    browser = FakePage()
    _, task = await browser.start_job(int)
    with pytest.raises(BudgetExceededError):
        await task
    await asyncio.sleep(GRACE_SECONDS + 0.1)
    assert browser.replaced_slots == ["study"]
