"""The gradebook holds first attempts and the teacher's marks, and is teacher-only."""

import asyncio
import csv
import io
import json
import random
from collections import Counter
from functools import partial
from pathlib import Path

import openpyxl

from lemontable.application import tokens
from lemontable.application.ports import BudgetExceededError
from tests.application.harness import AppHarness, with_virtual_time
from tests.application.homework import Homework
from tests.application.term import NAMES, Term
from tests.application.test_exercises import (
    EXERCISE_SETTINGS,
    WRONG_ANSWER,
    get_question,
    submit_answer,
)
from tests.application.test_projector import make_calls, make_slips

FIXTURE = Path(__file__).parents[1] / "fixtures/class-marks-1.json"
LESSON_SETTINGS = {"sums": EXERCISE_SETTINGS | {"exit_questions": 3}}
SHORT_DEALS = {"rounds": 2, "start_cash": 15}


class PupilSimulator:
    """Plays as the pupils, and independently counts their correct first attempts."""

    def __init__(self, term):
        self.term, self.rng = term, random.Random(1)
        self.attempt_counts, self.correct_counts = Counter(), Counter()

    async def play_lesson(self, number, *names):
        await self.term.join_pupils(*names)
        await self.term.send_command("start")
        seats = [await self.term.connect_seat(name) for name in names]
        await asyncio.gather(
            *(self.play(number, *pupil) for pupil in zip(names, seats, strict=True))
        )
        await self.term.teacher.wait_until(lambda: self.term.board["phase"] == "over")

    async def play(self, lesson, name, seat):
        while True:
            await seat.wait_until(
                lambda: seat.state["moves"] or seat.state["result"] or get_question(seat)
            )
            if get_question(seat):
                await self.answer_question(lesson, name, seat)
            elif seat.state["result"]:
                return
            else:
                await seat.request("move", move=self.rng.choice(seat.state["moves"][-6:]))

    async def answer_question(self, lesson, name, seat):
        room = await seat.harness.app.resolver.resolve_table(
            seat.table, "", tokens.hash_token(seat.token)
        )
        book, seat_index = room.table.state.exercise_tracker, seat.state["seat"]
        _, question = book.get_next_question(seat_index, book.get_current_exercise(seat_index))
        is_correct = self.rng.random() < 0.7
        self.attempt_counts[name, lesson, question.skill] += 1
        self.correct_counts[name, lesson, question.skill] += is_correct
        if not is_correct:
            await submit_answer(seat, WRONG_ANSWER)
        await submit_answer(seat, question.answer)

    def get_skill_tallies(self, name, lesson):
        keys = [key for key in self.attempt_counts if key[:2] == (name, lesson)]
        return {
            key[2]: {"right": self.correct_counts[key], "of": self.attempt_counts[key]}
            for key in keys
        }

    def get_percentage(self, name, lesson):
        tallies = self.get_skill_tallies(name, lesson).values()
        return int(100 * sum(t["right"] for t in tallies) / sum(t["of"] for t in tallies) + 0.5)


def choose_good_deals_slips(stage):
    if not stage["view"]["checks"]:
        return make_calls("bid 2", "bid 4", "pass")
    hands = (
        [n["product"] for n in shop["notes"] if n["check"] is None]
        for shop in stage["view"]["shops"]
    )
    return make_slips(*(f"sell {max(hand)}" for hand in hands))


async def play_on_projector(term, game, date, present, choose_slips, **options):
    await term.new_lesson(game, way="projector", options=options, date=date)
    await term.send_command("teams", present=[term.pupil_ids[name] for name in present])
    await term.send_command("start")
    while not (stage := await term.fetch("GET", "/stage"))["result"]:
        position = {"game_id": stage["game_id"], "moves": stage["moves"]}
        assert await term.fetch("POST", "/stage/play", slips=choose_slips(stage), **position) == {}
        await asyncio.sleep(1)


async def set_mark(term, name, lesson, points, kind="given"):
    mark = {"pupil": term.pupil_ids[name], "lesson": lesson, "kind": kind, "points": points}
    return await term.send_command("marks", marks=[mark])


