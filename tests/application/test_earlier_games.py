"""A game's debrief does not wait for the analysis of any other game."""

import asyncio

from lemontable.application.ports import Priority
from tests.application.harness import with_virtual_time
from tests.application.term import Term
from tests.application.test_jobs import SHORT_GAME, make_failure_hook

GAME_COUNT = 4


async def play_and_restart():
    """Return the harness, the class and its last debrief from before the restart."""
    term = await Term.open(names=(), table_size=1, options=SHORT_GAME)
    await term.join_pupils(*"ABCDEF")
    for _ in range(GAME_COUNT):
        await term.play_game(*"ABCDEF")
        await term.send_command("again")
    before = await term.get_debrief()
    assert before["progress"] and all(all(pupil["marks"]) for pupil in before["pupils"])
    await term.harness.restart()
    term.harness.jobs.started.clear()
    return term.harness, term, before


def get_analysis_jobs(harness):
    return [job for job in harness.jobs.started if job.affinity is not None]


@with_virtual_time
async def test_a_cached_debrief_survives_a_restart():
    harness, term, before = await play_and_restart()
    assert await term.get_debrief() == before
    assert harness.jobs.started == []


@with_virtual_time
async def test_uncached_earlier_games_are_analyzed_afterwards_latest_first():
    harness, term, before = await play_and_restart()
    harness.store.metadata = dict.fromkeys(harness.store.metadata, "{oops")
    harness.jobs.duration = 5
    first = await term.get_debrief()
    assert (first["unstudied"], first["progress"]) == (GAME_COUNT - 1, None)
    assert first["topics"] == before["topics"]
    assert await term.get_debrief(with_earlier_games=True) == before
    assert [job.affinity // 6 for job in get_analysis_jobs(harness)] == [
        n for n in (3, 2, 1, 0) for _ in range(6)
    ]
    assert {job.priority for job in get_analysis_jobs(harness)[6:]} == {Priority.PREFETCH}


@with_virtual_time
async def test_a_debrief_does_not_queue_behind_an_export():
    harness, term, _ = await play_and_restart()
    harness.store.metadata.clear()
    harness.jobs.duration = 10
    export = asyncio.create_task(term.fetch("GET", "/export/results.csv"))
    await asyncio.sleep(1)
    started_at = harness.clock.now()
    await term.get_debrief(3)
    # The six tables take two batches of jobs, and building the debrief takes one more job.
    assert harness.clock.now() - started_at < 31
    assert all(row.split(",")[8] for row in (await export).splitlines())


@with_virtual_time
async def test_a_failed_analysis_of_an_earlier_table_omits_only_its_own_marks():
    harness, term, _ = await play_and_restart()
    harness.store.metadata.clear()
    harness.jobs.before_run = make_failure_hook(RuntimeError(), lambda job: job.affinity == 0)
    pupils = (await term.get_debrief(with_earlier_games=True))["pupils"]
    assert sum(marks is None for pupil in pupils for marks in pupil["marks"]) == 1
