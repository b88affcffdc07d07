"""Names as the projector and the pupils' phones show them."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP
from tests.lesson_driver import LessonDriver

NARROW_VIEWPORT = {"width": 320, "height": 640}

# To a part of a pixel, which is enough to bring an ellipsis.
IS_WHOLE = """(name) => {
  const text = new Range();
  text.selectNodeContents(name);
  return text.getBoundingClientRect().width <= name.getBoundingClientRect().width + 0.001;
}"""
# The left edge of each of the texts within an element.
LEFT_EDGES = """(element, texts) => texts.map((text) => {
  const node = [...element.childNodes].find((child) => child.data?.includes(text));
  const range = new Range();
  range.setStart(node, node.data.indexOf(text));
  range.setEnd(node, node.data.indexOf(text) + text.length);
  return range.getBoundingClientRect().left;
})"""


def open_teacher_page(lesson, visit):
    teacher = visit(DESKTOP)
    teacher.page.goto(f"teach/{lesson.code}#seat={lesson.token}")
    return teacher


def type_name(pupil, name):
    pupil.page.get_by_label("Name", exact=True).fill(name)
    pupil.get_button("Join").click()


def test_a_typed_name_stays_off_the_projector_until_the_teacher_looks(visit, server):
    teacher, pupil = visit(DESKTOP), visit(NARROW_VIEWPORT)
    teacher.page.goto("host")
    teacher.page.get_by_label("Names", exact=True).select_option("I approve typed names")
    teacher.get_button("Open the class").click()
    expect(teacher.get_button("Start")).to_be_visible()
    code = teacher.page.url.rpartition("/")[2]
    pupil.page.goto(f"c/{code}")
    type_name(pupil, "Rude")
    expect(pupil.page.get_by_text("Waiting for your teacher to let Rude in")).to_be_visible()
    pupil.check_screen()
    expect(teacher.get_button("Look at waiting names (1)")).to_be_visible()
    assert "Rude" not in teacher.page.content()

    teacher.get_button("Look at waiting names (1)").click()
    dialog = teacher.page.get_by_role("dialog")
    expect(dialog).to_contain_text("Rude")
    teacher.check_screen()
    teacher.get_button("Ask for another name").click()
    expect(pupil.page.get_by_text("would like you to choose another name")).to_be_visible()
    pupil.get_button("Choose another name").click()
    type_name(pupil, "Cleo")
    expect(dialog.get_by_text("Look at waiting names (1)")).to_be_visible()
    assert not re.search("Rude|Cleo", teacher.page.content())
    dialog.get_by_text("Look at waiting names (1)").click()
    teacher.get_button("Let all of these in").click()
    expect(pupil.page.get_by_text("Hello, Cleo!")).to_be_visible()

    teacher.get_button("Cleo").click()
    teacher.get_button("Remove from the class").click()
    expect(teacher.page.get_by_text("Removed (1)")).to_be_visible()
    expect(teacher.page.get_by_text("Cleo")).to_be_hidden()


def test_the_join_page_follows_the_class(visit, server):
    lesson, pupil = LessonDriver(server, "lemon", names=["Ana", "Ben"]), visit(NARROW_VIEWPORT)
    lesson.send_command("set", door_open=False)
    pupil.page.goto(f"c/{lesson.code}")
    expect(pupil.page.get_by_text("not taking new pupils")).to_be_visible()
    lesson.send_command("set", door_open=True)
    position = pupil.get_button("Ben").bounding_box()
    lesson.join(pupil=0)
    expect(pupil.get_button("Ana")).to_be_disabled()
    assert pupil.get_button("Ben").bounding_box() == position

    pupil.get_button("Ben").click()
    pupil.get_button("That’s not me").click()
    expect(pupil.get_button("Ben")).to_be_enabled()
    lesson.send_command("pupil", pupil=0, unlink=True)
    lesson.send_command("set", naming="made-up")
    expect(pupil.get_button("Ana")).to_be_enabled()
    pupil.get_button("Give me a name").click()
    expect(pupil.page.get_by_text(re.compile(r"Hello, \w+ \w+!"))).to_be_visible()
    pupil.check_screen()

    headers = {"authorization": f"Bearer {lesson.token}"}
    server.http.delete(f"api/classes/{lesson.code}", headers=headers).raise_for_status()
    expect(pupil.page.get_by_text("deleted")).to_be_visible()
    pupil.page.reload()
    expect(pupil.page.get_by_text("Your teacher may have deleted it")).to_be_visible()


def test_the_board_tells_long_names_apart_and_shows_a_freed_one_as_away(visit, server):
    ends = ["dos Santos Lima", "Albuquerque Reis", "Costa da Silva", "Rocha da Silva"]
    lesson = LessonDriver(server, "good-deals", names=[f"Maria Eduarda {end}" for end in ends])
    tokens = [lesson.join(pupil=id) for id in range(4)]
    lesson.send_command("start")
    page = open_teacher_page(lesson, visit).page
    names = page.locator(".class-pupil > bdi")
    expect(names).to_have_text([f"Maria Eduarda {end}" for end in ["… Lima", "… Reis", *ends[2:]]])
    clipped = "all => all.filter((name) => name.scrollWidth > name.clientWidth).length"
    assert names.evaluate_all(clipped) == 0

    first, second = page.locator(".class-pupil").all()[:2]
    with lesson.connect(tokens[0]), lesson.connect(tokens[1]) as leaving:
        expect(first).not_to_contain_text("not connected")
        expect(second).not_to_contain_text("not connected")
        lesson.send_command("pupil", pupil=1, unlink=True)
        assert leaving.wait_for_message("refused", bool)["code"] == "bad-token"
        expect(second).to_contain_text("not connected")


def test_a_pasted_name_is_refused_rather_than_cut(visit, server):
    lesson, pupil = LessonDriver(server, "lemon"), visit(NARROW_VIEWPORT)
    pupil.page.goto(f"c/{lesson.code}")
    pupil.page.get_by_label("Name", exact=True).focus()
    pupil.page.keyboard.insert_text("W" * 101)
    pupil.get_button("Join").click()
    expect(pupil.page.get_by_text("at most 100 letters")).to_be_visible()
    type_name(pupil, "W" * 100)
    expect(pupil.page.get_by_text("W" * 100)).to_be_visible()
    pupil.check_screen()


def test_right_to_left_names_keep_their_order_and_a_flag_is_whole(visit, server):
    names = ["דוד", "مريم", "🇧🇷 Bia"]
    lesson, pupil = LessonDriver(server, "good-deals"), visit(DESKTOP)
    first = lesson.join(name=names[0])
    tokens = [first, *(lesson.join(first, name=name) for name in names[1:])]
    pupil.page.goto(f"c/{lesson.code}#" + "&".join(f"seat={token}" for token in tokens))
    hello = pupil.page.get_by_role("heading", name="Hello")
    expect(hello).to_contain_text(re.compile(".*".join(names)))
    edges = hello.evaluate(LEFT_EDGES, names)
    assert edges == sorted(edges)

    code, _ = server.create_table("lemon", start=False)
    flag = server.post(f"api/tables/{code}/seats", name=names[2]).json()["token"]
    pupil.open_table(code, flag)
    expect(pupil.page.locator(".avatar").nth(1)).to_have_text("🇧🇷")


def test_a_narrow_phone_keeps_names_readable_in_the_menu_and_the_result(visit, server):
    code, [first] = server.create_table("lemonade-stand", 3, start=False)
    names = ["Olivia", "ANA BEATRIZ DOS SANTOS LIMA"]
    tokens = [server.post(f"api/tables/{code}/seats", name=name).json()["token"] for name in names]
    with server.connect(code, first) as host:
        host.request("rename", seat=0, name="Gabriela")
        host.request("start")
        device = visit(NARROW_VIEWPORT).open_table(code, first, *tokens)
        device.get_button("Menu").click()
        assert device.page.locator("dialog").get_by_text("Gabriela", exact=True).evaluate(IS_WHOLE)
        device.get_button("Close").click()
        host.request("stop")
    assert device.page.locator(".standings").get_by_text("LIMA").evaluate(IS_WHOLE)
    device.check_screen()
