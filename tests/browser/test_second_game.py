"""Nobody misses an ending or a start, whatever page they are on."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP
from tests.lesson_driver import LessonDriver
from tests.server_harness import Server

ONE_DAY = {"days": 1, "dollar_effects": False}
NARROW_VIEWPORT = {"width": 320, "height": 568}


def submit_plan(server, code, *tokens):
    for token in tokens:
        with server.connect(code, token) as seat:
            assert seat.move("price 5 cups 5")["type"] == "ack"


def wait_for_planner(*visitors):
    for visitor in visitors:
        expect(visitor.page.locator(".ls-planner")).to_be_visible()


def play_to_result(*visitors):
    for visitor in visitors:
        visitor.get_button("Continue").click()
        expect(visitor.page.locator(".standings")).to_be_visible()


def seat_two_players(visit, server):
    code, tokens = server.create_table("lemonade-stand", people=2, options=ONE_DAY)
    ana, ben = (
        visit(DESKTOP).open_table(code, tokens[0]),
        visit(NARROW_VIEWPORT).open_table(code, tokens[1]),
    )
    wait_for_planner(ana, ben)
    return code, tokens, ana, ben


def finish_two_player_game(visit, server):
    code, tokens, ana, ben = seat_two_players(visit, server)
    submit_plan(server, code, *tokens)
    play_to_result(ana, ben)
    return ana, ben


def get_readiness(host):
    return host.page.get_by_role("list", name="Who is ready").first


def start_anyway(host):
    host.get_button("Play again").click()
    host.check_screen()
    host.get_button("Start anyway").click()


def count_stored_games(visitor):
    return visitor.page.locator(".finished-game")


def test_a_guest_on_their_review_hears_of_the_rematch_over_the_same_connection(visit, server):
    code, tokens, ana, ben = seat_two_players(visit, server)
    sockets = []
    ben.page.on("websocket", lambda socket: sockets.append(socket))
    submit_plan(server, code, *tokens)
    play_to_result(ana, ben)
    expect(get_readiness(ana)).to_contain_text("ready")
    ben.get_button("Review my game").click()
    expect(get_readiness(ana)).to_contain_text("on another page")
    start_anyway(ana)
    expect(ben.page.get_by_text("A new game of Lemonade Stand has begun.")).to_be_visible()
    ben.check_screen()
    ben.get_button("Go to the table").click()
    wait_for_planner(ben)
    assert sockets == []


def test_a_host_calls_a_guest_back_from_their_review_before_starting(visit, server):
    ana, ben = finish_two_player_game(visit, server)
    ben.get_button("Review my game").click()
    expect(get_readiness(ana)).to_contain_text("on another page")
    ana.get_button("Play again").click()
    ana.get_button("Call them to the table").click()
    expect(ben.page.get_by_text("table is getting ready to play")).to_be_visible()
    expect(ana.page.locator(".lobby")).to_contain_text("on another page")
    ben.get_button("Go to the table").click()
    expect(ana.page.locator(".lobby")).not_to_contain_text("on another page")
    ana.page.locator(".lobby-start button").click()
    wait_for_planner(ana, ben)


def test_a_guest_on_the_last_reveal_sees_the_result_before_the_rematch(visit, server):
    code, tokens, ana, ben = seat_two_players(visit, server)
    submit_plan(server, code, *tokens)
    play_to_result(ana)
    expect(get_readiness(ana)).to_contain_text("looking at the ending")
    start_anyway(ana)
    expect(ben.page.get_by_text("The others have gone on.")).to_be_visible()
    play_to_result(ben)
    expect(ben.get_button("Review my game")).to_be_enabled()
    ben.check_screen()
    ben.get_button("Continue").click()
    wait_for_planner(ben)
    expect(ben.page.get_by_text("has ended")).to_be_hidden()


def test_a_guest_who_was_gone_at_the_end_is_told_who_won_and_keeps_the_game(visit, server):
    code, tokens, ana, ben = seat_two_players(visit, server)
    submit_plan(server, code, tokens[1])
    ben.page.goto("about:blank")
    submit_plan(server, code, tokens[0])
    play_to_result(ana)
    expect(get_readiness(ana)).to_contain_text("not connected")
    start_anyway(ana)
    wait_for_planner(ana)
    ben.page.goto(f"t/{code}")
    expect(ben.page.get_by_text(re.compile("has ended.*Ana.*Ben"))).to_be_visible()
    ben.page.goto("games")
    expect(count_stored_games(ben)).to_have_count(1)


def test_a_guest_who_left_the_result_keeps_the_game_and_is_left_in_peace(visit, server):
    ana, ben = finish_two_player_game(visit, server)
    ben.get_button("Menu").click()
    ben.get_button("Leave the table").click()
    expect(get_readiness(ana)).to_contain_text("has left")
    ana.get_button("Play again").click()
    wait_for_planner(ana)
    expect(ana.page.get_by_text("Ben")).to_have_count(0)
    ben.page.get_by_role("link", name="My games").click()
    expect(count_stored_games(ben)).to_have_count(1)
    expect(ben.page.locator(".notice")).to_have_count(0)


def test_a_class_brings_a_pupil_back_from_their_review_and_lets_another_finish_looking(
    visit, server
):
    lesson = LessonDriver(server, "lemonade-stand", 2, options=ONE_DAY)
    tokens = [lesson.join(name=name) for name in ("Ana", "Ben")]
    ana, ben = visit(), visit()
    for pupil, token in zip((ana, ben), tokens, strict=True):
        pupil.page.goto(f"c/{lesson.code}#seat={token}")
    lesson.send_command("start")
    wait_for_planner(ana, ben)
    submit_plan(server, lesson.get_table_code(tokens[0]), *tokens)
    play_to_result(ana)
    ana.get_button("Review my game").click()
    lesson.send_command("again")
    expect(ben.page.get_by_text("The others have gone on.")).to_be_visible()
    play_to_result(ben)
    ben.get_button("Continue").click()
    expect(ben.page.locator(".class-welcome")).to_be_visible()
    expect(ana.page).to_have_url(re.compile("/review/"))
    lesson.send_command("start")
    wait_for_planner(ana, ben)

    ana.page.get_by_role("link", name="Home").click()
    ana.page.get_by_role("link", name="My games").click()
    expect(count_stored_games(ana)).to_have_count(1)
    lesson.send_command("set", paused=True)
    expect(ana.page.get_by_text("The teacher has paused the game.")).to_be_visible()


@pytest.fixture(scope="module")
def fast_server(tmp_path_factory):
    """A server whose races begin at once, and can be ended at once."""
    with Server(tmp_path_factory.mktemp("hasty"), stall_seconds=0, countdown_seconds=0) as server:
        yield server


def test_a_tap_meant_for_a_card_does_not_start_a_rematch(visit, fast_server):
    code, [token] = fast_server.create_table("lemon")
    ana = visit(url=fast_server.url).open_table(code, token)
    expect(ana.page.locator(".race")).to_be_visible()
    ana.page.evaluate("""() => new MutationObserver(() => {
        if (window.tapped) return;
        const buttons = document.querySelectorAll(".result button, .result a");
        for (const button of buttons) button.click();
        window.tapped = buttons.length;
    }).observe(document.body, {childList: true, subtree: true})""")
    with fast_server.connect(code, token) as other_tab:
        assert other_tab.request("stop")["type"] == "ack"
        expect(ana.get_button("Play again")).to_be_enabled()
        assert ana.page.evaluate("window.tapped") > 3
        other_tab.drain_messages()
        assert other_tab.state["result"]


def test_a_second_enter_does_not_lift_the_cover(visit, server):
    code, tokens = server.create_table("lemonade-stand", people=2, options=ONE_DAY)
    phone = visit().open_table(code, *tokens)
    phone.get_button("I’m Ana").click()
    phone.page.evaluate("""() => new MutationObserver(() => {
        const button = document.querySelector(".cover button");
        if (!button || window.pressed) return;
        window.pressed = true;
        button.click();
    }).observe(document.body, {childList: true, subtree: true})""")
    submit_plan(server, code, tokens[0])
    expect(phone.get_button("I’m Ben")).to_be_enabled()
    assert phone.page.evaluate("window.pressed")


def test_one_of_a_shared_phones_players_moves_and_another_leaves(visit, server):
    code, tokens = server.create_table("lemonade-stand", 3, people=3, options=ONE_DAY)
    phone = visit(NARROW_VIEWPORT).open_table(code, *tokens)
    phone.get_button("Menu").click()
    phone.get_button("Move to another device").click()
    phone.get_button("Ben").click()
    expect(phone.page.get_by_label("Link")).to_have_value(re.compile(f"#seat={tokens[1]}$"))
    phone.check_screen()
    phone.get_button(re.compile("Ben.* has moved")).click()
    phone.get_button("Menu").click()
    phone.get_button("Leave, and let a bot play for me").click()
    expect(phone.get_button("Ben")).to_have_count(0)
    phone.get_button("Ana").click()
    expect(phone.get_button("I’m Cleo")).to_be_visible()
    expect(phone.page.locator(".notice")).to_have_count(0)
    with server.connect(code, table=True) as watcher:
        seats = watcher.wait_for_message("table", lambda table: table["seats"][0]["left"])["seats"]
    assert [(seat["left"], seat["online"]) for seat in seats[1:]] == [(False, False), (False, True)]


def test_leave_tapped_with_no_connection_says_so_and_does_not_fire_later(visit, tmp_path):
    with Server(tmp_path) as server:
        code, tokens = server.create_table("lemonade-stand", people=2, options=ONE_DAY)
        ana = visit(url=server.url).open_table(code, tokens[0])
        wait_for_planner(ana)
        server.kill()
        expect(ana.page.get_by_text("Reconnecting")).to_be_visible()
        ana.get_button("Menu").click()
        ana.get_button("Leave, and let a bot play for me").click()
        expect(ana.page.get_by_role("dialog")).to_contain_text("The server is not answering")
        server.start()
        expect(ana.page.get_by_text("Reconnecting")).to_be_hidden()
        submit_plan(server, code, *tokens)
        with server.connect(code, table=True) as watcher:
            assert not watcher.wait_for_message("table", bool)["seats"][0]["left"]


def test_a_join_page_follows_the_table_and_says_when_the_host_refuses(visit, server):
    code, _, ana, ben = seat_two_players(visit, server)
    spare = visit(NARROW_VIEWPORT)
    spare.page.goto(f"t/{code}")
    expect(spare.get_button("Just watch")).to_be_visible()
    expect(spare.get_button("That’s me")).to_have_count(0)
    ben.page.goto("about:blank")
    spare.get_button("That’s me").click()
    expect(ana.page.get_by_text(re.compile("Ben.* is asking to come back"))).to_be_visible()
    ana.get_button("Deny").click()
    expect(spare.page.get_by_text("The host said no.")).to_be_visible()
    spare.check_screen()

    ana.page.goto("about:blank")
    expect(spare.get_button("That’s me")).to_have_count(2)
    spare.get_button("That’s me").last.click()
    expect(spare.page.get_by_text(re.compile("Only .*Ana.* can let you in"))).to_be_visible()
    spare.get_button("Cancel").click()
    expect(spare.get_button("Just watch")).to_be_visible()


def test_a_stalled_race_can_be_left_alone_and_takes_two_taps_to_end(visit, fast_server):
    code, tokens = fast_server.create_table("lemon", people=2)
    ana = visit(NARROW_VIEWPORT, url=fast_server.url).open_table(code, tokens[0])
    ana.get_button("End the game now").click()
    ana.get_button("Cancel").click()
    expect(ana.page.get_by_text("Nobody has scored")).to_be_hidden()
    ana.page.reload()
    expect(ana.get_button("Close")).to_be_visible()
    ana.check_screen()
    ana.get_button("Close").click()
    expect(ana.page.get_by_text("Nobody has scored")).to_be_hidden()
    expect(ana.page.locator(".standings")).to_have_count(0)
