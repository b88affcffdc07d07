"""Taps in a race: conflicts with a rival's move, latency, identical cards, and Uno."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from lemontable.games.lemon.decks import COLOUR_DECK
from tests.browser.lemon_tables import (
    DelayingProxy,
    build_deal,
    get_bounding_boxes,
    get_cards,
    get_control,
    play_moves,
    tap_control,
    wait_until_settled,
)
from tests.browser.visitor import DESKTOP
from tests.programs import wait_until

TAP_GUARD_MS = 2000
MIDDLE = ["2C", "3C", "4C", "5C"]
ANAS_FIRST_PILES = ["6C", "7C", "8C", "9C", "6D", "7D", "8D", "9D"]
LEMON = {"cards": MIDDLE + ANAS_FIRST_PILES}

# This state lasts two seconds, so polling from the test could miss it on a busy machine.
RECORD_WAITING_STATE = """new MutationObserver(() => {
  const button = document.querySelector(".race-shout.catch");
  const wait = button?.querySelector(".race-wait")?.textContent;
  if (button) window.firstCatchButton ??= [wait, button.ariaDisabled];
}).observe(document.body, { childList: true, subtree: true })"""


@pytest.fixture
def duel(server, visit):
    """Seat Ana on a page behind a delaying proxy, and her rivals on sockets. Ben holds a pile."""
    with ExitStack() as sockets:

        def open_race(game, stack, players=2, **settings):
            code, tokens = server.create_table(game, players, people=players, stack=stack)
            ana = visit(**settings)
            proxy = DelayingProxy(ana.page)
            ana.open_table(code, tokens[0]).page.wait_for_selector(".race-slots")
            rivals = [sockets.enter_context(server.connect(code, token)) for token in tokens[1:3]]
            play_moves(rivals[0], "look 1")
            return ana, proxy, *rivals

        yield open_race


def drop_any_card(client):
    card = client.state["view"]["hand"][0]
    play_moves(client, f"drop {card}")
    return card


def test_a_rivals_swap_takes_away_neither_a_press_nor_the_focus(duel):
    ana, _, ben = duel("lemon", LEMON, size=DESKTOP, reduced_motion="no-preference")
    page = ana.page
    tap_control(page, "look 1", "drop 6C")
    wait_until_settled(page)
    positions, before = get_bounding_boxes(page), get_cards(page, "middle")
    get_control(page, "take 4C").hover()
    page.mouse.down()
    drop_any_card(ben)
    play_moves(ben, "take 2C")
    expect(get_control(page, "take 2C")).to_have_count(0)
    expect(get_control(page, "take 4C")).to_be_focused()
    page.mouse.up()
    wait_until_settled(page)
    assert get_cards(page, "hand") == ["4C", "7C", "8C", "9C"]
    assert get_bounding_boxes(page) == positions
    after = get_cards(page, "middle")
    assert all(before.index(card) == after.index(card) for card in ("3C", "5C", "6C"))
    # Ben's swap matched nothing of hers, so a screen reader hears only her own.
    expect(page.get_by_role("log")).to_contain_text("Ana takes the 4 of clubs.")
    expect(page.get_by_role("log")).not_to_contain_text("Ben takes")


def test_under_lag_taps_show_at_once_and_a_lost_grab_is_undone(duel):
    ana, proxy, ben = duel("lemon", LEMON)
    page = ana.page
    tap_control(page, "look 2")
    wait_until_settled(page)
    with proxy:
        tap_control(page, "look 1")
        expect(page.locator(".race-hand .back")).to_have_count(4)
    wait_until_settled(page)
    with proxy:
        tap_control(page, "drop 6C", "take 2C", "look 2", "drop 6D", "take 3C")
        assert get_cards(page, "hand") == ["3C", "7D", "8D", "9D"]
        dropped_at = get_cards(page, "middle").index("6D")
        drop_any_card(ben)
        play_moves(ben, "take 3C")
        expect(get_control(page, "drop 3C")).to_have_count(0)
    expect(page.locator(".race-middle .missed")).to_contain_text("Too late!")
    expect(page.get_by_text("Someone got to the 3 of clubs first.")).to_be_visible()
    wait_until_settled(page)
    assert get_cards(page, "hand") == [None, "7D", "8D", "9D"]
    assert get_cards(page, "middle").index("6D") == dropped_at
    expect(page.locator(".toast")).to_have_count(0)


def test_after_a_network_drop_a_take_lands_in_no_other_pile_and_no_live_card_is_covered(duel):
    ana, proxy, ben = duel("lemon", LEMON)
    page = ana.page
    for pile in (2, 1):
        tap_control(page, f"look {pile}")
        wait_until_settled(page)
    position = get_cards(page, "middle").index("2C")
    with proxy.drop_connection():
        tap_control(page, "drop 6C", "take 2C", "look 2", "drop 6D", "take 3C")
        drop_any_card(ben)
        play_moves(ben, "take 2C")
        cooled = page.evaluate("performance.now()") + TAP_GUARD_MS
        page.wait_for_function(f"() => performance.now() > {cooled}")
    expect(page.get_by_text("Someone got to the 2 of clubs first.")).to_be_visible()
    wait_until_settled(page)
    assert [card for card in get_cards(page, "hand") if card] == ["7C", "8C", "9C"]
    assert get_cards(page, "middle")[position] and "3C" in get_cards(page, "middle")
    expect(page.locator(".race-middle .missed")).to_have_count(0)


def test_uno_catch_and_freeze(duel):
    # Eight players have three piles each, and here every pile is dealt as a set.
    ana, _, ben, cleo = duel("limonada", build_deal(COLOUR_DECK), players=8)
    page = ana.page
    positions = get_bounding_boxes(page)
    page.evaluate(RECORD_WAITING_STATE)
    play_moves(ben, "look 2")
    expect(ana.get_button("Catch Ben!")).to_be_enabled()
    assert page.evaluate("firstCatchButton") == ["2 s", "true"]
    tap_control(page, "look 1", "look 2")
    expect(ana.get_button("Uno!")).to_be_visible()
    assert get_bounding_boxes(page) == positions
    ana.check_screen()
    tap_control(page, "catch 1")
    expect(page.locator(".race-rival", has_text="Ben")).to_contain_text("Frozen")
    play_moves(cleo, "look 1")
    expect(page.locator(".race-rival.frozen")).to_have_count(0)

    wait_until(lambda: ben.move("catch 0").get("code") != "too-soon")
    expect(page.locator(".race-ice")).to_contain_text("You are frozen")
    expect(get_control(page, "look 3")).to_be_disabled()
    assert get_bounding_boxes(page) == positions
    ana.check_screen()
    play_moves(cleo, "look 2", "uno")
    expect(page.locator(".race-rival", has_text="Cleo")).to_contain_text("Uno!")
    tap_control(page, "look 3")
    ana.get_button("Limonada!").click()
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