async def get_gradebook_pupils(term):
    return {pupil["name"]: pupil for pupil in (await term.fetch("GET", "/gradebook"))["pupils"]}


async def get_csv_rows(term, file="gradebook.csv"):
    return list(csv.DictReader(io.StringIO(await term.fetch("GET", f"/export/{file}"))))


def count_decisions(moves, name, **filters):
    expected = {"Name": name, **filters}.items()
    verdicts = Counter(move["Verdict"] for move in moves if expected <= move.items())
    good = verdicts["Great choice"] + verdicts["Good choice"]
    return {"right": good, "of": good + verdicts["Small slip"] + verdicts["One to learn from"]}


@with_virtual_time
async def test_a_whole_terms_gradebook_equals_an_independent_count():
    term = await Term.open(settings=LESSON_SETTINGS)
    simulator = PupilSimulator(term)
    await simulator.play_lesson(1, "Ana", "Bia", "Caio")
    await term.new_lesson(
        "good-deals", options=SHORT_DEALS, settings=LESSON_SETTINGS, date="2027-03-08"
    )
    await simulator.play_lesson(2, "Davi", "Caio", "Ana")
    homework = await Homework.assign(
        term, "2027-03-29", game="good-deals", options=SHORT_DEALS, **LESSON_SETTINGS
    )
    await homework.play_in_class("Ana", partial(simulator.play, 6, "Ana"))
    await term.restart()
    plans = make_slips("price 10 cups 5", "price 5 cups 5")
    await play_on_projector(
        term, "lemonade-stand", "2027-03-15", ["Ana", "Bia", "Davi"], lambda _: plans, days=2
    )
    for name, points in (("Ana", 750), ("Bia", 1000)):
        await set_mark(term, name, 3, points, "paper")
    await set_mark(term, "Caio", 2, 425)
    await term.new_lesson("good-deals", way="paper", date="2027-03-22")
    assert await term.send_command("start") == "paper-lesson"
    await term.send_command(
        "lesson", lesson=4, present=[term.pupil_ids["Bia"], term.pupil_ids["Caio"]]
    )
    await set_mark(term, "Bia", 4, 600, "paper")
    await play_on_projector(
        term, "good-deals", "2027-03-24", NAMES[1:], choose_good_deals_slips, **SHORT_DEALS
    )
    await set_mark(term, "Caio", 5, 900, "paper")
    file = await homework.play_at_home("bia", partial(simulator.play, 6, "Bia"), day="2027-03-30")
    assert await homework.import_submission(file) == "counts"
    await (await Homework.assign(term, lesson=1)).play_in_class(
        "Davi", partial(simulator.play, 1, "Davi")
    )
    imported = await Term.from_file(await term.fetch("GET", "/file"))
    await term.restart()

    attended = {"Ana": (1, 2, 3), "Bia": (1, 3, 4, 5), "Caio": (1, 2, 4, 5), "Davi": (2, 3, 5)}
    marks = {
        name: {n: simulator.get_percentage(name, n) for n in attended[name] if n < 3}
        for name in NAMES
    }
    marks["Ana"][3], marks["Bia"][3], marks["Caio"][2] = 75, 100, 42.5
    marks["Bia"][4], marks["Caio"][5] = 60, 90
    homework_columns = {("Ana", 6), ("Bia", 6), ("Davi", 1)}
    for name, number in homework_columns:
        marks[name][number] = simulator.get_percentage(name, number)
    rows, pupils = await get_csv_rows(term), await get_gradebook_pupils(term)
    moves = await get_csv_rows(term, "decisions.csv")
    results = await get_csv_rows(term, "results.csv")
    teams = {(row["Name"], row["Lesson"]): row["Team"] for row in results if row["Team"]}
    assert [row["Name"] for row in rows] == [*NAMES]
    for row in rows:
        name, values = row["Name"], marks[row["Name"]]
        assert int(row["Mark"]) == int(sum(values.values()) / len(values) + 0.5)
        assert int(row["Absences"]) == 5 - len(attended[name])
        for number, day in enumerate(("01", "08", "15", "22", "24"), 1):
            lesson_row, heading = (
                pupils[name]["lessons"][number - 1],
                f"Lesson {number} 2027-03-{day}",
            )
            assert lesson_row["skills"] == simulator.get_skill_tallies(name, number)
            assert row[f"{heading}: Mark"] == str(values.get(number, ""))
            assert (row[f"{heading}: Attendance"] == "Present") == (number in attended[name])
            assert lesson_row["team"] == (team := teams.get((name, str(number))))
            assert lesson_row["decisions"] == count_decisions(
                moves, team or name, Lesson=str(number)
            )
        homework_decisions = count_decisions(moves, name, Homework="Homework 1")
        assert pupils[name]["lessons"][5]["decisions"] == homework_decisions
        assert pupils[name]["lessons"][5]["skills"] == simulator.get_skill_tallies(name, 6)
        assert row["Homework 1 2027-03-29: Mark"] == str(values.get(6, ""))
    statuses = [row["Homework 1 2027-03-29: Handed in"] for row in rows]
    assert statuses == ["On time", "Late", "Not handed in", "Not handed in"]
    assert all(
        pupils[name]["lessons"][number - 1]["decisions"]["of"] for name, number in homework_columns
    )
    submissions = [row for row in results if row["Homework"] and row["Player"] == "pupil"]
    assert [(row["Name"], row["Homework"], row["Game"], row["Table"]) for row in submissions] == [
        ("Ana", "Homework 1", "", "1"),
        ("Bia", "Homework 1", "", "2"),
        ("Davi", "Make-up of lesson 1", "", "1"),
    ]
    assert submissions[1]["Date"] == "2027-03-30" and all(row["Luck"] for row in submissions)
    assert len(teams) == 6 and pupils["Davi"]["lessons"][4]["decisions"]["of"]
    assert (
        len(simulator.attempt_counts) > 20
        and 0 < simulator.correct_counts.total() < simulator.attempt_counts.total()
    )
    assert all(pupil["unit"]["decisions"]["of"] for pupil in pupils.values())
    assert not {"score", "luck", "won"} & set(json.dumps([rows[0], pupils]).lower().split('"'))
    assert await get_csv_rows(imported) == rows


