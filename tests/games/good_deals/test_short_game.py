"""The house rules `rounds` and `start_cash`, wherever the rules are repeated."""

import pytest

from tests.games.coaching import play_on, review_of
from tests.games.good_deals.books import check_books
from tests.games.good_deals.packs import pack_with
from tests.games.setups import Setup
from tests.lab.test_kernels import play_side_by_side

PROFITS = {
    "challenge": True,
    "pack": pack_with({n: ("percent_of_profit", 9 * n) for n in range(1, 7)}),
}
SHORT = [
    Setup("good-deals", players, {"rounds": rounds, "start_cash": cash, **PROFITS})
    for players, rounds, cash in [(2, 1, 1), (2, 5, 25), (3, 2, 60), (5, 3, 45), (6, 2, 3)]
]
short_games = pytest.mark.parametrize("setup", SHORT, ids=str)


@pytest.mark.long
@short_games
def test_the_kernel_plays_a_short_game_as_the_rules_do(setup):
    for match in play_side_by_side(setup, games=6):
        check_books(match)


@short_games
def test_experts_finish_a_short_game_and_its_review_starts_from_their_cash(setup):
    match = play_on(setup.match(), ["expert"] * setup.players)
    for account, score in zip(review_of(match).seats, match.result.scores, strict=True):
        assert (account.history[0], account.history[-1]) == (setup.options["start_cash"], score)
