import pytest

import lemontable
from lemontable.games import find_game


@pytest.mark.parametrize("game", ["lemon", "limonada"])
def test_the_learner_wins_with_one_swap_a_pile_and_one_pile_left_for_later(game):
    guide = find_game(game).guide
    match = lemontable.new_match(game, guide.players, stack=guide.stack)
    needed = match.observe(0).view.middle[0]
    for pile in (1, 2, 4, 3, 5, 6):
        assert ("uno" in match.moves(0)) == (game == "limonada" and pile == 6)
        match.play(0, f"look {pile}")
        odd = match.observe(0).view.hand[-1]
        match.play(0, f"drop {odd}")
        match.play(0, f"take {needed}")
        needed = odd
    match.play(0, "call")
    assert match.result.winners == (0,)
