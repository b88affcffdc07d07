import pytest

import lemontable
from lemontable.games.lemon.decks import COLOUR_DECK, STANDARD_DECK
from lemontable.games.lemon.view import CardDropped, PileLifted, Thawed
from tests.games.setups import events_of, play, refusal


def dealt(game, players, *swaps, **options):
    """The deck in whole sets, middle first, but for the given pairs of places."""
    deck = STANDARD_DECK if game == "lemon" else COLOUR_DECK
    cards = [card for cards in deck.sets for card in cards]
    for one, other in swaps:
        cards[one], cards[other] = cards[other], cards[one]
    return lemontable.new_match(game, players, options=options, stack={"cards": cards})


def lemon(players=2, **options):
    """The middle is 3C 2D 2H 2S and the first pile 2C 3D 3H 3S. Every other pile is a set."""
    return dealt("lemon", players, (0, 4), **options)


def look_at(match, seat, piles):
    return play(match, ";".join(f"{seat}: look {pile}" for pile in piles))


def limonada(*swaps):
    """Eight players with three piles each, in which seat 0 is down to its last."""
    return look_at(dealt("limonada", 8, *swaps), 0, [1, 2])


def racers(match, field):
    return [seat for seat, racer in enumerate(match.view(None).racers) if getattr(racer, field)]


@pytest.mark.parametrize(
    ("game", "players", "piles", "middle"),
    [
        ("lemon", 2, 6, 4),
        ("lemon", 3, 4, 4),
        ("lemon", 4, 3, 4),
        ("limonada", 2, 13, 4),
        ("limonada", 3, 8, 12),
        ("limonada", 5, 5, 8),
        ("limonada", 7, 3, 24),
    ],
)
def test_the_deal_matches_the_rulebooks_table(game, players, piles, middle):
    view = lemontable.new_match(game, players).view(None)
    assert (view.sides, len(view.middle)) == (((None,) * piles,) * players, middle)


def test_the_middle_is_dealt_first_and_then_each_sides_piles_in_order():
    match = play(lemon(), "0: look 1; 1: look 1")
    assert match.view(0).middle == ("3C", "2D", "2H", "2S")
    assert match.view(0).hand == ("2C", "3D", "3H", "3S")
    assert match.view(0).sides[1][0] == ("9C", "9D", "9H", "9S")


def test_limonadas_deck_has_one_zero_and_two_of_each_other_face_in_a_colour():
    copies = [COLOUR_DECK.cards.count(c) for c in ("red-0", "red-9", "blue-skip", "wild-draw4")]
    assert (len(COLOUR_DECK.cards), copies) == (108, [1, 2, 2, 4])


def test_a_late_grab_is_refused_and_costs_nothing():
    match = play(dealt("lemon", 2, (4, 28)), "0: look 1; 1: look 1; 0: drop 3D; 1: drop 9D")
    play(match, "1: take 2H")
    assert refusal(match, 0, "take 2H") == "card-gone"
    assert play(match, "0: take 9D").view(0).hand == ("9C", "3H", "3S", "9D")


def test_nobody_holds_a_pile_at_the_start():
    match = lemon()
    assert match.moves(0) == tuple(f"look {pile}" for pile in range(1, 7))
    assert {refusal(match, 0, move) for move in ("rest", "drop 2C", "take 3C")} == {"no-pile-held"}
    assert refusal(match, 0, "look 7") == "no-such-pile"


def test_a_face_down_pile_is_hidden_from_its_owner_too():
    match = lemon()
    before = match.view(0)
    assert play(match, "0: look 1; 0: rest").view(0) == before


def test_a_short_hand_can_be_neither_put_down_nor_changed_for_another():
    match = play(lemon(), "0: look 1")
    assert refusal(match, 0, "look 1") == "already-holding"
    play(match, "0: drop 2C")
    assert {refusal(match, 0, move) for move in ("rest", "look 2")} == {"hand-short"}


def test_a_card_must_be_dropped_before_one_is_taken():
    match = play(lemon(), "0: look 1")
    assert [refusal(match, 0, m) for m in ("take 3C", "drop 9C")] == ["hand-full", "not-in-hand"]


def test_everyone_sees_which_pile_is_held_and_what_is_dropped_but_not_the_hand():
    match = play(lemon(), "0: look 1; 0: drop 2C")
    assert match.events(1)[1:] == (PileLifted(0, 1), CardDropped(0, "2C"))
    assert (match.view(1).racers[0].holding, match.view(1).hand) == (1, ())


def test_a_whole_hand_may_be_laid_down_for_a_set_in_the_middle():
    match = play(dealt("lemon", 2, (4, 8)), "0: look 1")
    play(match, "0: drop 4C; 0: drop 3D; 0: drop 3H; 0: drop 3S")
    play(match, "0: take 2S; 0: take 2H; 0: take 2D; 0: take 2C")
    assert match.standings().scores == (1, 0)


