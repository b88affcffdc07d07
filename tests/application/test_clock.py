"""Timers count only running time, regardless of clock changes, suspension and restarts."""

import asyncio
import json

import pytest

from lemontable.application.clock import MAX_GAP_SECONDS, SteadyClock
from tests.application.harness import DAY, AppHarness, with_virtual_time

HOUR = 3600


class FakeSystemClock:
    def __init__(self, date=1_800_000_000):
        self.loop, self.epoch = asyncio.get_running_loop(), date
        self.clock = SteadyClock(self.loop.time, lambda: self.epoch + self.loop.time())

    def step_back(self):
        self.epoch -= HOUR

    def step_forward(self):
        self.epoch += HOUR

    def suspend_with_monotonic_running(self):
        self.loop.clock.now += HOUR


CLOCK_JUMPS = pytest.mark.parametrize(
    "jump",
    [
        FakeSystemClock.step_back,
        FakeSystemClock.step_forward,
        FakeSystemClock.suspend_with_monotonic_running,
    ],
)


async def measure_wait(client, predicate):
    started_at = asyncio.get_running_loop().time()
    await client.wait_until(predicate)
    return asyncio.get_running_loop().time() - started_at


@CLOCK_JUMPS
@with_virtual_time
async def test_a_turn_timer_ignores_clock_jumps(jump):
    system_clock = FakeSystemClock()
    _, [ana] = await AppHarness(system_clock.clock).start_table("lemonade-stand", 1)
    await ana.request("configure", timer=30)
    await asyncio.sleep(10)
    jump(system_clock)
    remaining = await measure_wait(ana, lambda: ana.state["view"]["day"] == 2)
    assert 20 - MAX_GAP_SECONDS <= remaining <= 20.1


@CLOCK_JUMPS
@with_virtual_time
async def test_a_countdown_and_bots_ignore_clock_jumps(jump):
    system_clock = FakeSystemClock()
    _, [ana] = await AppHarness(system_clock.clock, countdown_seconds=5).start_table("lemon")
    jump(system_clock)
    assert 5 - MAX_GAP_SECONDS <= await measure_wait(ana, lambda: ana.state["moves"]) <= 5.1
    seq = ana.state["seq"]
    assert await measure_wait(ana, lambda: ana.state["seq"] > seq) < 6


@pytest.mark.parametrize("days", [-700, 0, 700])
@with_virtual_time
async def test_a_races_clock_resumes_after_a_restart(days):
    harness = AppHarness(FakeSystemClock().clock)
    code, seats = await harness.start_table("lemon", human_count=2)
    await harness.restart(FakeSystemClock(1_800_000_000 + days * DAY).clock)
    ana = await harness.connect(code, seats[0].token)
    assert await measure_wait(ana, lambda: ana.state["moves"]) == pytest.approx(3, abs=0.1)
    await asyncio.sleep(50)
    await ana.request("move", move="look 1")

    await harness.restart(FakeSystemClock(1_800_000_000 - days * DAY).clock)
    await asyncio.sleep(HOUR)
    ana, _ = [await harness.connect(code, seat.token) for seat in seats]
    stall_seconds = await measure_wait(ana, lambda: ana.last["table"]["can_stop"])
    assert stall_seconds == pytest.approx(120 - 50, abs=0.1)
    await ana.request("stop")
    lines = (await harness.fetch("GET", f"/api/tables/{code}/record")).splitlines()[1:]
    assert [json.loads(line)["at"] for line in lines] == pytest.approx([50, 120], abs=0.1)


@with_virtual_time
async def test_a_turn_timer_resets_after_a_restart():
    harness = AppHarness(FakeSystemClock().clock)
    code, [ana] = await harness.start_table("lemonade-stand", 1)
    await ana.request("configure", timer=30)
    await asyncio.sleep(29)
    await harness.restart(FakeSystemClock(1_900_000_000).clock)
    ana = await harness.connect(code, ana.token)
    remaining = await measure_wait(ana, lambda: ana.state["view"]["day"] == 2)
    assert remaining == pytest.approx(30, abs=0.1)
