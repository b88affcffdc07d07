"""The job runner with real workers. The tests check the order in which jobs finish."""

import asyncio
import os
import socket
import time
from contextlib import asynccontextmanager
from functools import partial, wraps
from pathlib import Path

import psutil
import pytest
import uvicorn
from litestar import Litestar

from lemontable.adapters.server.http.handlers import create_handler
from lemontable.adapters.server.jobs import scheduler
from lemontable.api.context import RequestContext
from lemontable.api.routing import RawResponse, route
from lemontable.application.clock import SteadyClock
from lemontable.application.ports import BudgetExceededError, Job, Priority
from lemontable.core.errors import RequestError
from tests.adapters.server import job_functions
from tests.adapters.server.test_coaching import play_lemonade_stand, record_of, wait_for_review
from tests.server_harness import Server

SLOW_RECORD = (Path(__file__).with_name("slow") / "slow-record.jsonl").read_text()


def async_test(test):
    return wraps(test)(
        lambda *args, **kwargs: asyncio.run(asyncio.wait_for(test(*args, **kwargs), 120))
    )


@asynccontextmanager
async def run_scheduler(worker_count, clock=None):
    jobs, tasks = scheduler.JobScheduler(clock or SteadyClock(), worker_count), []

    def submit_job(work, priority=Priority.REVIEW, owner="ana", budget=1000, **kwargs):
        job = Job(work, priority, owner, budget, **kwargs)
        tasks.append(asyncio.create_task(jobs.run(job)))
        tasks[-1].job = job
        return tasks[-1]

    try:
        yield submit_job
    finally:
        for task in tasks:
            task.cancel()
        await jobs.close()


async def wait_until_started(*tasks):
    while not all(task.job.progress for task in tasks):
        await asyncio.sleep(0.01)


@async_test
async def test_jobs_run_in_priority_order():
    async with run_scheduler(1) as submit_job:
        submit_job(os.getpid)
        tasks = {priority: submit_job(time.monotonic, priority) for priority in reversed(Priority)}
        await asyncio.gather(*tasks.values())
        assert sorted(Priority, key=lambda priority: tasks[priority].result()) == list(Priority)


@pytest.mark.long
@async_test
async def test_a_short_job_overtakes_endless_ones_of_the_same_owner():
    async with run_scheduler(2) as submit_job:
        endless = [submit_job(job_functions.spin) for _ in range(5)]
        await wait_until_started(*endless[:2])
        assert await submit_job(partial(job_functions.spin, 0.1))
        assert not any(task.done() for task in endless)


@pytest.mark.long
@async_test
async def test_one_owner_cannot_take_every_worker_even_at_a_higher_priority(monkeypatch):
    monkeypatch.setattr(scheduler, "LONG_JOB_CPU_SECONDS", 1000)
    async with run_scheduler(2) as submit_job:
        await wait_until_started(
            *(submit_job(job_functions.spin, Priority.PLAY, "greedy") for _ in range(4))
        )
        assert await submit_job(partial(job_functions.spin, 0.2), Priority.PREFETCH)


@async_test
async def test_long_jobs_yield_to_short_ones_of_a_lower_priority(monkeypatch):
    monkeypatch.setattr(scheduler, "LONG_JOB_CPU_SECONDS", 0.1)
    async with run_scheduler(1) as submit_job:
        await wait_until_started(submit_job(job_functions.spin, Priority.PLAY, "greedy"))
        assert await submit_job(os.getpid, Priority.PREFETCH)


@pytest.mark.long
@async_test
async def test_a_job_that_is_over_budget_or_cancelled_ends_without_killing_its_worker():
    async with run_scheduler(1) as submit_job:
        # Count threads first, because a job's thread briefly outlives its result.
        idle_thread_count, pid = (
            await submit_job(job_functions.count_threads),
            await submit_job(os.getpid),
        )
        with pytest.raises(BudgetExceededError):
            await submit_job(job_functions.spin, budget=0.1)
        cancelled_task = submit_job(job_functions.spin)
        await wait_until_started(cancelled_task)
        assert await submit_job(job_functions.count_threads) > idle_thread_count
        cancelled_task.cancel()
        while await submit_job(job_functions.count_threads) > idle_thread_count:
            pass
        assert await submit_job(os.getpid) == pid


@pytest.mark.long
@async_test
async def test_a_job_that_hangs_or_crashes_does_not_fail_other_jobs(monkeypatch):
    monkeypatch.setattr(scheduler, "MIN_HANG_SECONDS", 0.5)
    async with run_scheduler(1) as submit_job:
        background_task = submit_job(partial(job_functions.spin, 0.5), Priority.PREFETCH)
        await wait_until_started(background_task)
        with pytest.raises(BudgetExceededError):
            await submit_job(job_functions.hang, budget=0.1)
        with pytest.raises(RequestError, match="busy"):
            await submit_job(partial(os._exit, 1))
        assert await background_task


@async_test
async def test_jobs_with_the_same_affinity_share_a_process_and_errors_propagate():
    async with run_scheduler(2) as submit_job:
        pids = await asyncio.gather(*(submit_job(os.getpid, affinity=n) for n in range(4)))
        assert pids[0] == pids[2] != pids[1] == pids[3]
        with pytest.raises(ValueError, match="many"):
            await submit_job(partial(int, "many"))


@async_test
async def test_an_owner_with_too_many_jobs_is_rejected_and_others_are_not(monkeypatch):
    monkeypatch.setattr(scheduler, "MAX_JOBS_PER_OWNER", 2)
    async with run_scheduler(1) as submit_job:
        *_, rejected_task = (submit_job(job_functions.spin) for _ in range(3))
        with pytest.raises(RequestError, match="busy"):
            await rejected_task
        assert await submit_job(os.getpid, owner="ben")


@pytest.mark.long
def test_slow_reviews_block_nothing_and_fail_as_too_slow(tmp_path):
    slow = [SLOW_RECORD.replace("Player 1", name, 1) for name in "ABC"]
    with Server(tmp_path, review_seconds=2) as server:
        for record in slow:
            server.post("api/reviews", record=record)
        ordinary = record_of(play_lemonade_stand(dollar_effects=False))
        assert wait_for_review(server, ordinary).json()["review"]
        assert server.post("api/rosters", file="QW5hCkJlbgo=").json()["names"] == ["Ana", "Ben"]
        assert {wait_for_review(server, record).json()["code"] for record in slow} == {"too-slow"}
        max_workers = min(max(os.cpu_count(), 2), 4)
        # The extra process is multiprocessing's resource tracker.
        assert len(psutil.Process(server.process.pid).children(recursive=True)) <= max_workers + 1


@async_test
async def test_a_handler_is_cancelled_when_its_client_disconnects():
    started, cancelled = asyncio.Event(), asyncio.Event()

    @route("POST", "/slow", role="anyone", read_only=True)
    async def wait_forever(context: RequestContext) -> RawResponse:
        started.set()
        try:
            await asyncio.Event().wait()
        finally:
            cancelled.set()

    handler = create_handler(wait_forever, lambda request: RequestContext(None, {}))
    server = uvicorn.Server(
        uvicorn.Config(Litestar([handler], logging_config=None), log_config=None)
    )
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serve_task = asyncio.create_task(server.serve([listener]))
        _, writer = await asyncio.open_connection(*listener.getsockname())
        writer.write(b"POST /slow HTTP/1.1\r\nhost: here\r\ncontent-length: 2\r\n\r\n{}")
        await started.wait()
        assert not cancelled.is_set()
        writer.close()
        await cancelled.wait()
        server.should_exit = True
        await serve_task
