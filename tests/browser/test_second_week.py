"""A teacher's second week, in a browser with no stored data."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP
from tests.lesson_driver import LessonDriver, SimulatedPupil, join_pupils, wait_for_pupils
from tests.server_harness import create_operator_server

NARROW_VIEWPORT = {"width": 320, "height": 640}


def test_a_class_goes_on_to_a_new_lesson_and_to_another_computer(visit, tmp_path):
    with create_operator_server(tmp_path) as server:
        for verb, path in (("GET", ""), ("POST", "/CCCCCC/keys"), ("DELETE", "/CCCCCC")):
            assert server.http.request(verb, f"api/own-classes{path}").status_code == 403
        short = {"days": 2, "dollar_effects": False}
        lesson = LessonDriver(
            server, "lemonade-stand", options=short, name="6º A", date="2020-03-02"
        )
        pupils = join_pupils(
            lesson, [SimulatedPupil(lesson, name) for name in ("Ana", "Bia", "Caio", "Davi")]
        )
        lesson.send_command("start")
        wait_for_pupils(pupils)
        phone = visit(NARROW_VIEWPORT, server.url)
        phone.page.goto(f"c/{lesson.code}#seat={pupils[0].token}")

        teacher = visit(DESKTOP, server.url)
        page = teacher.page
        page.goto(server.get_operator_url())
        page.get_by_role("link", name="Host a class").click()
        expect(page.get_by_role("heading", name="6º A")).to_be_visible()
        teacher.check_screen()
        teacher.get_button("Open").click()
        page.get_by_role("link", name="Go to the lesson").click()
        expect(page.get_by_text("This is the lesson of Mar 2, 2020")).to_be_visible()
        expect(page.locator(".podium")).to_be_visible(timeout=120_000)
        teacher.check_screen()

        preset = {"game": "good-deals", "title": "Taxes", "settings": {"pace": "held"}}
        page.goto(f"host#lesson={quote(json.dumps(preset))}")
        teacher.get_button("New lesson").click()
        expect(page.get_by_role("radio", name="Good Deals")).to_be_checked()
        teacher.check_screen()
        teacher.get_button("Open the lesson").click()
        expect(page.get_by_role("heading", name="Pupils here: 0")).to_be_visible()
        assert (
            lesson.wait_for_board(lambda board: board["game"] == "good-deals")["settings"]["pace"]
            == "held"
        )
        expect(phone.get_button("Bia")).to_be_visible()
        phone.check_screen()
        phone.page.get_by_label("Name", exact=True).fill("Beatriz")
        phone.get_button("Join").click()
        teacher.get_button("Beatriz").click()
        teacher.get_button("Merge with another name").click()
        page.get_by_label("Is the same pupil as").select_option("Bia")
        teacher.check_screen()
        teacher.get_button("Merge them").click()
        expect(phone.page.get_by_text("Hello, Bia!")).to_be_visible()

        page.get_by_role("link", name="Lessons").click()
        teacher.get_button("Attendance and date").last.click()
        page.get_by_label("Davi").uncheck()
        teacher.check_screen()
        teacher.get_button("Save").click()
        expect(page.locator(".term-lessons")).to_contain_text("Present: 3")
        teacher.check_screen()
        with page.expect_download() as download:
            teacher.get_button("Save the class to a file").click()
        download.value.save_as(tmp_path / "saved")

    other_device = visit(NARROW_VIEWPORT, locale="pt-BR", color_scheme="dark")
    page = other_device.page
    page.goto("host")
    page.get_by_label("Abrir um arquivo de turma").set_input_files(tmp_path / "saved")
    expect(page.locator(".term-pupils > *")).to_have_text(
        ["Ana1 de 2", "Bia2 de 2", "Caio1 de 2", "Davi0 de 2"]
    )
    other_device.check_screen()
    page.get_by_role("link", name="Conversa final").click()
    expect(page.locator(".podium-1")).to_contain_text("¢", timeout=120_000)
    other_device.check_screen()
