import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.adapters.server.test_corruption import play_finished_game
from tests.adapters.server.test_debriefs import wait_for_debrief
from tests.browser.visitor import DESKTOP
from tests.lesson_driver import LessonDriver
from tests.server_harness import Server, create_operator_server

NARROW_VIEWPORT = {"width": 320, "height": 640}


def test_the_browser_that_serve_opened_saves_a_backup_and_no_other_is_offered_one(visit, tmp_path):
    with create_operator_server(tmp_path) as server:
        code, _ = server.create_table("lemon", start=False)
        other = visit(DESKTOP, server.url)
        other.page.goto("")
        expect(other.page.get_by_role("link", name="My games")).to_be_visible()
        expect(other.get_button("Save a backup")).to_have_count(0)

        operator = visit(NARROW_VIEWPORT, server.url, locale="pt-BR")
        operator.page.goto(server.get_operator_url())
        expect(operator.get_button("Salvar uma cópia de segurança")).to_be_visible()
        operator.check_screen()
        with operator.page.expect_download() as download:
            operator.get_button("Salvar uma cópia de segurança").press("Enter")
        assert re.fullmatch(r"lemontable-\d{4}-\d\d-\d\d\.db", download.value.suggested_filename)
        with closing(sqlite3.connect(download.value.path())) as copy:
            assert copy.execute("SELECT code FROM entries").fetchall() == [(code,)]


def test_a_teacher_deletes_a_damaged_class_and_sees_progress_arrive_in_another(visit, tmp_path):
    with Server(tmp_path) as server:
        damaged, (whole, _) = (
            LessonDriver(server, "lemon", names=["Zoë"]),
            play_finished_game(server),
        )
        for order in ("again", "start", "end"):
            whole.send_command(order)
        wait_for_debrief(whole, "?game=1")
        server.stop()
        with closing(sqlite3.connect(server.db)) as db, db:
            db.execute("UPDATE entries SET body = '{oops' WHERE code = ?", [damaged.code])
            cached = "key LIKE '%-result' OR key LIKE '%-study' OR key LIKE '%-report'"
            assert db.execute(f"DELETE FROM notes WHERE {cached}").rowcount > 0
        server.start()

        teacher = visit(NARROW_VIEWPORT, server.url)
        teacher.page.goto(f"teach/{damaged.code}#seat={damaged.token}")
        expect(teacher.page.get_by_text("this class is damaged")).to_be_visible()
        teacher.check_screen()
        teacher.get_button("Delete this class").click()
        teacher.page.get_by_role("dialog").get_by_role("button", name="Delete this class").click()
        expect(teacher.page.get_by_text("The class has been deleted.")).to_be_visible()
        assert server.http.get(f"api/classes/{damaged.code}").status_code == 404

        teacher.page.goto(f"teach/{whole.code}#seat={whole.token}")
        waiting = teacher.page.get_by_text("Earlier games still to be added")
        expect(waiting).to_be_visible(timeout=60_000)
        expect(waiting).to_have_count(0)
        expect(teacher.get_button("Hide names")).to_be_visible()
