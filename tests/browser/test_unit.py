"""The teacher's guide: a unit whose lessons open ready set up."""

import re

from playwright.sync_api import expect

from tests.browser.test_debrief import count_pdf_pages
from tests.browser.visitor import DESKTOP
from tests.lesson_driver import LessonDriver


def test_every_lesson_of_the_unit_opens_as_the_guide_says(visit, server):
    teacher = visit(DESKTOP)
    page = teacher.page
    page.goto("guide")
    for language, week in (("Português", "Semana"), ("Español", "Semana"), ("English", "Week")):
        page.get_by_role("combobox").select_option(language)
        expect(page.get_by_role("heading", name=f"{week} 4")).to_be_visible()
        assert [count_pdf_pages(page.pdf(format=paper)) for paper in ("A4", "Letter")] == [2, 2]
    teacher.check_screen()
    links = page.get_by_role("link", name="Open this lesson")
    addresses = [link.get_attribute("href") for link in links.all()]
    assert len(addresses) == page.get_by_text("–45 min").count() == 8
    for address in addresses:
        page.goto("about:blank")
        page.goto(address)
        with page.expect_response("**/api/classes") as opened:
            teacher.get_button("Open the class").click()
        assert opened.value.ok, opened.value.text()
    sent = opened.value.request.post_data_json
    assert (sent["title"], sent["options"]["challenge"]) == ("The big market", True)
    assert sent["settings"]["sums"]["tax"] == {"on": "profit", "rate": 25}


def test_a_lesson_on_paper_is_printed_ticked_and_marked(visit):
    teacher = visit({"width": 320, "height": 640})
    page = teacher.page
    page.goto("guide")
    page.get_by_text("On paper", exact=True).click()
    teacher.check_screen()
    page.get_by_role("link", name="Open this lesson: Keeping to a budget").click()
    page.locator("textarea").fill("Ana\nBia")
    expect(page.get_by_text("Names found: 2")).to_be_visible()
    expect(page.get_by_label("Names", exact=True)).to_have_count(0)
    expect(page.get_by_label("Paste the names, to take attendance")).to_be_visible()
    expect(page.locator(".lobby-start")).to_have_css("position", "static")
    teacher.get_button("Open the class").click()
    expect(page.get_by_role("link", name="Print", exact=True)).to_have_attribute(
        "href", re.compile("print/good-deals.*&rounds=3&start_cash=30")
    )
    teacher.get_button("Attendance and date").click()
    teacher.get_button("Everyone is here").click()
    page.get_by_label("Ana").uncheck()
    teacher.get_button("Save").click()
    expect(page.get_by_text("Present: 1")).to_be_visible()
    teacher.check_screen()
    page.get_by_role("link", name="Print", exact=True).click()
    expect(page.get_by_role("heading", name="Print Good Deals")).to_be_visible()
    page.get_by_label("Play money").uncheck()
    page.reload()
    expect(page.get_by_label("Play money")).not_to_be_checked()
    teacher.check_screen()
    page.get_by_role("link", name="Back to the lesson").click()
    page.get_by_role("link", name="Gradebook").click()
    expect(page.get_by_role("row").filter(has_text="Ana")).to_contain_text("Absent")
    expect(page.get_by_label("Paper mark: Bia")).to_be_visible()
    page.goto(page.url.replace("/teach/", "/c/").removesuffix("/marks/1"))
    expect(page.get_by_text("printed cards")).to_be_visible()
    expect(teacher.get_button("Ana")).to_have_count(0)
    page.goto("guide")
    expect(page.get_by_role("radio", name="On paper")).to_be_checked()


def test_a_new_lesson_begins_with_the_last_one_s_cards_and_settings(visit, server):
    settings = {"sums": {"on": True, "level": "adding"}, "previews": False, "pace": "held"}
    lesson = LessonDriver(
        server, "lemonade-stand", options={"pack": "corner-stand"}, settings=settings
    )
    page = visit(DESKTOP).page
    page.goto(f"teach/{lesson.code}/new#seat={lesson.token}")
    expect(page.get_by_label("Level of the sums")).to_have_value("Adding and subtracting")
    expect(page.get_by_role("radio", name="Corner Stand")).to_be_checked()
    page.get_by_label("Money").select_option("Another…")
    page.get_by_label("Symbol").fill("Kz")
    page.get_by_label("Title").fill("Our fair")
    page.get_by_role("button", name="Open the lesson").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Our fair")
    board = lesson.wait_for_board(
        lambda board: board["lesson"]["title"] and board["settings"]["money"]
    )
    assert [board["settings"][key] for key in ("previews", "pace", "money")] == [
        False,
        "held",
        "Kz",
    ]
