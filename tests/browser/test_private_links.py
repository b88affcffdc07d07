"""A token from a link is stored only after the backend has accepted it."""

from playwright.sync_api import expect

from tests.browser.visitor import read_local_storage
from tests.lesson_driver import LessonDriver


def open_bad_link(visitor, link, message):
    visitor.page.goto("about:blank")
    visitor.page.goto(link)
    expect(visitor.page.get_by_role("alert").first).to_contain_text(message)
    assert "#" not in visitor.page.url


def test_no_bad_link_costs_a_teacher_their_token(visit, server):
    lesson, teacher = LessonDriver(server, "lemon"), visit()
    link = f"teach/{lesson.code}#seat={lesson.token}"
    teacher.page.goto(f"{link}).")
    expect(teacher.get_button("My private link")).to_be_visible()
    for cut in (1, 20, 32, 35):
        open_bad_link(teacher, link[:-cut], "is cut off")
    for other in (lesson.token[::-1], lesson.join(name="Mei")):
        open_bad_link(teacher, f"teach/{lesson.code}#seat={other}", "does not work")
    teacher.check_screen()
    teacher.get_button("Go on without it").click()
    expect(teacher.get_button("My private link")).to_be_visible()
    assert [held["token"] for held in read_local_storage(teacher.page, "classes")] == [lesson.token]


def test_of_a_truncated_link_to_two_seats_only_the_complete_token_is_stored(visit, server):
    code, (ana, ben) = server.create_table("good-deals", people=2)
    phone = visit()
    open_bad_link(phone, f"t/{code}#seat={ben[::-1]}", "does not work")
    assert read_local_storage(phone.page, "tables") is None
    open_bad_link(phone, f"t/{code}#seat={ana}&seat={ben[:-1]}", "is cut off")
    phone.get_button("Go on without it").click()
    expect(phone.page.get_by_text("Make a bid, Ana")).to_be_visible()
    assert [held["tokens"] for held in read_local_storage(phone.page, "tables")] == [[ana]]


def test_a_link_for_the_computer_that_serves_is_checked_too(visit, server):
    visitor = visit()
    open_bad_link(visitor, f"#operator={'x' * 32}", "does not work")
    assert read_local_storage(visitor.page, "operator") is None


def test_a_good_link_outlasts_an_outage_and_a_reload(visit, server):
    code, [token] = server.create_table("good-deals")
    phone = visit()
    phone.page.route("**/keys/seat", lambda route: route.abort())
    phone.open_table(code, token)
    expect(phone.page.get_by_text("The server is not answering")).to_be_visible()
    phone.page.reload()
    expect(phone.page.get_by_text("The server is not answering")).to_be_visible()
    phone.page.unroute("**/keys/seat")
    expect(phone.page.get_by_text("Make a bid, Ana")).to_be_visible()


def test_a_suspended_tab_preserves_the_tokens_that_another_stored(visit, server):
    teacher = visit()
    teacher.page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    teacher.page.goto("host")
    expect(teacher.get_button("Open the class")).to_be_visible()
    lesson, other = LessonDriver(server, "lemon"), teacher.context.new_page()
    other.goto(f"teach/{lesson.code}#seat={lesson.token}")
    expect(other.get_by_role("button", name="My private link")).to_be_visible()
    teacher.page.wait_for_function("localStorage['lemontable:1:/:classes']")
    teacher.get_button("Open the class").click()
    teacher.page.wait_for_url("**/teach/*")
    assert [held["code"] for held in read_local_storage(teacher.page, "classes")][1:] == [
        lesson.code
    ]
