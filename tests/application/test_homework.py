"""Homework is played on any backend, and the class accepts only what it can replay."""

import asyncio
import copy
import json
import random
from pathlib import Path

import pytest

from tests.application.harness import DAY, AppHarness, with_virtual_time
from tests.application.homework import Homework, encode_file, open_seat, submit_homework
from tests.application.term import Term
from tests.application.test_exercises import (
    EXERCISE_SETTINGS,
    WRONG_ANSWER,
    get_question,
    submit_answer,
)
from tests.application.test_gradebook import (
    get_csv_rows,
    get_gradebook_pupils,
    make_harness_without_analysis,
    set_mark,
)

FIXTURES = Path(__file__).parents[1] / "fixtures"
STAND_HOMEWORK = {
    "game": "lemonade-stand",
    "options": {"days": 2},
    "sums": EXERCISE_SETTINGS | {"exit_questions": 3},
}


def make_player(seed=0, pause=0.5):
    """Return a player that answers each exercise wrongly and then asks for the answer."""
    rng = random.Random(seed)

    async def play(seat):
        def has_question():
            return "sums" in seat.last and get_question(seat)

        while True:
            await seat.wait_until(
                lambda: seat.state["moves"] or seat.state["result"] or has_question()
            )
            await asyncio.sleep(pause)
            if has_question():
                await submit_answer(seat, WRONG_ANSWER)
                await submit_answer(seat, None)
            elif seat.state["result"]:
                return
            elif seat.state["moves"]:
                await seat.request("move", move=rng.choice(seat.state["moves"][-4:]))

    return play


async def play_as_bot(seat):
    """Random moves would never finish a race."""
    room = await seat.harness.app.resolver.resolve_table(seat.table, "")
    match = room.table.state.match
    bot = match.game.new_bot(match.game.descriptor.usual_level, 0)
    while match.result is None:
        await asyncio.sleep(0.3)
        if match.moves(0):
            await seat.request("move", move=bot.choose(match.observe(0)))


async def create_class_with_homework(names=("Ana Lima", "Ana Reis", "João Sá"), **fields):
    term = await Term.open(make_harness_without_analysis(), names)
    return term, await Homework.assign(term, **(fields or STAND_HOMEWORK))


@pytest.mark.parametrize("game", ["lemonade-stand", "good-deals", "lemon"])
@with_virtual_time
async def test_an_unmodified_submission_passes_every_check(game):
    _, homework = await create_class_with_homework(game=game, players=2)
    file = await homework.play_at_home("joao  SA", play_as_bot)
    assert {step["seat"] for step in file["steps"]} == {0, 1}
    assert [await homework.import_submission(file), await homework.import_submission(file)] == [
        "counts",
        "known",
    ]


@with_virtual_time
async def test_a_tampered_submission_is_rejected_or_gains_nothing():
    _, homework = await create_class_with_homework()
    file = await homework.play_at_home("João", make_player())
    steps = file["steps"]
    moves = [step for step in steps if step["type"] == "move"]
    assert await homework.import_submission(file | {"mark": "other"}) == "homework-of-others"
    assert await homework.import_submission(file | {"format": 2}) == "homework-newer"
    assert await homework.import_submission(file | {"steps": moves[:-1]}) == "homework-unfinished"
    unaffordable = [moves[0] | {"move": "price 10 cups 9999"}, *moves[1:]]
    assert await homework.import_submission(file | {"steps": unaffordable}) == "homework-impossible"
    assert (
        await homework.import_submission(file | {"steps": [*steps, steps[-1]]})
        == "homework-impossible"
    )
    assert await homework.import_submission(json.dumps(file)[:-9]) == "homework-damaged"
    assert await homework.import_submission(b"\xff\xd8 a photo") == "not-homework"
    assert (
        await homework.import_submission((await homework.get_task())["file"])
        == "homework-not-played"
    )

    tampered_bot_moves = copy.deepcopy(moves)
    [step for step in tampered_bot_moves if step["seat"] == 1][-1]["move"] = "price 5 cups 5"
    assert (
        await homework.import_submission(file | {"steps": tampered_bot_moves, "name": "Reis"})
        == "odd"
    )
    tampered_answers = [step | {"right": True} for step in steps]
    assert await homework.import_submission(file | {"steps": tampered_answers}) == "counts"
    assert await homework.import_submission(file | {"steps": moves, "name": "Lima"}) == "counts"
    submissions = {
        name: pupil["hand_ins"][0] for name, pupil in (await homework.get_pupils()).items()
    }
    question_count = len({step["question"] for step in steps if step["type"] == "sum"})
    assert (
        submissions["João Sá"]["sums"]
        == submissions["Ana Lima"]["sums"]
        == {"right": 0, "of": question_count}
    )
    assert question_count > 3 and submissions["João Sá"]["twins"] == ["Ana Lima"]
    assert (submissions["Ana Reis"]["odd_moves"], submissions["Ana Reis"]["counts"]) == (1, False)


