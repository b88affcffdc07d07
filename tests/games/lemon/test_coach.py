"""The coach of Lemon and Limonada."""

import pytest

import lemontable
from tests.games.coaching import check_wording, play_on, played, review_of

MIDDLE = ["7S", "9S", "2C", "3C"]
FIRST_PILES = ["7H", "7D", "7C", "KH", "9H", "9D", "9C", "KD"]


def race(*moves):
    match = lemontable.new_match("lemon", 2, seed=0, stack={"cards": MIDDLE + FIRST_PILES})
    for at, seat, move in moves:
        match.play(seat, move, at=at)
    return match


def test_swaps_and_pauses_belong_to_the_pile_in_hand():
    review = review_of(
        race((1, 0, "look 1"), (9, 0, "drop KH"), (10, 0, "take 7S"), (30, 0, "look 2"))
    )
    first, second = review.seats[0].piles[:2]
    assert review.timed and review.length == 30 and review.seats[0].finishes == (10,)
    assert (first.swaps, first.pauses, first.longest_pause, first.finished) == (1, 1, 8, 10)
    assert (second.looks, second.swaps, second.pauses, second.finished) == (1, 0, 1, None)


def test_a_finishing_card_is_taken_or_lost_and_only_known_once_the_pile_was_seen():
    match = race((1, 0, "look 1"), (2, 0, "drop KH"), (3, 0, "take 7S"), (4, 1, "look 1"))
    match.play(1, match.moves(1)[0], at=5)
    match.play(1, "take 9S", at=6)
    found = {opening.card: opening for opening in review_of(match).seats[0].openings}
    assert (found["7S"].outcome, found["7S"].end, found["7S"].known) == ("taken", 3, True)
    assert (found["9S"].outcome, found["9S"].end, found["9S"].known) == ("lost", 6, False)
    [_, left] = review_of(race((1, 0, "look 2"))).seats[0].openings
    assert (left.outcome, left.known, left.remark.message) == ("left", True, "coach-left")


def test_an_untimed_team_race_counts_moves_and_shares_its_piles():
    match = played("lemon", ["medium"] * 4, 0, teams=True)
    review = review_of(match)
    assert not review.timed and review.length == len(match.history)
    assert review.seats[0].finishes == review.seats[2].finishes
    assert [len(run.finishes) for run in review.seats] == list(match.result.scores)
    takes = sum(line.move.startswith("take") for line in match.history)
    assert sum(pile.swaps for run in review.seats for pile in run.piles) == takes


def test_a_hint_finishes_a_pile_when_it_can():
    match = race((1, 0, "look 1"), (2, 0, "drop KH"))
    hint = match.game.descriptor.create_coach(match.game).hint(match.observe(0))
    assert (hint.move, hint.reason.message) == ("take 7S", "coach-why-take-to-finish")


def test_a_wait_counts_with_empty_hands_and_at_the_end():
    match = race((140, 0, "look 1"), (141, 0, "drop KH"), (142, 0, "take 7S"), (150, 0, "look 2"))
    match.stop(at=200)
    review = review_of(match)
    first, second = review.seats[0].piles[:2]
    assert (first.pauses, first.longest_pause, second.pauses, second.longest_pause) == (
        1,
        140,
        2,
        50,
    )
    assert review.length == 200
    assert [pile.longest_pause for pile in review.seats[1].piles if pile.pauses] == [200]


def test_what_a_stand_in_did_is_not_the_persons():
    match = race((1, 0, "look 1"), (2, 0, "drop KH"))
    for at, move in enumerate(("take 7S", "look 2", "drop KD", "take 9S"), 70):
        match.play(0, move, at=at, by="bot")
    review = review_of(match)
    run = review.seats[0]
    assert (run.score, run.headline.details["own"]) == (2, 0)
    assert [note.details["count"] for note in run.stand_ins] == [4]
    assert [(pile.swaps, pile.pauses) for pile in run.piles[:2]] == [(0, 0)] * 2
    assert {pile.finished_by.message for pile in run.piles[:2]} == {"review-race-by-bot"}
    assert [chance.own for chance in run.openings] == [False] * 2
    assert (run.highlights, review.moments(0), review.marks(0).choices) == ((), (), 0)
    check_wording(match.game, review)


def test_a_pile_that_only_a_stand_in_saw_is_not_known():
    match = race()
    match.play(0, "look 2", by="bot")
    match.play(0, "rest", by="bot")
    match.play(0, "look 3")
    [chance] = [chance for chance in review_of(match).seats[0].openings if chance.card == "9S"]
    assert (chance.own, chance.known) == (True, False)


