"""The teacher's whole path, from hosting a class to deleting it."""

import re
from contextlib import ExitStack

from playwright.sync_api import expect

from lemontable.core.limits import Limits
from tests.browser import lemonade_stand_player
from tests.browser.visitor import DESKTOP, PLAIN_HTTP_HOST
from tests.lesson_driver import LessonDriver

CLASS_LIST = (
    "Turma 5B;;\r\n;;\r\nNº;Nome do aluno;Nota\r\n1;João Araújo;7,5\r\n2;Zoë;8\r\n3;Li Wei;9\r\n"
)


def play_until(pupils, done):
    for _ in range(600):
        if done():
            return
        for pupil in pupils:
            lemonade_stand_player.take_step(pupil.page) or pupil.page.wait_for_timeout(50)
    raise AssertionError("the pupils never got there")


def test_from_hosting_to_deleting(visit, server, tmp_path):
    lan = server.url.replace("127.0.0.1", PLAIN_HTTP_HOST)
    teacher = visit(DESKTOP, lan)
    page = teacher.page
    page.goto("")
    page.get_by_role("link", name="Host a class").click()
    page.get_by_role("radio", name="2", exact=True).click()
    page.get_by_label("Days").select_option("2")
    page.locator("textarea").fill("Ana Silva\tBia Souza\nCaio Lima\tDavi Rocha")
    expect(page.get_by_text("Pick the right one")).to_be_visible()
    expect(teacher.get_button("Open the class")).to_be_disabled()
    (tmp_path / "5B.csv").write_bytes(CLASS_LIST.encode("cp1252"))
    page.get_by_label("Upload a spreadsheet").set_input_files(tmp_path / "5B.csv")
    expect(page.get_by_label("Name 1", exact=True)).to_have_value("João Araújo")
    teacher.check_screen()
    teacher.get_button("Open the class").click()
    expect(page.locator(".qr")).to_be_visible()
    code = page.url.rpartition("/")[2]

    shared, alone = visit(url=lan), visit(url=lan)
    shared.page.goto("")
    shared.page.get_by_label("Got a code?").fill(code.lower())
    shared.get_button("Join").click()
    shared.get_button("João Araújo").click()
    shared.get_button("Add a player on this device").click()
    expect(shared.get_button("Zoë")).to_be_visible()
    shared.check_screen()
    shared.get_button("Zoë").click()
    alone.page.goto(f"c/{code}")
    alone.get_button("Li Wei").click()
    expect(page.locator(".class-table")).to_have_count(2)
    teacher.check_screen()

    teacher.get_button("My private link").click()
    teacher.get_button("Show the link").click()
    link = page.get_by_role("dialog").get_by_label("Link", exact=True).input_value()
    page.keyboard.press("Escape")
    teacher.get_button("Start").click()
    page.get_by_label("Tables move on").select_option("when I say")
    teacher.get_button("Pause everyone").click()
    expect(alone.page.get_by_text("Eyes on your teacher")).to_be_visible()
    teacher.get_button("Resume").click()
    expect(alone.page.get_by_text("Eyes on your teacher")).to_be_hidden()

    late = visit(url=lan)
    late.page.goto(f"c/{code}")
    late.page.get_by_label("Name", exact=True).fill("Late")
    late.get_button("Join").click()
    teacher.get_button(re.compile("^Late")).click()
    teacher.get_button("A new table").click()
    expect(late.page.locator(".game-area")).to_be_visible()
    page.get_by_role("button", name="Move this table on").last.click()
    play_until([shared, alone], teacher.get_button("Next round").is_enabled)
    expect(alone.page.get_by_text("Waiting for the rest of the class")).to_be_visible()
    teacher.check_screen()
    alone.check_screen()
    teacher.get_button("Next round").click()
    expect(page.get_by_text("Day 2")).to_have_count(3)

    teacher.get_button("End the game now").click()
    page.get_by_role("dialog").get_by_role("button", name="End the game now").click()
    expect(page.locator(".podium")).to_be_visible(timeout=120_000)
    play_until([alone], alone.page.get_by_text("Look at the big screen").count)

    other_device = visit(DESKTOP, lan)
    other_device.page.goto(link)
    other_device.get_button("Play again").click()
    play_until([shared], shared.page.locator(".standings").count)
    shared.get_button("Continue").click()
    expect(shared.page.get_by_text("Hello, João Araújo and Zoë!")).to_be_visible()
    other_device.get_button("Last debrief").click()
    expect(other_device.page.locator(".podium")).to_be_visible()
    alone.page.goto(f"teach/{code}")
    expect(alone.page.get_by_text("teacher’s private link")).to_be_visible()

    teacher.get_button("Menu").click()
    teacher.get_button("Delete this class").click()
    expect(page.get_by_text("erased for good")).to_be_visible()
    teacher.get_button("Delete this class").click()
    expect(page.locator(".shelf")).to_be_visible()
    expect(other_device.page.get_by_text("The class has been deleted")).to_be_visible()
    assert server.http.get(f"api/classes/{code}").status_code == 404


def test_one_tab_too_many_does_not_cost_a_pupil_their_place(visit, server):
    lesson, pupil = LessonDriver(server, "good-deals"), visit()
    token = lesson.join(name="Ana")
    with ExitStack() as tabs:
        for _ in range(Limits().tabs_per_seat):
            tabs.enter_context(lesson.connect(token))
        pupil.page.goto(f"c/{lesson.code}#seat={token}")
        expect(pupil.page.get_by_text("Close one of them")).to_be_visible()
    pupil.page.reload()
    expect(pupil.page.get_by_text("Hello, Ana!")).to_be_visible()


def test_a_double_tap_moves_a_table_on_by_one_round(visit, server):
    lesson, teacher = LessonDriver(server, "lemonade-stand", 1), visit(DESKTOP)
    lesson.join(name="Ana")
    lesson.send_command("start")
    sent = []
    teacher.page.on("websocket", lambda socket: socket.on("framesent", lambda f: sent.append(f)))
    teacher.page.goto(f"teach/{lesson.code}#seat={lesson.token}")
    teacher.get_button("Move this table on").evaluate(
        "button => { button.click(); button.click() }"
    )
    expect(teacher.page.get_by_text("Day 2")).to_be_visible()
    assert sum("move-on" in frame for frame in sent) == 1
