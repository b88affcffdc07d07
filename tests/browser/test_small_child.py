"""Lemon and Limonada for a child who cannot read."""

import pytest
from playwright.sync_api import expect

from lemontable.games import GAMES
from tests.browser.lemon_tables import fits_viewport, wait_until_settled
from tests.browser.visitor import TABLET
from tests.released.fixture_files import load_fixture
from tests.server_harness import Server

# A browser under test has no voices. The best match here is one that needs the network.
VOICES = """
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.speak = ({ text, voice }) => said.push([voice.voiceURI, text]);
  speechSynthesis.getVoices = () => [
    { voiceURI: "online", lang: "pt-BR", localService: false, default: true },
    { voiceURI: "english", lang: "en-US", localService: true, default: false },
    { voiceURI: "local", lang: "pt_PT", localService: true, default: false },
  ];
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("idle"), bot_pace=1000) as running:
        yield running


def test_a_child_gets_from_the_deal_to_the_next_game_by_following_the_finger(server, visit):
    # The middle and the child's piles hold four sets, well mixed, so the rival need not move.
    colours = ("red", "yellow", "green", "blue")
    cards = [f"{colour}-{face}" for colour in colours for face in range(4)]
    options = GAMES["limonada"].child_preset.options
    code, [token] = server.create_table("limonada", options=options, stack={"cards": cards})
    child = visit(locale="pt-BR")
    child.context.add_init_script(VOICES)
    page = child.open_table(code, token).page
    expect(page.locator(".race-open [data-fruit]")).to_have_count(12)
    expect(page.locator(".race-rival")).to_contain_text("Com freio")
    child.check_screen()
    assert fits_viewport(page)

    moves = []
    while "call" not in moves:
        assert len(moves) < 45, moves
        wait_until_settled(page)
        page.locator(".race-little-tip").tap()
        pointed = page.locator("[data-move]:has(> .race-finger)")
        moves.append(pointed.get_attribute("data-move"))
        pointed.tap()
    assert "uno" in moves
    expect(page.locator(".race-piles > .done > .race-tick")).to_have_count(3)

    again = page.locator(".result > .go:not([aria-disabled])")
    expect(again.locator(".icon")).to_have_css("font-size", "64px")
    expect(again).to_be_in_viewport(ratio=1)
    status_text = page.evaluate("said")
    assert {voice for voice, _ in status_text} == {"local"}
    assert {"Pegue o morango!", "Você ganhou! O botão verde joga de novo."} <= {
        t for _, t in status_text
    }
    again.tap()
    expect(page.locator(".race-piles .race-finger")).to_be_visible()


def test_a_parent_starts_a_childs_game_with_one_tap_and_waits_their_turn(visit):
    parent = visit(TABLET, has_touch=True)
    page = parent.page
    page.goto("new/lemon")
    parent.get_button("Child against you, on this screen").tap()
    expect(page.locator("h1")).to_contain_text("House rules")
    expect(page.locator(".near .race-open")).to_have_count(3)
    expect(page.locator(".far .race-open")).to_have_count(0)
    expect(page.locator(".far .race-waiting")).to_contain_text("Next swap in")
    parent.get_button("Menu").tap()
    expect(page.get_by_label("Spoken tips")).to_be_disabled()
    page.get_by_label("Fruit cards").uncheck()
    expect(page.locator("[data-fruit]")).to_have_count(0)


def test_a_host_picks_the_child_in_the_lobby_and_fruit_chosen_earlier_still_shows(server, visit):
    stored = [{"name": k, "value": v} for k, v in load_fixture("browser-race-looks-1.json").items()]
    origins = [{"origin": server.url.rstrip("/"), "localStorage": stored}]
    code, tokens = server.create_table("lemon", 3, people=2, start=False)
    host = visit(storage_state={"origins": origins}).open_table(code, tokens[0])
    page, child = host.page, host.page.get_by_label("Set up for a small child")
    child.select_option(label="Ben")
    expect(page.get_by_label("Seconds to wait")).to_have_value("14")
    options = server.http.get(f"api/tables/{code}").json()["table"]["options"]
    assert (options["helped"], options["slowed"]) == (0b010, 0b101)
    host.check_screen()
    child.select_option(label="Nobody")
    expect(page.get_by_label("Seconds to wait")).to_have_count(0)
    page.locator(".lobby-start button").tap()
    expect(page.locator(".race-middle [data-fruit]")).to_have_count(4)
