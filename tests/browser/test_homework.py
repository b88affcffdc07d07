"""Homework from the teacher's form to the gradebook, by the class's code and by file."""

from playwright.sync_api import expect

from tests.browser.lemonade_stand_player import take_step
from tests.browser.test_exercises import NARROW_VIEWPORT, reveal_remaining_answers
from tests.browser.visitor import DESKTOP
from tests.lesson_driver import LessonDriver
from tests.programs import wait_until


def play_to_the_end(pupil):
    def take_step_toward_result():
        if pupil.page.locator(".sums-desk").is_visible():
            reveal_remaining_answers(pupil)
        take_step(pupil.page)
        return pupil.page.locator(".result").is_visible()

    wait_until(take_step_toward_result)


def test_a_phone_that_played_in_the_lesson_finds_the_homework_afterwards(visit, server):
    lesson = LessonDriver(server, "lemon")
    token = lesson.join(name="Ana")
    for order in ("start", "end"):
        lesson.send_command(order)
    server.post(f"api/classes/{lesson.code}/homework", lesson.token, due="2099-01-01", game="lemon")
    pupil = visit(NARROW_VIEWPORT)
    pupil.page.goto(f"c/{lesson.code}#seat={token}")
    expect(pupil.page.locator(".result")).to_be_visible()
    expect(pupil.get_button("Do it now")).to_be_in_viewport()
    pupil.check_screen()


def test_homework_is_set_played_both_ways_and_taken_in(visit, server):
    lesson = LessonDriver(server, "lemonade-stand", names=["Ana Lima", "Ana Reis", "Caio"])
    teacher, pupil = visit(DESKTOP), visit(NARROW_VIEWPORT)
    page = teacher.page
    page.goto(f"teach/{lesson.code}#seat={lesson.token}")
    page.get_by_role("link", name="Lessons").click()
    page.get_by_role("link", name="Homework").click()
    teacher.get_button("Set homework").click()
    teacher.check_screen()
    submit = page.get_by_role("dialog").get_by_role("button", name="Set homework")
    expect(submit).to_be_in_viewport()
    expect(page.get_by_text("Do the sums", exact=True)).to_be_in_viewport()
    submit.click()
    expect(page.get_by_text("Done: 0 of 3")).to_be_visible()
    short = {"game": "lemonade-stand", "options": {"days": 1}, "sums": {"on": True}}
    server.post(f"api/classes/{lesson.code}/homework", lesson.token, due="2020-01-01", **short)
    expect(teacher.get_button("Give it out")).to_have_count(2)
    teacher.get_button("Give it out").first.click()
    with page.expect_download() as task:
        teacher.get_button("Save the homework file").click()
    teacher.check_screen()
    teacher.get_button("Close").click()

    for _ in ("begun", "gone on with"):
        pupil.page.goto(f"c/{lesson.code}")
        pupil.get_button("Do it now").first.click()
        pupil.page.get_by_role("dialog").get_by_role("button", name="Caio").click()
        pupil.get_button("Play").click()
        expect(pupil.page.locator(".game-area")).to_be_visible()
    play_to_the_end(pupil)
    expect(pupil.page.get_by_text("Handed in!")).to_be_visible()
    expect(page.get_by_text("Done: 1 of 3 · Late: 1")).to_be_visible()
    expect(page.get_by_text("Begun 2 times")).to_have_count(0)

    pupil.page.goto("homework")
    pupil.page.get_by_label("Open a homework file").set_input_files(task.value.path())
    pupil.page.get_by_role("textbox").fill("Ana")
    pupil.check_screen()
    pupil.get_button("Play").click()
    play_to_the_end(pupil)
    with pupil.page.expect_download() as work:
        pupil.get_button("Save the file to hand in").click()
    page.get_by_label("Take in files").set_input_files([work.value.path(), task.value.path()])
    expect(page.get_by_text("This is the homework itself")).to_be_visible()
    page.get_by_label("Whose is it?").select_option("Ana Reis")
    teacher.get_button("Take it in").click()
    expect(page.get_by_text("Done: 2 of 3")).to_be_visible()
    page.set_viewport_size(NARROW_VIEWPORT)
    teacher.check_screen()
    page.goto(f"teach/{lesson.code}/marks")
    expect(page.get_by_role("row", name="Ana Reis")).to_contain_text("Late")
