"""Idempotency, events, rule upgrades and deletion across the whole application."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

import pytest

from lemontable.application.events import GameFinished
from lemontable.games import GAMES
from tests.application.harness import OPERATOR_TOKEN, AppHarness, with_virtual_time

PLAN = "price 5 cups 5"


@pytest.mark.parametrize("game", ["lemonade-stand", "good-deals"])
def test_a_table_and_a_class_play_with_no_server_database_process_or_numba(game):
    command, root = (
        [sys.executable, "-m", "tests.application.standalone", game],
        Path(__file__).parents[2],
    )
    assert subprocess.check_output(command, cwd=root, text=True, timeout=120) == "5 rows\n"


@with_virtual_time
async def test_a_request_applies_once_even_across_a_restart():
    harness = AppHarness()
    code, [ana] = await harness.start_table("lemonade-stand", 1)
    for _ in range(3):
        assert (await ana.request("move", "tap", move=PLAN))["type"] == "ack"
        await harness.restart()
        ana = await harness.connect(code, ana.token)
    assert ana.state["view"]["day"] == 2


@with_virtual_time
async def test_two_players_may_use_the_same_request_id():
    _, seats = await AppHarness().start_table("lemonade-stand", human_count=2)
    for seat in seats:
        await seat.request("move", "first", move=PLAN)
    assert seats[0].state["view"]["day"] == 2


@with_virtual_time
async def test_a_move_on_command_applies_once_even_across_a_restart():
    harness = AppHarness()
    code, teacher, _ = await harness.start_lesson("lemonade-stand", "A", 1)
    for restart in (False, False, True):
        if restart:
            await harness.restart()
            teacher = await harness.connect(code, teacher.token, "classes")
        assert (await teacher.request("move-on", "tap", table=0))["type"] == "ack"
        await asyncio.sleep(10)
    assert teacher.last["board"]["tables"][0]["round"] == 2


@pytest.mark.parametrize(
    ("game", "options"), [("lemonade-stand", {"days": 1}), ("good-deals", {"challenge": True})]
)
@with_virtual_time
async def test_game_finished_is_published_once_to_every_subscriber(game, options):
    harness, events = AppHarness(), []
    harness.jobs.duration = 0.1
    harness.app.deps.events.subscribe(GameFinished, lambda event: 1 / 0)
    harness.app.deps.events.subscribe(GameFinished, events.append)
    code, [ana] = await harness.start_table(game, options=options)
    first = await ana.play_out()
    await ana.request("rematch")
    second = await ana.play_out()
    _, _, pupils = await harness.start_lesson(game, "AB", options=options)
    third, _ = await asyncio.gather(*(pupil.play_out() for pupil in pupils))
    assert [(event.table == code, event.number) for event in events] == [(1, 1), (1, 2), (0, 1)]
    assert [list(e.match.result.scores) for e in events] == [
        r["scores"] for r in (first, second, third)
    ]


@with_virtual_time
async def test_existing_tables_and_classes_survive_new_rules_and_packs(monkeypatch):
    harness, descriptor_type = AppHarness(), type(GAMES["lemonade-stand"])
    old, [ana] = await harness.start_table("lemonade-stand", 1, options={"days": 1})
    code, teacher, _ = await harness.start_lesson("lemonade-stand", "A", 1, options={"days": 1})
    monkeypatch.setattr(descriptor_type, "rules_versions", (1, 2))
    monkeypatch.setattr(descriptor_type, "packs", ("corner-stand", "later"))
    text = descriptor_type().pack_text("corner-stand").replace("Corner Stand", "Later")
    monkeypatch.setattr(descriptor_type, "pack_text", lambda self, name: text)
    await harness.restart()
    new, [ben] = await harness.start_table(
        "lemonade-stand", 1, options={"days": 1, "pack": "later"}
    )
    teacher = await harness.connect(code, teacher.token, "classes")
    for command in ("end", "again", "start"):
        await asyncio.sleep(1)
        assert (await teacher.request(command))["type"] == "ack"

    headers = []
    for table, token in ((old, ana.token), (new, ben.token)):
        await (await harness.connect(table, token)).play_out()
        headers.append(
            json.loads((await harness.fetch("GET", f"/api/tables/{table}/record")).split("\n")[0])
        )
    headers.append(json.loads(harness.store.logs[f"{code}CCD"][0])["start"]["header"])
    rules_and_packs = [(header["rules"], header["pack_name"]) for header in headers]
    assert rules_and_packs == [(1, "corner-stand"), (2, "later"), (1, "corner-stand")]
    assert (await harness.fetch("GET", f"/api/tables/{new}"))["pack"]["name"]["en"] == "Later"


@pytest.mark.parametrize(
    ("entry_index", "damaged_entry", "keep_metadata"),
    [(1, "{oops", False), (0, "{oops", True), (0, "{first}\udcff", False)],
)
@with_virtual_time
async def test_a_damaged_class_can_be_deleted_by_its_teacher_alone(
    entry_index, damaged_entry, keep_metadata
):
    harness = AppHarness()
    code, teacher, [pupil] = await harness.start_lesson("lemonade-stand", "A", 1)
    await harness.restart()
    harness.store.logs[code][entry_index] = damaged_entry.replace(
        "{first}", harness.store.logs[code][0]
    )
    if not keep_metadata:
        harness.store.metadata.clear()
    path = f"/api/classes/{code}"
    assert (await harness.fetch("GET", path))["code"] == "table-damaged"
    assert (await harness.fetch("DELETE", path, pupil.token))["code"] == "teacher-only"
    assert await harness.fetch("DELETE", path, teacher.token) == {}
    assert harness.store.logs == harness.store.metadata == {}


@with_virtual_time
async def test_a_class_is_deleted_even_while_a_returning_pupil_is_loading_it():
    harness = AppHarness()
    code, _, _ = await harness.start_lesson("lemonade-stand", "AB")
    await harness.restart()
    read = harness.store.read

    async def read_slowly(code, limit=None):
        return await asyncio.sleep(0 if limit else 1, await read(code, limit))

    harness.store.read = read_slowly
    load_task = asyncio.create_task(harness.fetch("GET", f"/api/classes/{code}"))
    await asyncio.sleep(0.5)
    assert await harness.fetch("DELETE", f"/api/own-classes/{code}", OPERATOR_TOKEN) == {}
    await load_task
    assert harness.store.logs == {}
    assert (await harness.fetch("GET", f"/api/classes/{code}"))["code"] == "no-such-table"
