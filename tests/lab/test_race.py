import copy
from collections import Counter

import pytest

import lemontable
from lemontable.games.lemon.decks import COLOUR_DECK
from lemontable.lab.race import WAIT, Referee, SeededRace
from tests.games.setups import play


def exposed_seat_zero(players=8):
    """Seat 0 is one look away from being down to its last pile."""
    sets = [card for cards in COLOUR_DECK.sets[:2] for card in cards]
    middle = [card for cards in COLOUR_DECK.sets[2:5] for card in cards]
    match = lemontable.new_match("limonada", players, seed=0, stack={"cards": middle + sets})
    referee = Referee(play(match, "0: look 1"))
    referee.play(0, "look 2")
    return referee


def movers(race, count):
    found = []
    for _ in range(count):
        found.append(race.mover)
        race.step(WAIT)
    return found


def test_movers_are_even_and_follow_the_seed():
    first, again, other = (
        movers(SeededRace(lemontable.new_match("lemon", 3), seed), 900) for seed in (1, 1, 2)
    )
    assert first == again != other
    assert all(250 < Counter(first)[seat] < 350 for seat in range(3))


def test_a_catch_waits_two_steps_a_player():
    referee = exposed_seat_zero()
    for _ in range(16):
        assert "catch 0" not in referee.observe(1).moves
        assert "uno" in referee.moves(0)
        with pytest.raises(lemontable.IllegalMove, match="too soon"):
            referee.play(1, "Catch  0")
        referee.play(2, WAIT)
    referee.play(1, "catch 0")
    assert 0 not in referee.match.waiting


def test_the_cap_counts_waits_and_stops_the_match():
    race = SeededRace(lemontable.new_match("lemon", 2), 0, move_cap=5)
    movers(race, 5)
    assert (race.capped, race.mover, race.match.result.winners) == (True, None, (0, 1))
    with pytest.raises(lemontable.IllegalMove):
        race.step(WAIT)


def test_a_lost_grab_does_nothing_and_either_seat_may_lose_it():
    match = play(lemontable.new_match("lemon", 2, seed=0), "0: look 1; 1: look 1")
    for seat in (0, 1):
        match.play(seat, f"drop {match.view(seat).hand[0]}")
    grab = f"take {match.view(None).middle[0]}"
    losers = set()
    for seed in range(10):
        race = SeededRace(match.copy(), seed)
        [loser] = race.step_together({0: grab, 1: grab})
        assert [len(race.match.view(seat).hand) for seat in (loser, 1 - loser)] == [3, 4]
        losers.add(loser)
    assert losers == {0, 1}


def test_one_illegal_move_refuses_a_whole_parallel_step():
    race = SeededRace(lemontable.new_match("lemon", 2, seed=0), 0)
    with pytest.raises(lemontable.IllegalMove):
        race.step_together({0: "look 1", 1: "call"})
    assert (race.steps, race.match.view(0).hand) == (0, ())


def test_a_copy_runs_the_same_without_touching_the_original():
    race = SeededRace(lemontable.new_match("lemon", 4), 3)
    twin = copy.deepcopy(race)
    ahead = movers(twin, 20)
    twin.step("look 1")
    assert len(race.match.events(None)) == 1
    assert movers(race, 20) == ahead


def test_a_game_with_turns_is_refused():
    with pytest.raises(lemontable.SetupError, match="not a race"):
        Referee(lemontable.new_match("good-deals", 2))