@with_virtual_time
async def test_a_submission_decodes_in_any_encoding_and_an_ambiguous_name_is_reported():
    term, homework = await create_class_with_homework()
    file = await homework.play_at_home("Ana", make_player(), day="2027-03-06")
    text = json.dumps(file, indent=2).replace("\n", "\r\n")
    for data in (text, text.encode("utf-16"), text.encode("utf-8-sig")):
        assert await homework.import_submission(data) == "whose"
    assert await homework.import_submission(file, pupil=term.pupil_ids["Ana Reis"]) == "counts"
    assert (await get_gradebook_pupils(term))["Ana Reis"]["lessons"][1]["handed"] == "late"
    await homework.update(due="2027-03-06")
    assert (await get_gradebook_pupils(term))["Ana Reis"]["lessons"][1]["handed"] == "on-time"
    truncated_link = (await homework.get_task())["link"][:-9]
    assert (
        await open_seat(AppHarness(), "/api/homework-tables", link=truncated_link, name="A")
        == "homework-link-cut"
    )


@pytest.mark.parametrize("typed_name", ["joao davila", "João D’Ávila", "JOAO D´AVILA"])
@with_virtual_time
async def test_a_name_matches_with_any_apostrophe_character(typed_name):
    term, homework = await create_class_with_homework()
    await term.send_command("add-pupils", names=["João D'Ávila"])
    assert (
        await homework.import_submission(await homework.play_at_home(typed_name, make_player()))
        == "counts"
    )


@pytest.mark.parametrize(("level", "previews"), [("adding", True), ("multiplying", False)])
@with_virtual_time
async def test_previews_are_disabled_when_the_homework_tests_multiplication(level, previews):
    _, homework = await create_class_with_homework(
        game="lemonade-stand", sums={"on": True, "level": level}
    )
    assert (await homework.start_attempt("João Sá")).last["table"]["previews"] == previews


@with_virtual_time
async def test_a_class_that_has_only_done_homework_exports_it_under_the_name_on_its_list():
    term, homework = await create_class_with_homework()
    file = await homework.play_at_home("João", make_player())
    file["name"] = "Joa\u0303o\u00a0Sa\u0301"
    assert await homework.import_submission(json.dumps(file, ensure_ascii=False)) == "counts"
    rows = await get_csv_rows(term, "decisions.csv")
    moves = [step for step in file["steps"] if step["type"] == "move"]
    assert [row["Move"] for row in rows] == [step["move"] for step in moves]
    assert {row["Name"] for row in rows if row["Made by"] == "pupil"} == {"João Sá"}


@with_virtual_time
async def test_the_first_game_counts_until_the_teacher_chooses_or_discards():
    term, homework = await create_class_with_homework()
    first = await homework.start_attempt("Ana Lima")
    assert (await submit_homework(term.harness, first))["code"] == "game-not-over"
    await term.new_lesson("good-deals", date="2027-03-08")
    await term.restart()
    first = await term.harness.connect(first.table, first.token)
    # The pause exceeds the time that a class allows for exercises.
    await make_player(1, pause=400)(first)
    assert not first.last["sums"]["done"]["cut_short"]
    assert (await submit_homework(term.harness, first))["delivered"]
    term.harness.clock.epoch += 60 * DAY
    await term.connect_teacher()
    await homework.play_in_class("Ana Lima", make_player(2))

    async def get_submission_states():
        ana = (await homework.get_pupils())["Ana Lima"]
        return [(item["id"], item["counts"], item["late"]) for item in ana["hand_ins"]]

    assert await get_submission_states() == [(0, True, False), (1, False, True)]
    await homework.update(chosen=1)
    assert await get_submission_states() == [(0, False, False), (1, True, True)]
    await homework.update(discarded=0)
    await submit_homework(term.harness, first)
    assert await get_submission_states() == [(1, True, True)]

    await make_player()(unfinished := await homework.start_attempt("João Sá"))
    await homework.update(closed=True)
    assert await homework.start_attempt("Ana Reis") == "homework-closed"
    receipt = await submit_homework(term.harness, unfinished)
    assert (
        not receipt["delivered"] and await homework.import_submission(receipt["file"]) == "counts"
    )
    await homework.update(deleted=True)
    assert [len(pupil["lessons"]) for pupil in (await get_gradebook_pupils(term)).values()] == [
        1,
        1,
        1,
    ]


