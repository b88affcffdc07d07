"""A room validates, appends, applies and broadcasts, and a failure at any step is contained."""

import asyncio
import json
from unittest.mock import patch

from lemontable.table.command_handler import CommandHandler
from tests.application.harness import AppHarness, with_virtual_time

PLAN = "price 5 cups 5"


@with_virtual_time
async def test_a_failing_handler_rejects_only_its_command():
    harness = AppHarness()
    _, [ana, ben] = await harness.start_table("lemonade-stand", human_count=2)
    with patch.object(CommandHandler, "handle_command", side_effect=KeyError):
        assert (await ana.request("move", move=PLAN))["code"] == "server-fault"
    for seat in (ana, ben):
        assert (await seat.request("move", move=PLAN))["type"] == "ack"


@with_virtual_time
async def test_a_command_that_fails_after_its_append_is_applied_once_when_resent():
    harness = AppHarness()
    code, [ana, _] = await harness.start_table("lemonade-stand", human_count=2)
    row_count = len(harness.store.logs[code])
    with patch("lemontable.table.table.Table.apply", side_effect=KeyError):
        ana.send_to_app(type="move", id="first", move=PLAN)
        await ana.wait_until(lambda: "refused" in ana.last)
    assert ana.last["refused"]["code"] == "table-moved"
    ana = await harness.connect(code, ana.token)
    assert (await ana.request("move", "first", move=PLAN))["type"] == "ack"
    assert len(harness.store.logs[code]) == row_count + 1


@with_virtual_time
async def test_a_class_without_stored_lessons_infers_the_same_ones_live_and_after_a_restart():
    harness = AppHarness()
    code, teacher, _ = await harness.start_lesson("lemonade-stand", "AB")
    first_row = json.loads(harness.store.logs[code][0])
    del first_row["lesson"]
    harness.store.logs[code][0] = json.dumps(first_row)
    await harness.restart()
    teacher = await harness.connect(code, teacher.token, "classes")
    await teacher.request("end")
    await teacher.request("again")
    await asyncio.sleep(7 * 60 * 60)
    await teacher.request("start")
    path = f"/api/classes/{code}/lessons"
    lesson_list = await harness.fetch("GET", path, teacher.token)
    assert [lesson["present"] for lesson in lesson_list["lessons"]] == [[0, 1], [0, 1]]
    await harness.restart()
    assert await harness.fetch("GET", path, teacher.token) == lesson_list