def make_harness_without_analysis():
    def before_run(job):
        if job.affinity is not None:
            raise BudgetExceededError

    harness = AppHarness()
    harness.jobs.before_run = before_run
    return harness


@with_virtual_time
async def test_no_pupil_and_no_other_teacher_reads_or_writes_a_mark():
    term = await Term.open(make_harness_without_analysis())
    await term.join_pupils("Ana")
    await set_mark(term, "Bia", 1, 370)
    other = await Term.open(term.harness)
    for token in (term.tokens["Ana"], other.token):
        for path in ("/gradebook", "/export/gradebook.csv", "/export/class.xlsx", "/file"):
            assert (await term.fetch("GET", path, token))["code"] == "teacher-only"
    ana = await term.harness.connect(term.code, term.tokens["Ana"], "classes")
    values = {"pupil": term.pupil_ids["Ana"], "lesson": 1, "kind": "given", "points": 1000}
    assert (await ana.request("marks", marks=[values]))["code"] == "teacher-only"
    assert "370" not in json.dumps([ana.last["place"], term.board["pupils"]])
    assert (await get_gradebook_pupils(term))["Ana"]["unit"]["mark"] is None


@with_virtual_time
async def test_marks_survive_a_change_of_scale_a_merge_and_a_new_lesson():
    term = await Term.open(names=["Zoe", "=Ana", "Ícaro", "Icaro S"], language="pt-BR")
    await set_mark(term, "Icaro S", 1, 725, "paper")
    await set_mark(term, "=Ana", None, 900)
    await set_mark(term, "Zoe", 1, 100)
    await set_mark(term, "Zoe", 1, None)
    await term.send_command(
        "merge", duplicate=term.pupil_ids["Icaro S"], into=term.pupil_ids["Ícaro"]
    )
    await term.new_lesson(date="2027-03-08")

    async def get_first_columns():
        text = await term.fetch("GET", "/export/gradebook.csv?language=pt-BR")
        return [line.split(";")[:2] for line in text.splitlines()]

    assert await get_first_columns() == [
        ["Nome", "Nota"],
        ["'=Ana", "9"],
        ["Ícaro", "7,25"],
        ["Zoe", ""],
    ]
    await term.send_command("marks", scale="percent")
    assert (await get_first_columns())[1:3] == [["'=Ana", "90"], ["Ícaro", "72,5"]]
    assert [pupil["absences"] for pupil in (await get_gradebook_pupils(term)).values()] == [0, 0, 0]


