"""A class's exercises, exit questions and worksheets."""

import asyncio

from tests.application.harness import AppHarness, with_virtual_time
from tests.application.test_exercises import (
    EXERCISE_SETTINGS,
    PLAN,
    finish_exercises,
    get_first_attempts,
    get_question,
    submit_answer,
)
from tests.application.test_projector import ProjectorLesson

NAMES = ["Zoe", "Ícaro", "Bia"]


async def play_first_day(harness, days=2):
    """Play the first day with three pupils at two tables and exercises enabled."""
    lesson = await harness.start_lesson(
        "lemonade-stand", NAMES, options={"days": days}, settings={"sums": EXERCISE_SETTINGS}
    )
    for seat in lesson[2]:
        await seat.request("move", move=PLAN)
    await asyncio.sleep(1)
    return lesson


def count_busy_seats(teacher):
    tables = teacher.last["board"]["tables"]
    return sum(seat["doing_sums"] for table in tables for seat in table["seats"])


@with_virtual_time
async def test_exercises_use_the_teachers_tax_and_time_out_for_a_slow_pupil():
    harness = AppHarness()
    _, teacher, seats = await play_first_day(harness)
    assert count_busy_seats(teacher) == 3
    for seat in seats[:2]:
        await finish_exercises(seat)
        tax = seat.last["sums"]["done"]["lines"][-1]
        assert (tax["label"]["message"], tax["mark"]) == ("sums-line-tax", "right")
    await asyncio.sleep(180)
    assert count_busy_seats(teacher) == 0 and seats[2].last["sums"]["done"]["cut_short"]


@with_virtual_time
async def test_exit_questions_start_on_request_and_reset_for_the_next_game():
    harness = AppHarness()
    code, teacher, seats = await play_first_day(harness, days=1)
    for seat in seats:
        await finish_exercises(seat)
    await teacher.request("set", sums={**EXERCISE_SETTINGS, "exit_questions": 3})
    await harness.restart()
    teacher = await harness.connect(code, teacher.token, "classes")
    assert count_busy_seats(teacher) == 3
    sheets = (await harness.fetch("POST", f"/api/classes/{code}/worksheets", teacher.token))[
        "sheets"
    ]
    assert [sheet["name"] for sheet in sheets] == ["Bia", "Ícaro", "Zoe"]

    table = (await harness.connect(code, seats[2].token, "classes")).last["place"]["table"]
    bia = await harness.connect(table, seats[2].token)
    for line in sheets[0]["exit"]["lines"]:
        assert get_question(bia)["ask"] == line["label"]
        await submit_answer(bia, line["value"])
    exit_attempts = [
        (a.seat, a.right) for a in get_first_attempts(harness, table) if a.kind == "exit"
    ]
    assert exit_attempts == [(bia.state["seat"], True)] * 3
    await teacher.wait_until(lambda: count_busy_seats(teacher) == 2)
    await teacher.request("again")
    await teacher.wait_until(lambda: teacher.last["board"]["phase"] == "lobby")
    assert teacher.last["board"]["settings"]["sums"] == {**EXERCISE_SETTINGS, "exit_questions": 0}


@with_virtual_time
async def test_only_the_teacher_gets_an_answer_key_and_only_of_a_finished_game():
    harness = AppHarness()
    code, teacher, [zoe, *_] = await play_first_day(harness)
    path = f"/api/classes/{code}/worksheets"
    assert (await harness.fetch("POST", path, teacher.token))["code"] == "game-not-over"
    await teacher.request("end")
    await teacher.wait_until(lambda: teacher.last["board"]["phase"] == "over")
    table = (await harness.connect(code, zoe.token, "classes")).last["place"]["table"]
    for url in (path, f"/api/tables/{table}/worksheets"):
        assert (await harness.fetch("POST", url, zoe.token))["code"] == "teacher-only"
    assert (await harness.fetch("POST", f"{path}?game=2", teacher.token))["code"] == "not-found"
    easier = await harness.fetch("POST", path, teacher.token, sums={"level": "adding"})
    lines = [line["id"] for line in easier["sheets"][0]["exercises"][0]["lines"]]
    assert "sold" in lines and "tax" not in lines


@with_virtual_time
async def test_each_team_of_a_projector_only_lesson_gets_a_sheet_of_its_own_game():
    lesson = await ProjectorLesson.open(teams=2, days=2)
    await lesson.send_command("set", sums=EXERCISE_SETTINGS)
    await lesson.send_command("start")
    await lesson.play_days("price 10 cups 5", "price 5 cups 5")
    assert count_busy_seats(lesson.teacher) == 0
    sheets = (await lesson.fetch("POST", "/worksheets"))["sheets"]
    ledger = (await lesson.get_stage())["view"]["ledger"]
    assert len({sheet["name"] for sheet in sheets} - {""}) == 2
    for seat, sheet in enumerate(sheets):
        earned = [day["sales"][seat]["revenue"] for day in ledger]
        assert [day["earned"] for day in sheet["takings"]] == earned
        assert (len(sheet["exercises"]), len(sheet["exit"]["lines"])) == (2, 4)
