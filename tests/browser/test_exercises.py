"""Answering exercises on the keypad, and printing them."""

import re

from playwright.sync_api import expect

from tests.browser.test_debrief import SMALL_PROJECTOR, count_pdf_pages
from tests.browser.visitor import DESKTOP
from tests.lesson_driver import LessonDriver, SimulatedPupil, join_pupils, wait_for_pupils

NARROW_VIEWPORT = {"width": 320, "height": 568}
PLAN = "price 10 cups 10 signs 10"


def reveal_remaining_answers(visitor):
    page, onwards = visitor.page, visitor.page.locator(".sums-desk > .primary")
    while True:
        expect(page.locator(".sums-desk")).to_be_visible()
        if onwards.count():
            return onwards.click()
        asked = page.locator(".sums-slate").inner_text() + page.inner_text(".sums-ask")
        page.click(".sums-keypad > .plain")
        page.wait_for_function(
            """(old) => old !== document.querySelector(".sums-slate").innerText
                + document.querySelector(".sums-ask")?.innerText""",
            arg=asked,
        )


def test_two_on_one_phone_calculate_their_day_before_any_screen_shows_it(server, visit):
    code, tokens = server.create_table("lemonade-stand", people=2, options={"days": 2})
    phone, tv = visit(NARROW_VIEWPORT).open_table(code, *tokens), visit(DESKTOP)
    page = phone.page
    tv.page.goto(f"t/{code}/screen")
    phone.get_button("Menu").click()
    page.get_by_label("Do the sums").click()
    page.get_by_label("Level of the sums").select_option("Percentages too")
    expect(page.get_by_label("Tax to work out")).to_have_value("10% of sales")
    phone.get_button("Close").click()
    expect(tv.page.locator(".game-area")).to_be_visible()
    with server.connect(code, tokens[0]) as ana, server.connect(code, tokens[1], table=True) as ben:
        ana.move(PLAN)
        ben.move(PLAN)
        sales = ben.wait_for_state(lambda state: state["view"]["ledger"])["view"]["ledger"][0][
            "sales"
        ]
        asking = ben.last["sums"]["doing"]["asking"]["question"].partition(".")[2]

    expect(page.get_by_text("Ana’s sums")).to_be_visible()
    expect(tv.get_button("Show the answers now")).to_be_visible()
    for screen in (page, tv.page):
        assert not re.search("Profit|sold \\d", screen.inner_text("body"))
    for digit in "999":
        phone.get_button(digit).click()
    phone.get_button("Check").click()
    expect(page.locator(".sums-hint")).to_have_text(re.compile(r"^Not 999¢?\. That is too much"))
    phone.check_screen()
    page.reload()
    expect(page.get_by_role("textbox")).to_be_focused()
    page.keyboard.type(f"{sales[0][asking]}\n")
    expect(page.locator(".sums-was-right")).to_contain_text("Right!")
    reveal_remaining_answers(phone)
    expect(page.get_by_text("Ben’s sums")).to_be_visible()
    expect(tv.page.locator(".outcome")).to_have_count(0)
    reveal_remaining_answers(phone)
    for screen in (page, tv.page):
        expect(screen.locator(".outcome")).to_be_visible()


def test_open_notes_close_for_the_exercises(server, visit):
    code, tokens = server.create_table("good-deals", people=2)
    ana = visit(NARROW_VIEWPORT).open_table(code, tokens[0])
    with server.connect(code, tokens[0]) as first, server.connect(code, tokens[1]) as second:
        first.request("configure", sums={"on": True})
        ana.get_button("Notes").click()
        first.move("bid 17")
        second.move("bid 5")
        second.move("pass")
    ana.get_button("5").click()
    ana.get_button("7").click()
    ana.get_button("Check").click()
    expect(ana.page.locator(".sums-hint")).to_contain_text("Borrow instead.")


def test_a_teacher_sets_a_tax_asks_exit_questions_and_prints_each_pupil_s_sheet(server, visit):
    lesson = LessonDriver(server, "good-deals", 3, options={"rounds": 2})
    pupils = join_pupils(
        lesson, [SimulatedPupil(lesson, name) for name in ("<b>Zoë</b>", "João", "Bia")]
    )
    teacher = visit(SMALL_PROJECTOR)
    page = teacher.page
    page.goto(f"teach/{lesson.code}#seat={lesson.token}")
    teacher.get_button("Menu").click()
    page.get_by_label("Do the sums").click()
    page.get_by_label("Level of the sums").select_option("Percentages too")
    page.get_by_label("Tax to work out").select_option("20% of profit")
    lesson.wait_for_board(
        lambda board: board["settings"]["sums"]["tax"] == {"on": "profit", "rate": 20}
    )
    teacher.get_button("Close").click()
    bia = visit(locale="pt-BR", color_scheme="dark")
    with lesson.connect(pupils[2].token):
        lesson.send_command("start")
        wait_for_pupils(pupils)
        bia.page.goto(f"c/{lesson.code}#seat={pupils[2].token}")
        expect(page.get_by_role("heading", name="Doing the sums: 1")).to_be_visible()
        expect(page.locator(".debrief, .debrief-waiting")).to_have_count(0)

    reveal_remaining_answers(bia)
    reveal_remaining_answers(bia)
    expect(bia.page.locator(".result")).to_be_visible()
    teacher.get_button("Exit questions").click()
    teacher.get_button("Ask on their devices").click()
    expect(page.get_by_text("Finished: 0 of 3")).to_be_visible()
    expect(bia.page.locator(".sums-table tbody tr").first).to_be_visible()
    bia.check_screen()
    reveal_remaining_answers(bia)
    expect(page.get_by_text("Finished: 1 of 3")).to_be_visible()
    teacher.get_button("Close").click()

    teacher.get_button("Worksheets").click(timeout=120_000)
    expect(page.locator(".sums-page h2")).to_have_text(["<b>Zoë</b>", "Bia", "João"])
    expect(page.locator(".sums-page").first).to_contain_text("Tax: 20% of profit")
    expect(page.locator(".sums-key")).to_be_hidden()
    teacher.check_screen()
    assert count_pdf_pages(page.pdf(format="A4")) == len(pupils) + 1
    page.get_by_role("radio", name="Exit questions").check()
    expect(page.locator(".sums-slip li")).to_have_count(4 * len(pupils))
    assert count_pdf_pages(page.pdf(format="Letter")) == 2
