"""Whole games of Lemon and Limonada, and their tables at the largest sizes."""

import re
import time

import pytest
from playwright.sync_api import expect

from lemontable.games.lemon.decks import COLOUR_DECK, STANDARD_DECK
from tests.browser.lemon_player import choose_move, take_step
from tests.browser.lemon_tables import (
    build_deal,
    fits_viewport,
    get_bounding_boxes,
    get_cards,
    get_control,
    play_moves,
    tap_control,
    wait_until_settled,
)
from tests.browser.visitor import DESKTOP, PROJECTOR
from tests.server_harness import Server

LONG_NAME = "Maximiliana Wilhelmina de Albuquerque Jr"
RESTED = {"type": "pile-rested", "seat": 0, "pile": 1}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server whose bots are fast, but slow enough for the test's players to move."""
    with Server(tmp_path_factory.mktemp("races"), bot_pace=0.1) as running:
        yield running


def play_to_the_end(*pages, move=take_step):
    deadline = time.monotonic() + 240
    while not pages[0].locator(".result").count():
        assert time.monotonic() < deadline
        for page in pages:
            move(page)


def test_a_phone_a_desktop_and_a_bot_finish_lemon_in_portuguese_and_spanish(server, visit):
    # Each of the three needs a card from each of the others, and Ana one from the middle too.
    stack = build_deal(STANDARD_DECK, (4, 36), (20, 40), (8, 24), (0, 12))
    code, tokens = server.create_table("lemon", 3, people=2, stack=stack, start=False)
    phone = visit(locale="pt-BR").open_table(code, tokens[0]).page
    desktop = visit(DESKTOP, locale="es").open_table(code, tokens[1]).page
    server.post(f"api/tables/{code}/start", tokens[0], bots="medium").raise_for_status()
    expect(phone.get_by_text("Pegue um dos seus montes.")).to_be_visible()
    expect(desktop.get_by_text("Levanta uno de tus montones.")).to_be_visible()
    expect(phone.locator(".race-key").first).to_be_hidden()
    play_to_the_end(phone, desktop)
    expect(phone.locator(".standings .won")).to_contain_text("4 montes")
    expect(desktop.locator(".standings .won")).to_contain_text("4 montones")


@pytest.fixture(scope="module")
def server_with_idle_bots(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("idle"), bot_pace=100) as running:
        yield running


def test_limonada_is_won_by_the_keys_shown_on_the_cards(server_with_idle_bots, visit):
    # Of Ana's thirteen piles, the first has a card of the middle's and two have each other's.
    stack = build_deal(COLOUR_DECK, (0, 4), (12, 52))
    code, tokens = server_with_idle_bots.create_table("limonada", 2, stack=stack)
    ana = visit(DESKTOP, server_with_idle_bots.url).open_table(code, tokens[0])
    page = ana.page
    get_control(page, "look 1").press("Enter")
    expect(page.locator(".race-hand .race-key:visible")).to_have_count(4)
    ana.check_screen()

    def type_a_move(page):
        if move := choose_move(page):
            key = get_control(page, move).locator(".race-key").first.get_attribute("data-key")
            page.keyboard.press(key.replace("⇧", "Shift+"))

    play_to_the_end(page, move=type_a_move)
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()


@pytest.mark.parametrize("game", ["lemon", "limonada"])
def test_a_learner_wins_by_tapping_what_the_guide_points_at(server_with_idle_bots, visit, game):
    learner = visit(url=server_with_idle_bots.url)
    page = learner.page
    page.goto(f"new/{game}")
    learner.get_button("Learn in 2 minutes").click()
    expect(page.locator(".tip")).to_contain_text("Tap pile 1")
    positions, taps, tips = get_bounding_boxes(page), [], []
    # A learner who wanders off, and reloads, is led on from where they are.
    tap_control(page, "look 5")
    wait_until_settled(page)
    page.reload()
    while taps[-1:] != ["call"]:
        pointed = page.locator('.race[aria-busy="false"] .pointed-at').first
        taps.append(pointed.get_attribute("data-move"))
        tips.append(page.locator(".tip").inner_text())
        assert len(taps) < 25
        assert get_bounding_boxes(page) == positions
        if len(taps) == 2:
            assert fits_viewport(page)
            learner.check_screen()
        pointed.click()
    assert ("uno" in taps) == (game == "limonada")
    assert any(tip.startswith("Remember pile 3?") for tip in tips)
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    learner.get_button("Rules").click()
    expect(page.get_by_role("heading", name="Drop, then take")).to_be_visible()
    learner.check_screen()


