"""The same tests, against the server and against the one file with the network off."""

import json
import re

import pytest
from playwright.sync_api import expect

import lemontable
from lemontable.core.record import record_of
from lemontable.games import GAMES
from lemontable.games.lemon.decks import COLOUR_DECK, STANDARD_DECK
from tests.browser import good_deals_player, lemon_player, lemonade_stand_player
from tests.browser.editions import steps
from tests.browser.editions.steps import LEDGER, STARTUP_TIMEOUT_MS, press_button
from tests.browser.lemon_tables import build_nearly_won_deal
from tests.browser.visitor import DESKTOP
from tests.server_harness import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("paced-server"), bot_pace=0.6) as running:
        yield running


@pytest.fixture(params=["server", "file"])
def page(request, visit):
    if request.param == "file":
        return request.getfixturevalue("open_file")(DESKTOP).page
    page = visit(DESKTOP).page
    page.goto("")
    return page


def seat_bots(page, levels):
    for level in levels:
        row = page.locator(".seat-row").nth(page.locator(".seat-row:not(.empty)").count())
        row.get_by_role("button", name="Add bot").click()
        row.get_by_role("button", name=re.compile("Change")).click()
        page.locator("dialog label", has_text=level).click()
        press_button(page, "Close")
        expect(row).to_contain_text(level, ignore_case=True)


def check_record_in_cpython(page):
    """It replays line for line, to the scores and the winners that the page shows."""
    expect(page.get_by_role("button", name="Save record")).to_be_enabled(timeout=STARTUP_TIMEOUT_MS)
    file = steps.download_file(page, "Save record")
    match = lemontable.load_record(file)
    assert record_of(match) == file.read_text("utf-8")
    for name, score in zip(match.names, match.result.scores, strict=True):
        row = page.locator(".standings li", has_text=re.compile(rf"{name}(?! \d)"))
        displayed = re.search(r"\d[\d.]*", row.locator("> :last-child").inner_text())[0]
        assert int(displayed.replace(".", "")) == score
    for winner in match.result.winners:
        won = page.locator(".result h2").inner_text()
        assert match.names[winner] in won or (winner == 0 and won == "You win!")
    return match


@pytest.mark.parametrize(
    ("game", "players", "deal", "player"),
    [
        ("lemonade-stand", 5, {"seed": 1, "options": {"days": 1}}, lemonade_stand_player),
        (
            "good-deals",
            6,
            {"seed": 1, "options": {"rounds": 1, "start_cash": 15}},
            good_deals_player,
        ),
        ("lemon", 4, {"stack": build_nearly_won_deal(STANDARD_DECK, 4)}, lemon_player),
        ("limonada", 8, {"stack": build_nearly_won_deal(COLOUR_DECK, 12)}, lemon_player),
    ],
    ids=["lemonade-stand", "good-deals", "lemon", "limonada"],
)
def test_a_game_against_each_level_is_played_recorded_and_reviewed(
    page, game, players, deal, player
):
    steps.open_lobby(page, game, players, **deal)
    # Where there are more levels than seats, those left out are the simplest.
    seat_bots(page, GAMES[game].bot_levels[1 - players :])
    page.click(".lobby-start > .go")
    if not GAMES[game].real_time:
        press_button(page, "Hint")
        expect(page.get_by_role("button", name="Do it")).to_be_visible(timeout=STARTUP_TIMEOUT_MS)
        press_button(page, "Close")
    steps.play_until(page, ".standings", player)
    match = check_record_in_cpython(page)
    assert 0 in {line.seat for line in match.history}
    steps.open_review(page)
    page.go_back()
    press_button(page, "Step through")
    expect(page.locator(".stepper")).to_be_visible()


def test_a_guided_game_goes_on_after_a_reload_and_a_choice_is_tried_again(page):
    steps.start_guided_game(page)
    steps.play_a_day(page)
    ledger = page.text_content(LEDGER)
    page.reload()
    expect(page.locator(LEDGER)).to_have_text(ledger, timeout=STARTUP_TIMEOUT_MS)
    steps.play_until(page, ".standings")
    match = check_record_in_cpython(page)

    steps.open_review(page)

    page.get_by_text("For grown-ups").click()
    expect(page.locator(".review-terms")).to_be_visible()
    displayed = page.locator(".review-terms td").all_inner_texts()
    terms = [int(re.sub(r"[^\d-]", "", text.replace("−", "-"))) for text in displayed]
    assert sum(terms[:-1]) == terms[-1] == match.result.scores[0]
    press_button(page, "Try it again")
    for control in ('[data-control="coin 5"]', ".ls-prices button", ".ls-open"):
        page.locator(f".page-table {control}").first.click()
    expect(page.locator("dialog .review-verdict")).to_be_visible(timeout=STARTUP_TIMEOUT_MS)


def test_two_people_pass_one_device_round_with_their_own_cards(page):
    steps.follow_links(page, "Lemonade Stand")
    pack = GAMES["lemonade-stand"].pack_text("corner-stand")
    picker = page.get_by_label("Use my own cards")
    picker.set_input_files({"name": "a.toml", "mimeType": "text/plain", "buffer": b"name = ["})
    press_button(page, "Play against bots")
    expect(page.locator(".problem")).to_contain_text("cannot be used", timeout=STARTUP_TIMEOUT_MS)

    press_button(page, "Stop using a.toml")
    own = re.sub(r'(?m)^(name\b.*?")[^"]+', r"\1Ours", pack, count=1)
    picker.set_input_files({"name": "b.toml", "mimeType": "text/plain", "buffer": own.encode()})
    expect(page.get_by_text("Stop using b.toml")).to_be_visible()
    for button, name in (("Play with friends", "Ana"), ("Add a player on this device", "Bé")):
        press_button(page, button)
        page.locator("dialog input").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator(".seat-list")).to_contain_text(name)
    page.get_by_label("Days").select_option("1")
    page.click(".lobby-start > .go")
    steps.play_until(page, ".standings")
    match = check_record_in_cpython(page)
    assert match.names[:2] == ("Ana", "Bé")
    assert {line.seat for line in match.history} == {0, 1, 2}
    assert "Ours" in json.dumps(match.game.setup.pack)
