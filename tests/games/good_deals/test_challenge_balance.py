"""The default challenge cards matter, without deciding most games."""

import re

import pytest

import lemontable
from benchmarks.challenges import share_changed
from lemontable.core.pack import in_language


@pytest.mark.long
def test_challenges_change_the_winner_in_a_tenth_to_a_quarter_of_games():
    shares = [share_changed(players, games=150) for players in range(2, 7)]
    assert 0.13 <= sum(shares) / len(shares) <= 0.22
    # Two standard errors of 150 games are five points at a tenth, and seven at a quarter.
    assert all(0.05 <= share <= 0.32 for share in shares), shares


@pytest.mark.parametrize("language", ["en", "pt-BR", "es"])
def test_each_challenge_card_says_its_own_amount(language):
    for card in lemontable.new_match("good-deals").game.pack.challenge:
        assert re.findall(r"\d+", in_language(card.text, language)) == [str(abs(card.amount))]
