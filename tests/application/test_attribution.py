"""Attribution of moves and scores in debriefs and exports when a seat's player changes."""

import asyncio
import csv
import json

from tests.application.harness import AppHarness, with_virtual_time

PLAN = "price 5 cups 5"
OPTIONS = {"days": 3, "dollar_effects": False}


async def play_day(*seats):
    for seat in seats:
        await seat.wait_until(lambda seat=seat: seat.state["moves"])
        await seat.request("move", move=PLAN)
    await asyncio.sleep(10)


async def get_reports(harness, code, teacher):
    await teacher.wait_until(lambda: teacher.last["board"]["phase"] == "over")
    debrief, *files = [
        await harness.fetch("GET", f"/api/classes/{code}/{path}", teacher.token)
        for path in ("debrief", "export/results.csv", "export/decisions.csv")
    ]
    results, decisions = (list(csv.DictReader(file.splitlines())) for file in files)
    return {pupil["name"]: pupil for pupil in debrief["pupils"]}, results, decisions


def list_move_authors(decisions, seat):
    rows = (row for row in decisions if int(row["Seat"]) == seat.state["seat"] + 1)
    return [(row["Name"], row["Made by"]) for row in rows]


@with_virtual_time
async def test_a_removed_pupil_keeps_their_moves_and_is_not_given_the_bots_score():
    harness = AppHarness()
    code, teacher, (ana, ben) = await harness.start_lesson(
        "lemonade-stand", ["Ana", "Ben"], options=OPTIONS
    )
    await play_day(ana, ben)
    await teacher.request("pupil", pupil=1, removed=True)
    await ana.play_out()
    await harness.restart()
    teacher = await harness.connect(code, teacher.token, "classes")
    pupils, results, decisions = await get_reports(harness, code, teacher)
    assert list(pupils) == ["Ana"]
    bot = results[ben.state["seat"]]
    assert bot["Player"] == "bot" and bot["Name"] != "Ben"
    assert list_move_authors(decisions, ben) == [("Ben", "pupil"), *[(bot["Name"], "bot")] * 2]


@with_virtual_time
async def test_moves_are_attributed_to_a_pupil_who_is_renamed_and_readmitted():
    harness = AppHarness()
    code, teacher, (ana, ben) = await harness.start_lesson(
        "lemonade-stand", ["Ana", "Boo"], options=OPTIONS
    )
    await play_day(ana, ben)
    await teacher.request("pupil", pupil=1, removed=True)
    await asyncio.sleep(10)
    await teacher.request("pupil", pupil=1, removed=False, name="Ben")
    pupil_status = (await harness.connect(code, ben.token, "classes")).last["place"]
    ben = await harness.connect(pupil_status["table"], ben.token)
    await asyncio.gather(ana.play_out(), ben.play_out())
    pupils, _, decisions = await get_reports(harness, code, teacher)
    assert (pupils["Ben"]["marks"][0]["choices"], pupils["Ben"]["stand_ins"]) == (2, 1)
    first, second, third = list_move_authors(decisions, ben)
    assert first == third == ("Ben", "pupil") and second[1] == "bot"


@with_virtual_time
async def test_forced_moves_are_attributed_to_the_teacher_and_an_idle_pupil_is_unranked():
    harness = AppHarness()
    code, teacher, (ana, ben) = await harness.start_lesson(
        "lemonade-stand", ["Ana", "Ben"], options=OPTIONS
    )
    for _ in range(2):
        await play_day(ana)
        await teacher.request("move-on", table=0)
        await asyncio.sleep(10)
    await teacher.request("set", timer=30)
    await play_day(ana)
    pupils, results, decisions = await get_reports(harness, code, teacher)
    assert [by for _, by in list_move_authors(decisions, ben)] == ["teacher", "teacher", "timer"]
    row = results[ben.state["seat"]]
    assert (row["Moves ordered by the teacher"], row["Moves by the timer"]) == ("2", "1")
    assert [(name, pupil["ranked"]) for name, pupil in pupils.items()] == [
        ("Ana", True),
        ("Ben", False),
    ]
    table = (await harness.connect(code, ana.token, "classes")).last["place"]["table"]
    record = await harness.fetch("GET", f"/api/tables/{table}/record", ana.token)
    # The first release cannot parse any other value of `by`.
    assert {json.loads(line).get("by") for line in record.splitlines()} == {None, "timer"}
