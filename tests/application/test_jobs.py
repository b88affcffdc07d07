"""Scheduling, prioritization and cancellation of background jobs."""

import asyncio

import lemontable
from lemontable.application.jobs import reviews
from lemontable.application.jobs.idle_timer import IDLE_TIMEOUT_SECONDS
from lemontable.application.ports import BudgetExceededError, Priority
from lemontable.core.record import record_of
from tests.application.harness import AppHarness, with_virtual_time
from tests.application.term import Term
from tests.games.coaching import play_on
from tests.games.lemonade_stand.packs import steady_pack

SHORT_GAME = {"days": 2, "dollar_effects": False}


def make_record(seed=0):
    match = lemontable.new_match("lemonade-stand", 2, seed=seed, options=SHORT_GAME)
    return record_of(play_on(match, ["easy", "easy"]))


def request_review(harness, seed=0):
    return harness.fetch("POST", "/api/reviews", record=make_record(seed))


def make_failure_hook(error, predicate=lambda job: True):
    def before_run(job):
        if predicate(job):
            raise error

    return before_run


async def play_class_game(harness):
    term = await Term.open(harness, names=(), table_size=1, options=SHORT_GAME)
    await term.play("A", "B")
    return term


@with_virtual_time
async def test_reviews_are_deduplicated_and_the_least_recently_used_is_evicted(monkeypatch):
    monkeypatch.setattr(reviews, "MAX_CACHED_REVIEWS", 2)
    harness = AppHarness()
    first, *others = await asyncio.gather(*(request_review(harness) for _ in range(40)))
    assert first["review"] and others == [first] * 39
    for seed in (1, 0, 2, 0, 1):
        await request_review(harness, seed)
    assert [job.work.args[0] for job in harness.jobs.started] == [*map(make_record, (0, 1, 2, 1))]


@with_virtual_time
async def test_a_review_is_cancelled_when_polling_stops():
    harness = AppHarness()
    harness.jobs.duration = 1000
    for _ in range(10):
        assert (await request_review(harness))["review"] is None
        await asyncio.sleep(IDLE_TIMEOUT_SECONDS - 1)
    assert len(harness.jobs.started) == len(harness.jobs.running) == 1
    await asyncio.sleep(2)
    assert harness.jobs.running == []


@with_virtual_time
async def test_a_review_over_budget_fails_and_is_not_retried():
    harness = AppHarness()
    harness.jobs.before_run = make_failure_hook(BudgetExceededError())
    assert [(await request_review(harness))["code"] for _ in range(3)] == ["too-slow"] * 3
    assert len(harness.jobs.started) == 1


@with_virtual_time
async def test_a_bot_over_budget_falls_back_to_the_default_level():
    harness = AppHarness()
    harness.jobs.before_run = make_failure_hook(
        BudgetExceededError(), lambda job: "expert" in job.work.args
    )
    _, [ana] = await harness.start_table("lemonade-stand", bots="expert", options=SHORT_GAME)
    await ana.play_out()
    assert [job.work.args[2] for job in harness.jobs.started] == ["expert", "medium", "medium"]


@with_virtual_time
async def test_a_hint_job_is_cancelled_when_its_socket_closes():
    harness = AppHarness()
    _, [ana] = await harness.start_table("lemonade-stand", 1)
    harness.jobs.duration = 1000
    ana.send_to_app(type="hint", id="help")
    await asyncio.sleep(1)
    assert [job.priority for job in harness.jobs.running] == [Priority.PLAY]
    ana.close()
    await asyncio.sleep(1)
    assert harness.jobs.running == []


@with_virtual_time
async def test_tables_are_analyzed_during_play_so_the_debrief_needs_one_job():
    harness = AppHarness()
    term = await play_class_game(harness)
    assert {job.priority for job in harness.jobs.started} == {Priority.PREFETCH}
    harness.jobs.started.clear()
    assert (await term.fetch("GET", "/debrief"))["type"] == "debrief"
    assert [job.priority for job in harness.jobs.started] == [Priority.TEACHER]


@with_virtual_time
async def test_analyses_are_prioritized_for_a_teacher_and_cancelled_on_idle_or_delete():
    harness = AppHarness()
    harness.jobs.duration = 1000
    term = await play_class_game(harness)
    assert await term.fetch("GET", "/debrief") == {"type": "working", "done": 0, "total": 2}
    assert [job.priority for job in harness.jobs.running] == [Priority.TEACHER] * 2
    await asyncio.sleep(IDLE_TIMEOUT_SECONDS + 1)
    assert harness.jobs.running == []
    export_task = asyncio.create_task(term.fetch("GET", "/export/results.csv"))
    await asyncio.sleep(1)
    assert len(harness.jobs.running) == 2
    await term.fetch("DELETE")
    assert ((await export_task)["code"], harness.jobs.running) == ("not-found", [])


@with_virtual_time
async def test_a_failed_analysis_is_reported_and_retried_and_does_not_block_an_export():
    harness = AppHarness()
    harness.jobs.before_run = make_failure_hook(RuntimeError(), lambda job: job.affinity == 0)
    term = await play_class_game(harness)
    assert (await term.fetch("GET", "/debrief"))["code"] == "debrief-failed"
    rows = [
        row.split(",") for row in (await term.fetch("GET", "/export/results.csv")).splitlines()[1:]
    ]
    assert [bool(row[8]) for row in rows] == [False, True]
    harness.jobs.before_run = lambda job: None
    assert (await term.fetch("GET", "/debrief"))["type"] == "debrief"


@with_virtual_time
async def test_deleting_a_class_clears_the_review_cache():
    harness = AppHarness()
    term = await play_class_game(harness)
    await request_review(harness)
    await term.fetch("DELETE")
    harness.jobs.started.clear()
    await request_review(harness)
    assert len(harness.jobs.started) == 1


@with_virtual_time
async def test_a_review_with_a_custom_pack_has_a_lower_priority():
    harness = AppHarness()
    custom_match = lemontable.new_match(
        "lemonade-stand", 2, seed=0, options={**SHORT_GAME, "pack": steady_pack()}
    )
    await harness.fetch(
        "POST", "/api/reviews", record=record_of(play_on(custom_match, ["easy", "easy"]))
    )
    await request_review(harness)
    assert [job.priority for job in harness.jobs.started] == [
        Priority.CUSTOM_PACK_REVIEW,
        Priority.REVIEW,
    ]
