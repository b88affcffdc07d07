"""Recovery from a restart, a dead socket, a proxy, and a change of device."""

import pytest
from playwright.sync_api import expect

from tests.browser import good_deals_player
from tests.browser.visitor import DESKTOP
from tests.programs import run_nginx, wait_until
from tests.server_harness import Server


def place_bid(visitor):
    """Take one turn through the real controls, and stop as soon as the move is made."""
    visitor.page.evaluate("""() => {
        const make = crypto.getRandomValues.bind(crypto);
        crypto.getRandomValues = (array) => ((window.sent = true), make(array));
    }""")

    def take_step_and_get_sent():
        good_deals_player.take_step(visitor.page)
        return visitor.page.evaluate("window.sent")

    wait_until(take_step_and_get_sent)


def get_bids(client):
    client.drain_messages()
    events = [event for message in client.received for event in message.get("events", ())]
    return [event["seat"] for event in events if event["type"] == "bid-made"]


def open_table(visitor):
    expect(visitor.page.locator(".game-area")).to_be_visible()
    return visitor


def test_a_move_made_while_the_server_is_down_arrives_once_it_is_back(visit, tmp_path):
    with Server(tmp_path) as server:
        code, tokens = server.create_table("good-deals", people=2)
        ana = open_table(visit(url=server.url).open_table(code, tokens[0]))
        server.kill()
        expect(ana.page.get_by_text("Reconnecting")).to_be_visible()
        ana.check_screen()
        place_bid(ana)
        server.start()
        with server.connect(code, tokens[1]) as ben:
            ben.wait_for_state(lambda state: state["moves"])
            expect(ana.page.get_by_text("Reconnecting")).to_be_hidden()
            assert get_bids(ben) == [0]


@pytest.fixture(scope="module")
def prefixed_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("prefixed"), "--root-path=/games") as running:
        yield running


@pytest.mark.parametrize("rewrite", ["", "rewrite ^/games(/.*) $1 break;"])
def test_it_plays_behind_nginx_whether_or_not_the_prefix_is_stripped(
    visit, prefixed_server, tmp_path, rewrite
):
    def edit_config(site):
        before, after = site.split("auth_request ")
        return f"{before}{rewrite} auth_request {after}"

    with run_nginx(tmp_path, [prefixed_server.port], edit_config) as url:
        ana = visit(url=url)
        ana.page.goto("")
        ana.page.get_by_role("link", name="Good Deals").click()
        ana.get_button("Play against bots").click()
        open_table(ana).page.reload()
        place_bid(open_table(ana))
        with prefixed_server.connect(ana.page.url.rpartition("/")[2]) as watcher:
            wait_until(lambda: 0 in get_bids(watcher))
    [table] = ana.page.evaluate("JSON.parse(localStorage['lemontable:1:/games/:tables'])")
    assert table["tokens"][0] not in (tmp_path / "access.log").read_text()


def test_a_proxy_that_blocks_sockets_is_named(visit, prefixed_server, tmp_path):
    code, [token] = prefixed_server.create_table("good-deals")
    with run_nginx(
        tmp_path, [prefixed_server.port], lambda s: s.replace("Upgrade $http_upgrade", 'Upgrade ""')
    ) as url:
        ana = visit(url=url).open_table(code, token)
        expect(ana.page.get_by_text("is blocking WebSockets")).to_be_visible()


def test_a_player_moves_by_private_link_or_by_the_hosts_approval(visit, server):
    code, tokens = server.create_table("good-deals", people=2)
    ana, phone = visit(DESKTOP).open_table(code, tokens[0]), visit().open_table(code, tokens[1])
    phone.get_button("Menu").click()
    phone.check_screen()
    phone.get_button("Move to another device").click()
    tablet = visit()
    tablet.page.goto(phone.page.get_by_label("Link").input_value())
    assert "#" not in open_table(tablet).page.url
    expect(tablet.page.get_by_text("You are watching")).to_be_hidden()
    for gone in (phone, tablet):
        gone.page.goto("about:blank")

    ana.get_button("Menu").click()
    expect(ana.page.locator("dialog .badge", has_text="not connected")).to_be_visible()
    ana.page.keyboard.press("Escape")
    borrowed = visit()
    borrowed.page.goto(f"t/{code}")
    borrowed.get_button("That’s me").click()
    expect(borrowed.page.get_by_text("Waiting for the host")).to_be_visible()
    expect(ana.get_button("Allow")).to_be_visible()
    ana.check_screen()
    ana.get_button("Allow").click()
    expect(borrowed.page.get_by_text("Waiting for the host")).to_be_hidden()

    phone.page.goto(f"t/{code}")
    expect(phone.page.get_by_text("does not have a seat").first).to_be_visible()


def test_a_leaver_is_replaced_by_a_bot_and_takes_the_seat_back(visit, server):
    code, tokens = server.create_table("good-deals", people=2)
    ana = visit().open_table(code, tokens[0])
    with server.connect(code, tokens[1], table=True) as ben:
        ana.get_button("Menu").click()
        ana.get_button("Leave, and let a bot play for me").click()
        ben.wait_for_state(lambda state: state["moves"])
        assert ben.last["table"]["host"] == 1
        ana.page.get_by_role("link", name="Back to Good Deals").click()
        ana.get_button("I’m back").click()
        ben.receive_until(lambda message: message["type"] == "table" and message["host"] == 0)
