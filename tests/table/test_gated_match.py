"""Tests for `GatedMatch`."""

from lemontable.core.dealer import shuffle
from lemontable.games import set_up
from lemontable.table.gated_match import GatedMatch


def play_day(match):
    match.play(0, match.moves(0)[-1])


def test_playing_a_copy_does_not_advance_the_originals_step():
    game = set_up("lemonade-stand", 1, {})
    match = GatedMatch(game, shuffle(game.rules.decks, 1), ["Ana"])
    match.release(1)
    play_day(match.copy())
    play_day(match)
    assert (match.step, match.pending_step) == (1, None)
    play_day(match)
    assert (match.step, match.pending_step) == (1, 2)
