"""Homework is played in the one file, whose bots the class's own Python then has to match."""

from playwright.sync_api import expect

from tests.application.homework import encode_file
from tests.browser import good_deals_player
from tests.browser.editions import steps
from tests.browser.editions.steps import STARTUP_TIMEOUT_MS, press_button
from tests.browser.editions.test_site import serve_static_site
from tests.lesson_driver import LessonDriver

NARROW_VIEWPORT = {"width": 320, "height": 568}


def test_a_game_from_the_one_file_passes_the_classs_check(visit, open_file, server):
    lesson = LessonDriver(server, "good-deals", names=["Ana", "Bia"], language="pt-BR")
    short = {"game": "good-deals", "options": {"rounds": 2, "start_cash": 20}, "bots": "expert"}
    path = f"api/classes/{lesson.code}/homework"
    server.post(path, lesson.token, due="2099-01-01", **short).raise_for_status()
    teacher = visit(NARROW_VIEWPORT, locale="pt-BR", color_scheme="dark")
    teacher.page.goto(f"teach/{lesson.code}/homework#seat={lesson.token}")
    teacher.page.locator(".homework-card").get_by_role("button").first.click()
    teacher.check_screen()
    with teacher.page.expect_download() as task:
        teacher.page.get_by_role("dialog").get_by_role("button", name="arquivo").click()
    teacher.page.keyboard.press("Escape")

    page = open_file().page
    page.get_by_role("link", name="Homework").click()
    page.get_by_label("Open a homework file").set_input_files(task.value.path())
    page.get_by_role("textbox").fill("Bia", timeout=STARTUP_TIMEOUT_MS)
    press_button(page, "Play")
    steps.play_until(page, ".standings", good_deals_player)
    work = steps.download_file(page, "Save the file to hand in")

    teacher.page.locator("input[type=file]").set_input_files(work)
    expect(teacher.page.get_by_text("1 de 2")).to_be_visible()
    teacher.check_screen()
    ana, bia = lesson.get(f"api/classes/{lesson.code}/gradebook").json()["pupils"]
    assert ana["lessons"] != bia["lessons"]


def test_a_link_to_the_site_opens_the_homework_and_goes_on_with_it(visit, server, dist, tmp_path):
    lesson = LessonDriver(server, "lemonade-stand", names=["João Pedro Sá"])
    path, short = f"api/classes/{lesson.code}/homework", {"options": {"days": 2}, "players": 1}
    server.post(path, lesson.token, due="2099-01-01", game="lemonade-stand", **short)
    with serve_static_site(dist, tmp_path) as site:
        link = f"{site}#/homework/{lesson.get(f'{path}/1/task').json()['link']}"
        page = visit(NARROW_VIEWPORT, site).page
        page.goto(link)
        page.get_by_role("textbox").fill("joao pedro", timeout=STARTUP_TIMEOUT_MS)
        press_button(page, "Play")
        expect(page.locator(".ls-planner")).to_be_visible(timeout=STARTUP_TIMEOUT_MS)
        table = page.url
        page.goto(link)
        expect(page.get_by_role("textbox")).to_have_value("joao pedro")
        press_button(page, "Play")
        expect(page).to_have_url(table)
        steps.play_until(page, ".standings")
        work = steps.download_file(page, "Save the file to hand in").read_bytes()
    taken = server.post(f"api/classes/{lesson.code}/hand-ins", lesson.token, file=encode_file(work))
    assert (taken.json()["outcome"], taken.json()["name"]) == ("counts", "João Pedro Sá")
