"""A browser as earlier releases left it, and links that they made."""

import re
import shutil

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP
from tests.lesson_driver import LessonDriver
from tests.released.fixture_files import FIXTURES, load_fixture
from tests.server_harness import Server

STORED = load_fixture("browser-storage-1.json")


def build_storage_state(stored, server):
    items = [{"name": name, "value": value} for name, value in stored["localStorage"].items()]
    return {"origins": [{"origin": server.url.rstrip("/"), "localStorage": items}]}


def test_all_that_a_browser_stored_still_opens(visit, tmp_path):
    database, codes = shutil.copy(FIXTURES / "database-mid-game-1.db", tmp_path), STORED["codes"]
    with Server(tmp_path, db=database) as server:
        page = visit(url=server.url, storage_state=build_storage_state(STORED, server)).page

        page.goto(f"t/{codes['table']}")
        expect(page.locator("html")).to_have_attribute("lang", "pt-BR")
        expect(page.locator(".game-area")).to_be_visible()
        expect(page.locator(".watching")).to_have_count(0)

        page.goto(f"c/{codes['class']}")
        expect(page.locator(".game-area")).to_be_visible()
        page.goto("host")
        page.get_by_role("link", name=re.compile(codes["class"])).click()
        expect(page.get_by_text("Mei").first).to_be_visible()

        page.goto("games")
        page.locator(f".finished-game a[href$='review/{codes['finished']}-1']").click()
        expect(page.locator(".review-headline")).to_contain_text("Ana")

        page.goto(f"t/{server.create_table('lemon', start=False)[0]}")
        expect(page.get_by_role("textbox").first).to_have_value("Zoë")


def test_a_teacher_s_room_and_site_are_remembered(visit, server):
    lesson, stored = LessonDriver(server, "lemon"), load_fixture("browser-teacher-1.json")
    server.post(f"api/classes/{lesson.code}/homework", lesson.token, due="2099-01-01", game="lemon")
    teacher = visit(DESKTOP, storage_state=build_storage_state(stored, server))
    page = teacher.page
    page.goto("guide")
    expect(page.get_by_role("radio", name="Projector only")).to_be_checked()
    page.goto(f"teach/{lesson.code}/homework#seat={lesson.token}")
    teacher.get_button("Give it out").click()
    link = page.locator("dialog input[readonly]").first
    expect(link).to_have_value(re.compile(r"^https://escola\.example/jogos/#/homework/\w"))


def test_preferences_and_links_still_mean_what_they_did(visit, tmp_path):
    stored, links = load_fixture("browser-preferences-1.json"), load_fixture("links-1.json")
    with Server(tmp_path, db=shutil.copy(FIXTURES / "database-schema-2.db", tmp_path)) as server:
        visitor = visit(DESKTOP, server.url, storage_state=build_storage_state(stored, server))
        page, lan = visitor.page, ["http://192.0.2.6:8000/", "http://192.0.2.7:8000/"]
        about = server.http.get("api/server").json() | {"lan": lan}
        page.route("**/api/server", lambda route: route.fulfill(json=about))

        with page.expect_request("**/api/server") as asked:
            page.goto(links["print"])
        operator = stored["localStorage"]["lemontable:1:/:operator"].strip('"')
        assert asked.value.headers["authorization"] == f"Bearer {operator}"
        for choice in ("5", "Letter", "Ink-saving"):
            expect(page.get_by_role("radio", name=choice, exact=True)).to_be_checked()
        expect(page.locator(".print-order option:checked")).to_have_text(["Feira do 6º A", "R$"])
        page.evaluate("localStorage.removeItem('lemontable:1:/:money')")
        page.reload()
        expect(page.locator(".print-order option:checked").last).to_have_text("€")

        page.goto("new/lemon")
        expect(page.get_by_role("radio", name="Medium")).to_be_checked()
        code, tokens = server.create_table("lemon", start=False)
        visitor.open_table(code, *tokens)
        expect(page.locator("option:checked", has_text="192.0.2.7")).to_have_count(1)
        visitor.get_button("Menu").click()
        expect(page.get_by_label("Sound")).to_be_checked()

        page.goto(links["homework"])
        expect(page.get_by_role("heading", name="Reposição")).to_be_visible()
        page.goto(links["lesson"])
        expect(page.get_by_role("radio", name="Good Deals")).to_be_checked()
        page.goto(links["teacher"])
        expect(visitor.get_button("Show names")).to_be_visible(timeout=120_000)