def test_partners_share_piles_and_win_together(server, visit):
    stack = build_deal(STANDARD_DECK, (0, 4))
    code, tokens = server.create_table("lemon", 4, people=4, stack=stack, options={"teams": True})
    ana = visit().open_table(code, tokens[0])
    page = ana.page
    expect(page.locator(".race-rival", has_text="Your partner")).to_contain_text("Cleo")
    with server.connect(code, tokens[2]) as cleo:
        play_moves(cleo, "look 2", "look 3", "look 1")
        expect(ana.get_button("Pile 1, held by Cleo")).to_be_disabled()
        tap_control(page, "look 4", "look 5", "look 6")
        expect(page.get_by_text("Your partner has the last pile.")).to_be_visible()
        assert get_cards(page, "hand") == [None] * 4
        ana.check_screen()
        play_moves(cleo, "rest")
        tap_control(page, "look 1")
        ana.get_button("Put down").click()
        cleo.wait_for_state(lambda state: state["events"][-1:] == [RESTED])
        play_moves(cleo, "look 1", "drop 2C", "take 3C")
    ana.get_button("Lemon!").click()
    expect(page.locator(".result-headline")).to_contain_text("Ana and Cleo")


def test_the_fullest_middle_fits_a_phone_and_a_shared_screen(server, visit):
    code, tokens = server.create_table("limonada", 7, people=7, seed=3)
    ana = visit(color_scheme="dark").open_table(code, tokens[0])
    page = ana.page
    expect(page.locator(".race-middle [data-move]")).to_have_count(24)
    positions, dealt = get_bounding_boxes(page), get_cards(page, "middle")
    for seat, token in enumerate(tokens):
        with server.connect(code, token) as player:
            if seat == 0:
                assert player.request("rename", seat=1, name=LONG_NAME)["type"] == "ack"
            play_moves(player, "look 1")
            play_moves(player, *(f"drop {card}" for card in player.state["view"]["hand"]))
    expect(page.locator(".race-middle [data-move]")).to_have_count(52)
    assert get_bounding_boxes(page) == positions
    assert all(
        old in (None, new) for old, new in zip(dealt, get_cards(page, "middle"), strict=True)
    )
    assert min(box["width"] for box in positions) >= 36
    assert fits_viewport(page)
    ana.check_screen()

    screen = visit(PROJECTOR)
    screen.page.goto(f"t/{code}/screen")
    expect(screen.page.locator(".race-middle .race-card")).to_have_count(52)
    expect(screen.page.locator(".race button, .race-hand")).to_have_count(0)
    screen.check_screen()
    assert fits_viewport(screen.page)
    screen.page.set_viewport_size({"width": 1280, "height": 720})
    assert fits_viewport(screen.page)


def test_thirteen_piles_fit_a_phone_and_stay_hidden_until_picked_up(server, visit):
    code, tokens = server.create_table("limonada", 2, people=2, seed=3)
    ana = visit().open_table(code, tokens[0])
    page = ana.page
    tap_control(page, "look 13", "look 1")
    wait_until_settled(page)
    expect(page.get_by_role("button", name=re.compile(r"Pile \d+, face down$"))).to_have_count(12)
    expect(page.locator(".race-piles .race-card:not(.back)")).to_have_count(0)
    assert min(min(box["width"], box["height"]) for box in get_bounding_boxes(page)) >= 44
    assert fits_viewport(page)


@pytest.mark.parametrize("players", [5, 7, 8])
def test_a_crowded_middle_keeps_its_cards_large_on_a_short_phone(server, visit, players):
    code, tokens = server.create_table("limonada", players, people=players, seed=3)
    page = visit({"width": 360, "height": 560}).open_table(code, tokens[0]).page
    assert page.locator(".race-middle .race-card").first.bounding_box()["width"] >= 37
    assert min(min(box["width"], box["height"]) for box in get_bounding_boxes(page)) >= 42
    assert fits_viewport(page)
