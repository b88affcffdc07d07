import csv
import io
import sqlite3
from contextlib import closing

import pytest

from tests.lesson_driver import LessonDriver, SimulatedPupil, join_pupils, wait_for_pupils
from tests.programs import wait_until
from tests.server_harness import Server

pytestmark = pytest.mark.long

FILES = ("class.xlsx", "results.csv", "decisions.csv")


def wait_for_debrief(lesson, query=""):
    def poll_debrief():
        reply = lesson.get(f"api/classes/{lesson.code}/debrief{query}").raise_for_status().json()
        return reply["type"] == "debrief" and reply

    return wait_until(poll_debrief, 180)


def test_the_debrief_is_teacher_only_and_unchanged_after_a_restart(tmp_path):
    with Server(tmp_path) as server:
        lesson = LessonDriver(
            server, "lemonade-stand", options={"days": 2, "dollar_effects": False}
        )
        base = f"api/classes/{lesson.code}"
        paths = [f"{base}/debrief", *(f"{base}/export/{file}" for file in FILES)]
        pupils = join_pupils(lesson, [SimulatedPupil(lesson, name) for name in ("=1+1", "Zoë")])
        assert {lesson.get(path).json()["code"] for path in paths} == {"game-not-over"}
        lesson.send_command("start")
        wait_for_pupils(pupils)
        lesson.wait_for_board(lambda board: board["phase"] == "over")
        debrief = wait_for_debrief(lesson)
        assert {p["name"]: p["score"] for p in debrief["pupils"]} == {
            pupil.name: pupil.result["scores"][pupil.seat] for pupil in pupils
        }
        for path in paths:
            assert lesson.get(path, pupils[0].token).status_code == 403
            assert server.http.get(path).status_code == 403
        assert lesson.get(f"{base}/debrief?game=2").status_code == 404
        assert lesson.get(f"{base}/export/other.csv").status_code == 400

        server.kill()
        server.start()
        text = lesson.get(f"{base}/export/decisions.csv?language=es").content.decode("utf-8-sig")
        rows = list(csv.DictReader(io.StringIO(text), delimiter=";"))
        assert [row["Jugada"] for row in rows if row["Nombre"] == "Zoë"] == pupils[1].acknowledged
        assert wait_for_debrief(lesson, "?game=1") == debrief


def test_a_class_continues_without_its_corrupt_table(tmp_path):
    corruptions = ("'{oops'", "replace(body, 'cups 5', 'cups 500')")
    with Server(tmp_path) as server:
        cases = [start_lesson_with_one_move(server) for _ in corruptions]
        table_codes = [lesson.get_table_code(ana) for lesson, ana, _ in cases]
        server.stop()
        with closing(sqlite3.connect(server.db)) as db, db:
            for code, body in zip(table_codes, corruptions, strict=True):
                db.execute(
                    f"UPDATE entries SET body = {body} WHERE code = ? AND number > 0", [code]
                )
        server.start()
        for case in cases:
            check_lesson_continues(*case)


def start_lesson_with_one_move(server):
    lesson = LessonDriver(server, "lemonade-stand", 1, options={"days": 1, "dollar_effects": False})
    ana, ben = (lesson.join(name=name) for name in ("Ana", "Ben"))
    lesson.send_command("start")
    with lesson.connect_to_table(ana) as seat:
        seat.move("price 5 cups 5")
    return lesson, ana, ben


def check_lesson_continues(lesson, ana, ben):
    def get_statuses():
        return [table["status"] for table in lesson.wait_for_board()["tables"]]

    assert get_statuses() == ["damaged", "playing"]
    with lesson.connect(ana) as pupil:
        assert pupil.wait_for_message("place", bool)["table_damaged"]
    with lesson.connect_to_table(ben) as seat:
        seat.move("price 5 cups 5")
    lesson.wait_for_board(lambda board: board["phase"] == "over")
    debrief = wait_for_debrief(lesson)
    assert [(pupil["name"], pupil["table"]) for pupil in debrief["pupils"]] == [("Ben", 2)]
    lesson.send_command("again")
    lesson.send_command("start")
    assert get_statuses() == ["playing", "playing"]
    assert wait_for_debrief(lesson, "?game=1") == debrief
