"""A class with no server at all."""

from playwright.sync_api import expect

from tests.browser.editions import steps
from tests.browser.editions.steps import STARTUP_TIMEOUT_MS
from tests.browser.projector_teacher import (
    SMALL_PROJECTOR,
    check_legible,
    open_slip_entry,
    press_button,
    set_up_lesson,
)

PAIRS = """(rows) => rows.map((row) =>
  [row.firstChild.textContent, row.querySelector("b").textContent.slice(0, -1)])"""


def test_two_lessons_run_from_the_one_file(open_file, visit):
    teacher = open_file(SMALL_PROJECTOR)
    page = teacher.page
    page.get_by_role("link", name="Host a class").click()
    set_up_lesson(page, "Good Deals", 3, Auctions=1)
    page.locator("textarea").fill("Ana\nBia\nCaio\nDavi")
    expect(page.get_by_text("Names found: 4")).to_be_visible(timeout=STARTUP_TIMEOUT_MS)
    press_button(page, "Open the class")
    press_button(page, "Everyone is here")
    press_button(page, "Start")

    expect(page.get_by_label("Make a bid, Team 1")).to_be_focused()
    page.keyboard.type("2\n2\n")
    expect(page.get_by_role("alert").filter(has_text="already bid A$2")).to_be_visible()
    page.keyboard.type("7\n")
    press_button(page, "Undo")
    press_button(page, "4")
    press_button(page, "Bid")
    expect(page.get_by_label("Make a bid, Team 3")).to_be_visible()
    check_legible(page)
    teacher.check_screen()
    page.reload()
    expect(page.get_by_label("Make a bid, Team 3")).to_be_focused(timeout=STARTUP_TIMEOUT_MS)
    page.keyboard.type("3\npp")
    expect(page.locator(".gd-price > b")).to_have_text(["A$4", "A$3", "A$2"])
    press_button(page, "Continue")
    open_slip_entry(page)
    expect(page.get_by_label("Team 2: Product")).to_have_value("24")
    press_button(page, "Reveal the sale")
    press_button(page, "Continue")
    expect(page.locator(".debrief")).to_be_visible(timeout=STARTUP_TIMEOUT_MS)
    expect(page.locator(".debrief-page", has_text="Team 1")).to_contain_text("Ana and Davi")

    press_button(page, "Play again")
    expect(page.get_by_role("heading", name="Who is here? 4 of 4")).to_be_visible()
    page.get_by_role("link", name="Lessons").click()
    page.get_by_role("link", name="New lesson").click()
    set_up_lesson(page, "Lemonade Stand", 3, Days=2)
    page.get_by_label("Dollar cards have powers").check()
    press_button(page, "Open the lesson")
    expect(page.get_by_role("heading", name="Who is here? 0 of 4")).to_be_visible()
    press_button(page, "Print the secret keys")
    keys = page.locator(".team-keys > article")
    expect(keys).to_have_count(3)
    expect(keys.first).to_be_hidden()
    key = dict(keys.first.locator("dl > div").evaluate_all(PAIRS))
    press_button(page, "Close")
    press_button(page, "Start")
    letter = page.locator(".ls-stage-letters").first.evaluate("(e) => e.lastChild.data")
    assert not any(name in page.inner_html(".projected") for name in key.values())
    open_slip_entry(page)
    page.keyboard.type(f"5\n5\n\n{letter.lower()}\n" + "5\n5\n\n\n" * 2 + "\n")
    page.locator(".ls-stage-day button").first.click()
    expect(page.locator(".ls-in-order")).to_contain_text(key[letter])

    press_button(page, "Close")
    steps.follow_links(page)
    saved = steps.download_file(page, "Save everything").read_text("utf-8")
    expect(page.get_by_text("Classes in the file: 1.")).to_be_visible()
    page = visit().page
    page.goto("")
    steps.open_from_my_games(page, saved)
    expect(page.get_by_text("Classes added: 1.")).to_be_visible()
    steps.follow_links(page, "Host a class")
    expect(page.locator(".term-classes > li")).to_contain_text("Pupils: 4 · Lessons: 2")
