"""One game of each kind in WebKitGTK, as a substitute for Safari."""

import time

import pytest

from lemontable.games.lemon.decks import COLOUR_DECK, STANDARD_DECK
from tests.browser import good_deals_player, lemon_player, lemonade_stand_player
from tests.browser.lemon_tables import build_nearly_won_deal
from tests.server_harness import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server whose bots are fast, but slow enough for the test's player to move."""
    with Server(tmp_path_factory.mktemp("webkit-server"), bot_pace=0.15) as running_server:
        yield running_server


@pytest.mark.parametrize(
    ("game", "players", "deal", "player"),
    [
        ("lemonade-stand", 2, {"options": {"days": 2}}, lemonade_stand_player),
        ("good-deals", 6, {"seed": 1}, good_deals_player),
        ("lemon", 4, {"stack": build_nearly_won_deal(STANDARD_DECK, 4)}, lemon_player),
        ("limonada", 8, {"stack": build_nearly_won_deal(COLOUR_DECK, 12)}, lemon_player),
    ],
    ids=["lemonade-stand", "good-deals", "lemon", "limonada"],
)
def test_a_game_is_played_to_its_end(webkit, server, game, players, deal, player):
    code, [token] = server.create_table(game, players, start=False, **deal)
    webkit.goto(f"{server.url}t/{code}#seat={token}")
    webkit.click_until(".lobby-start > .go", ".game-area")
    deadline = time.monotonic() + 240
    while not webkit.count_elements(".standings"):
        assert time.monotonic() < deadline
        if not player.take_step(webkit):
            time.sleep(0.05)
        assert webkit.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert webkit.get_errors() == []
    assert '{"seat":0,' in server.http.get(f"api/tables/{code}/record").text
