"""Expiry, restoration and deletion of unused tables."""

import asyncio

import pytest

from tests.application.harness import DAY, AppHarness, with_virtual_time

HOUR = 3600


async def create_idle_table(**limits):
    """Return a harness with one unattended table, the table's code and its seat's token."""
    harness = AppHarness(**limits)
    code, [ana] = await harness.start_table("lemonade-stand", 1)
    await harness.restart()
    return harness, code, ana.token


async def run_daily(harness, days, *, clock_step=DAY, uptime=1.1 * HOUR):
    """Restart once a day, and run for `uptime` seconds each time."""
    for _ in range(days):
        harness.clock.epoch += clock_step - uptime
        await harness.restart()
        await asyncio.sleep(uptime)


async def is_found(harness, code, token=None):
    return "table" in await harness.fetch("GET", f"/api/tables/{code}", token)


@with_virtual_time
async def test_an_old_table_expires_and_is_erased_thirty_days_later_but_a_class_is_kept():
    harness, code, _ = await create_idle_table()
    class_code, _, _ = await harness.start_lesson("lemon", "AB")
    await run_daily(harness, 32)
    assert not await is_found(harness, code)
    await run_daily(harness, 28)
    assert code in harness.store.logs
    await run_daily(harness, 3)
    assert {log[:6] for log in harness.store.logs} == {class_code}
    assert (await harness.fetch("GET", f"/api/classes/{class_code}"))["code"] == class_code


@with_virtual_time
async def test_a_seated_players_token_restores_an_expired_table_for_everyone():
    harness, code, token = await create_idle_table()
    await run_daily(harness, 55)
    assert not await is_found(harness, code, "a stranger's token")
    assert await is_found(harness, code, token)
    await run_daily(harness, 29)
    assert await is_found(harness, code)


@with_virtual_time
async def test_loading_a_table_resets_its_age():
    harness, code, _ = await create_idle_table()
    for _ in range(3):
        await run_daily(harness, 25)
        assert await is_found(harness, code)


@with_virtual_time
async def test_a_table_with_a_connected_player_does_not_age():
    harness = AppHarness(keep_days=1 / 24, recover_days=1 / 24)
    (attended, _), (abandoned, [ana]) = [
        await harness.start_table("lemonade-stand", 1) for _ in range(2)
    ]
    ana.close()
    await asyncio.sleep(6 * HOUR)
    assert (await is_found(harness, attended), abandoned in harness.store.logs) == (True, False)


@with_virtual_time
async def test_disabling_expiry_restores_expired_tables():
    harness, code, _ = await create_idle_table()
    await run_daily(harness, 59)
    await harness.restart(keep_days=0)
    await run_daily(harness, 5)
    assert await is_found(harness, code)


@pytest.mark.parametrize("jumps", [[730], [-730, 730], [730, -730] * 20, [9, -9] * 20, [11] * 20])
@with_virtual_time
async def test_a_wall_clock_jump_does_not_age_tables(jumps):
    harness, code, _ = await create_idle_table()
    await run_daily(harness, 2)
    for days in jumps:
        await run_daily(harness, 1, clock_step=days * DAY, uptime=3.1 * HOUR)
    assert await is_found(harness, code)


@with_virtual_time
async def test_expiry_is_skipped_in_a_short_run_or_after_a_wall_clock_jump():
    harness, _, _ = await create_idle_table()
    await run_daily(harness, 70, uptime=0.9 * HOUR)
    await harness.restart()
    for _ in range(70):
        await asyncio.sleep(HOUR / 2)
        harness.clock.epoch += DAY
    assert harness.store.metadata == {}