def test_four_of_a_kind_goes_face_up_by_itself_and_for_good():
    match = play(lemon(), "0: look 1; 0: drop 2C; 0: take 3C")
    assert (match.view(1).sides[0][0], match.view(0).hand) == (("3C", "3D", "3H", "3S"), ())
    assert refusal(match, 0, "look 1") == "pile-finished"


def test_a_dealt_set_goes_up_when_first_looked_at():
    match = lemon()
    assert match.standings().scores == (0, 0)
    assert look_at(match, 0, [2]).standings().scores == (1, 0)


@pytest.mark.parametrize(
    ("pile", "is_set"),
    [
        ("red-5 blue-5 green-5 yellow-5", True),
        ("red-5 red-5 green-5 yellow-5", False),
        ("red-1 red-2 red-3 red-4", False),
        ("wild wild wild wild", True),
        ("wild-draw4 wild-draw4 wild-draw4 wild-draw4", True),
        ("wild wild wild wild-draw4", False),
        ("red-5 blue-5 green-5 wild", False),
    ],
)
def test_a_limonada_set_is_one_face_in_four_colours_or_four_of_one_wild(pile, is_set):
    middle = ["red-0", "blue-0", "green-0", "yellow-0"]
    match = lemontable.new_match("limonada", 2, stack={"cards": middle + pile.split()})
    assert look_at(match, 0, [1]).standings().scores == (is_set, 0)


def test_the_first_call_wins_even_if_a_rival_finished_sooner():
    match = look_at(look_at(dealt("lemon", 2), 0, range(1, 7)), 1, range(1, 6))
    assert (match.result, refusal(match, 1, "call")) == (None, "piles-left")
    result = play(match, "1: look 6; 1: call").result
    assert (result.scores, result.winners) == ((6, 6), (1,))


def test_partners_share_six_piles_but_hold_different_ones_and_see_only_their_own():
    match = play(lemon(4, teams=True), "2: look 1")
    assert [len(side) for side in match.view(0).sides] == [6, 6]
    assert (refusal(match, 0, "look 1"), match.view(0).hand) == ("partner-holding", ())


def test_a_player_waits_while_their_partner_holds_the_last_pile():
    match = look_at(play(lemon(4, teams=True), "2: look 1"), 0, range(2, 7))
    assert match.waiting == (1, 2, 3)


def test_either_partner_may_call_and_both_win():
    result = play(look_at(lemon(4, teams=True), 1, range(1, 7)), "3: call").result
    assert (result.scores, result.winners) == ((0, 6, 0, 6), (1, 3))


def test_lemon_has_no_uno():
    assert refusal(look_at(lemon(), 1, range(1, 6)), 1, "uno") == "malformed"


def test_a_player_with_one_pile_left_is_exposed_until_they_say_uno():
    match = limonada()
    assert (racers(match, "exposed"), refusal(match, 1, "uno")) == ([0], "no-uno-needed")
    assert {refusal(match, *tried) for tried in ((0, "catch 0"), (1, "catch 2"))} == {
        "cannot-catch"
    }
    assert refusal(play(match, "0: uno"), 1, "catch 0") == "cannot-catch"


def test_finishing_the_last_pile_ends_the_exposure():
    assert refusal(look_at(limonada(), 0, [3]), 1, "catch 0") == "cannot-catch"


def test_a_caught_player_is_frozen_until_another_finishes_a_pile():
    match = play(limonada(), "5: catch 0")
    assert (0 in match.waiting, refusal(match, 0, "look 3")) == (False, "frozen")
    look_at(match, 2, [1])
    assert (match.moves(0), racers(match, "exposed")) == (("look 3",), [])


def test_a_frozen_player_cannot_catch():
    match = play(look_at(limonada(), 1, [1, 2]), "5: catch 0")
    assert refusal(match, 0, "catch 1") == "frozen"


def test_a_freeze_lifts_at_once_if_no_free_player_has_a_pile_left():
    match = look_at(look_at(dealt("limonada", 2), 0, range(1, 14)), 1, range(1, 13))
    assert events_of(play(match, "0: catch 1"), Thawed) == [Thawed((1,), deadlock=True)]


def test_a_freeze_lifts_at_once_if_the_frozen_player_holds_a_card_of_every_set_left():
    # Seat 0's last pile takes a card from the middle's set, and one from seat 1's last pile's.
    match = dealt("limonada", 2, (0, 52), (104, 53))
    look_at(look_at(match, 0, range(1, 13)), 1, range(1, 13))
    assert events_of(play(match, "1: catch 0"), Thawed) == [Thawed((0,), deadlock=True)]
    assert match.waiting == (0, 1)


def test_a_freeze_holds_if_the_middle_and_the_free_piles_make_a_set_between_them():
    match = dealt("limonada", 2, (0, 104), (105, 53))
    look_at(look_at(match, 0, range(1, 13)), 1, range(1, 13))
    assert play(match, "1: catch 0").waiting == (1,)


def test_a_stopped_race_is_won_by_the_most_finished_piles():
    match = look_at(look_at(look_at(lemon(3), 0, [2]), 1, [1, 2]), 2, [3, 4])
    match.stop()
    assert (match.result.scores, match.result.winners) == ((1, 2, 2), (1, 2))