@with_virtual_time
async def test_a_homework_token_grants_access_only_to_its_own_table():
    term, homework = await create_class_with_homework()
    path = f"/api/classes/{term.code}/open-homework"
    before = await term.harness.fetch("GET", path)
    await make_player()(real := await homework.start_attempt("Ana Lima"))
    await submit_homework(term.harness, real)
    assert await term.harness.fetch("GET", path) == before and "deal" not in json.dumps(before)
    other = await homework.start_attempt("Ana Lima")
    assert other.table != real.table and not other.state["view"]["ledger"]
    for private_path in ("/homework", "/homework/1/task", "/gradebook", "/file"):
        assert (await term.fetch("GET", private_path, other.token))["code"] == "teacher-only"
    for route, body in (("/homework/1", {"deleted": True}), ("/hand-ins", {"file": ""})):
        assert (await term.fetch("POST", route, other.token, **body))["code"] == "teacher-only"
    assert (await term.fetch("GET", "/games", other.token))["games"] == []
    real.token = other.token
    assert (await submit_homework(term.harness, real))["code"] == "not-seated"
    assert (await other.request("configure", sums={"on": False}))["code"] == "teacher-only"
    assert (await other.request("hint"))["code"] == "hints-off"
    assert "Lima" not in (await homework.get_task())["file"]
    for _ in range(8):
        await homework.start_attempt("Ana Lima")
    assert await homework.start_attempt("Ana Lima") == "homework-begun-often"


@with_virtual_time
async def test_a_make_up_is_the_lessons_deal_for_the_absent_and_follows_a_merge():
    term = await Term.open(
        make_harness_without_analysis(), ("Ana", "Bia", "Bia S"), options={"days": 2}
    )
    assert await Homework.assign(term, lesson=1) == "make-up-no-game"
    await term.play("Ana")
    (played,) = (await term.fetch("GET", "/games", term.tokens["Ana"]))["games"]
    await term.new_lesson("good-deals", date="2027-03-08")
    make_up = await Homework.assign(term, lesson=1, sums=EXERCISE_SETTINGS)
    assert await Homework.assign(term, lesson=1) == "make-up-exists"
    header = json.loads((await make_up.get_task())["file"])["task"]["header"]
    assert header == json.loads(played["record"].splitlines()[0]) | {"names": []}
    assert await make_up.start_attempt("Ana") == "homework-not-theirs"

    await make_player()(seat := await make_up.start_attempt("Bia S"))
    extra = await Homework.assign(term, **STAND_HOMEWORK)
    await extra.play_in_class("Bia S", make_player())
    await set_mark(term, "Bia S", -extra.id, 800)
    await term.send_command("merge", duplicate=term.pupil_ids["Bia S"], into=term.pupil_ids["Bia"])
    await submit_homework(term.harness, seat)
    _, bia = await get_csv_rows(term)
    assert (bia["Absences"], bia["Lesson 1 2027-03-01: Attendance"]) == ("1", "Absent, made up")
    assert (bia["Lesson 1 2027-03-01: Mark"], bia["Homework 1 2027-03-05: Mark"]) == ("0", "80")
    assert bia["Homework 1 2027-03-05: Handed in"] == "On time"


@with_virtual_time
async def test_the_first_stored_formats_of_homework_load():
    data = (FIXTURES / "class-homework-1.lemonclass").read_bytes()
    homework = Homework()
    homework.term, homework.id = await Term.from_file(data, make_harness_without_analysis()), 1
    assert (
        await homework.import_submission((FIXTURES / "homework-1.lemonwork").read_bytes())
        == "counts"
    )
    submissions = {
        name: len(item["hand_ins"]) for name, item in (await homework.get_pupils()).items()
    }
    assert submissions == {"Ana Lima": 1, "Ana Reis": 0, "João Sá": 1}
    task = encode_file((FIXTURES / "homework-1.lemontask").read_bytes())
    assert (await open_seat(AppHarness(), "/api/homework-tables", file=task, name="A")).state[
        "moves"
    ]
    harness, stored = (
        AppHarness(),
        json.loads((FIXTURES / "table-homework-1.json").read_text("utf-8")),
    )
    imported = await harness.fetch("POST", "/api/saved-tables", code="", entries=stored["log"])
    receipt = await submit_homework(
        harness, await harness.connect(imported["code"], stored["token"])
    )
    assert await homework.import_submission(receipt["file"]) == "known"


@with_virtual_time
async def test_deleting_a_class_erases_its_homework_tables_and_deleting_its_copy_does_not():
    term = await Term.open(make_harness_without_analysis())
    seat = await (await Homework.assign(term, **STAND_HOMEWORK)).start_attempt("Ana")
    class_copy = await Term.from_file(await term.fetch("GET", "/file"), term.harness)
    assert await class_copy.fetch("DELETE") == {}
    assert seat.table in term.harness.store.logs
    assert await term.fetch("DELETE") == {}
    assert term.harness.store.logs == {}