def team_race():
    stack, names = {"cards": MIDDLE + FIRST_PILES}, ["Ana", "Ben", "Cleo", "Dev"]
    match = lemontable.new_match(
        "lemon", 4, options={"teams": True}, stack=stack, names=names, seed=0
    )
    for seat, move in ((0, "look 3"), (2, "look 1"), (2, "drop KH"), (2, "take 7S")):
        match.play(seat, move)
    match.stop()
    return match


def test_a_partners_pile_is_the_partners():
    match = team_race()
    review = review_of(match)
    ana, cleo = review.seats[0], review.seats[2]
    assert (ana.headline.message, ana.headline.details["own"]) == ("review-race-team", 0)
    assert (ana.piles[0].finished_by.details, cleo.piles[0].finished_by) == ({"name": "Cleo"}, None)
    assert (review.marks(0).good, review.marks(2).good) == (0, 1)
    assert not any(moment.good for moment in review.moments(0))
    check_wording(match.game, review)


def frozen_race():
    """Seat 0 is caught at its last pile, and 100 s later a rival takes the card that it needs."""
    colours = ("red", "yellow", "green", "blue")
    middle = ["blue-3", *(f"{colour}-{face}" for colour in colours for face in (7, 8, 9))][:12]
    piles = [f"{colour}-{face}" for face in (1, 2, 3) for colour in colours][:-1]
    stack = {"cards": [*middle, *piles, "red-4"]}
    match = lemontable.new_match("limonada", 8, seed=0, stack=stack)
    for at, (seat, move) in enumerate(
        [(0, "look 3"), (0, "look 1"), (0, "look 2"), (1, "catch 0")]
    ):
        match.play(seat, move, at=at)
    match.play(1, "look 1", at=101)
    match.play(1, match.moves(1)[0], at=102)
    match.play(1, "take blue-3", at=103)
    match.stop(at=104)
    return match


def test_a_frozen_player_hears_of_the_catch_and_is_blamed_for_nothing_meanwhile():
    match = frozen_race()
    review = review_of(match)
    [catch] = review.seats[0].catches
    assert (catch.line, catch.at, catch.remark.details) == (4, 3, {"name": "Player 2"})
    assert [m.remark.message for m in review.moments(0)] == ["coach-caught", "coach-frozen"]
    assert review.marks(0).choices == 0
    assert [sum(pile.pauses for pile in run.piles) for run in review.seats[:2]] == [0, 1]
    check_wording(match.game, review)


def told(match):
    run = review_of(match).seats[0]
    return [(pointer.remark.message, pointer.line) for pointer in (run.praise, run.tip)]


def test_a_race_opens_on_a_pile_finished_and_one_that_could_have_been():
    match = race((1, 0, "look 1"), (2, 0, "drop KH"), (3, 0, "take 7S"))
    assert told(match) == [("coach-taken", 0), ("coach-unseen", 0)]
    tip = review_of(match).seats[0].tip
    assert (tip.pile, sorted(tip.held), tip.card) == (2, ["9C", "9D", "9H"], "9S")
    assert told(race((1, 0, "look 2"))) == [("coach-praise-swaps", None), ("coach-left", 0)]


@pytest.mark.parametrize(("wait", "tip"), [(1, "coach-tip-match"), (20, "coach-tip-pause")])
def test_an_unfinished_race_with_nothing_missed_still_has_a_tip(wait, tip):
    moves = ["look 1", "drop KH", "take 7S", "look 2", "drop KD", "take 9S"]
    assert told(race(*((wait + at, 0, move) for at, move in enumerate(moves))))[1] == (tip, None)


def test_a_race_won_with_nothing_missed_has_nothing_to_fix():
    match = play_on(lemontable.new_match("limonada", 3, seed=2), seed=2)
    assert match.result.winners == (0,) and told(match)[1] == ("coach-tip-none", None)


def test_a_catch_is_tried_again_from_when_uno_could_be_said():
    match = frozen_race()
    assert told(match)[1] == ("coach-caught", 3) and "uno" in match.rewound(3).moves(0)


@pytest.mark.parametrize(("game", "options"), [("lemon", {"teams": True}), ("limonada", {})])
def test_a_chance_is_tried_again_from_when_the_seat_could_go_for_it(game, options):
    match, tried = played(game, ["easy"] * 4, 1, **options), 0
    for seat, run in enumerate(review_of(match).seats):
        for chance in (chance for chance in run.openings if chance.within_reach is not None):
            then = match.rewound(chance.within_reach)
            view = then.view(seat)
            assert chance.card in view.middle and then.moves(seat)
            assert not options or view.racers[seat - 2].holding != chance.pile
            tried += 1
    assert tried > 10