@with_virtual_time
async def test_a_pupil_who_joins_in_mid_term_has_missed_only_the_lessons_since():
    term = await Term.open(names=["Ana", "Bia"], way="paper")
    await term.send_command("lesson", lesson=1, present=[term.pupil_ids["Ana"]])
    await term.send_command("add-pupils", names=["Caio", "Bia Reis"])
    await term.new_lesson(way="paper")
    await term.send_command("lesson", lesson=2, present=[term.pupil_ids["Ana"]])
    await term.send_command(
        "merge", duplicate=term.pupil_ids["Bia"], into=term.pupil_ids["Bia Reis"]
    )
    await term.restart()
    pupils = await get_gradebook_pupils(term)
    assert {
        name: [lesson_row["present"] for lesson_row in values["lessons"]]
        for name, values in pupils.items()
    } == {
        "Ana": [True, True],
        "Bia Reis": [False, False],
        "Caio": [None, False],
    }
    book = openpyxl.load_workbook(io.BytesIO(await term.fetch("GET", "/export/class.xlsx")))
    assert [cell.value for cell in book["Gradebook"]["D"]] == ["Absences", 0, 2, 1]


@with_virtual_time
async def test_a_mark_with_an_unknown_target_or_out_of_range_is_rejected():
    term = await Term.open()
    assert await set_mark(term, "Ana", 2, 500) == "no-such-lesson"
    assert await set_mark(term, "Ana", None, 500, "paper") == "no-unit-paper"
    assert await set_mark(term, "Ana", 1, 1001) == "bad-request"
    unknown_pupil_mark = {"pupil": 99, "lesson": 1, "kind": "given", "points": 1}
    assert await term.send_command("marks", marks=[unknown_pupil_mark]) == "no-such-pupil"


@with_virtual_time
async def test_exercises_answered_under_an_absent_pupils_name_are_excluded():
    term = await Term.open(
        make_harness_without_analysis(), settings=LESSON_SETTINGS, options={"days": 1}
    )
    simulator = PupilSimulator(term)
    await simulator.play_lesson(1, "Ana", "Bia")
    await set_mark(term, "Ana", 1, 500, "paper")
    await term.send_command("lesson", lesson=1, absent=[term.pupil_ids["Bia"]])
    pupils = await get_gradebook_pupils(term)
    assert (pupils["Bia"]["unit"]["skills"], pupils["Bia"]["absences"]) == ({}, 1)
    average = int((simulator.get_percentage("Ana", 1) + 50) / 2 + 0.5)
    assert pupils["Ana"]["lessons"][0]["suggested"] == average * 10

    book = openpyxl.load_workbook(io.BytesIO(await term.fetch("GET", "/export/class.xlsx")))
    assert book.sheetnames == ["Results", "Decisions", "Gradebook"]
    rows = list(book["Gradebook"].values)
    assert [row[:2] for row in rows[:3]] == [("Name", "Mark"), ("Ana", average), ("Bia", None)]
    assert "Percentages (EF05MA06 EF06MA13 6.RP.A.3c) right" in rows[0]


@with_virtual_time
async def test_the_first_stored_format_of_marks_loads():
    term = Term.from_fixture(json.loads(FIXTURE.read_text("utf-8")))
    book = await term.fetch("GET", "/gradebook")
    marks = [(pupil["name"], pupil["unit"]["mark"]) for pupil in book["pupils"]]
    assert (book["scale"], marks) == ("ten", [("Ana", 725), ("Bia", 900)])
