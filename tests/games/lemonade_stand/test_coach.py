"""Lemonade Stand's coach, which is exact when dollars are plain."""

from itertools import permutations
from statistics import fmean, stdev

import pytest

import lemontable
from tests.games.coaching import explained, play_on, played, review_of
from tests.games.lemonade_stand.packs import effect, steady_pack
from tests.games.setups import play


def plain(players=1, weather=(), **options):
    options = {"dollar_effects": False, **options}
    return lemontable.new_match(
        "lemonade-stand", players, seed=0, options=options, stack={"weather": weather}
    )


def first_decision(match, move):
    return review_of(play(match, f"0: {move}")).seats[0].decisions[0]


@pytest.mark.parametrize("seed", range(6))
def test_the_terms_add_up_with_nothing_left_over(seed):
    review = review_of(
        played("lemonade-stand", ["random", "easy", "expert"], seed, dollar_effects=False)
    )
    assert review.exact
    for seat in review.seats:
        assert explained(seat) == pytest.approx(seat.score, abs=1e-6)
        assert (seat.rivals, seat.uncertainty) == (0, 0)


@pytest.mark.long
def test_perfect_play_costs_nothing_and_its_luck_evens_out():
    games = (played("lemonade-stand", ["expert"], seed, dollar_effects=False) for seed in range(80))
    seats = [review_of(match).seats[0] for match in games]
    assert {seat.cost for seat in seats} == {0}
    assert {decision.verdict for seat in seats for decision in seat.decisions} == {"best"}
    luck = [seat.luck for seat in seats]
    assert stdev(luck) > 10 and abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5


def test_over_every_deal_luck_is_exactly_nothing_and_best_play_scores_what_was_expected():
    matches = [
        play_on(plain(weather=cards, days=1), ["expert"]) for cards in permutations(range(1, 13), 2)
    ]
    seats = [review_of(match).seats[0] for match in matches]
    assert fmean(seat.luck for seat in seats) == pytest.approx(0, abs=1e-6)
    assert fmean(match.result.scores[0] for match in matches) == pytest.approx(seats[0].expected)


def test_a_reckless_plan_that_paid_is_still_a_mistake():
    # Card 4's one sunny row pays 10 cents a cup, and card 2's arrow picks it.
    lucky, unlucky = (plain(weather=(4, card), days=1, start_cents=60) for card in (2, 11))
    decisions = [first_decision(match, "price 10 cups 25 signs 10") for match in (lucky, unlucky)]
    assert lucky.result.scores[0] == 160 + 80 - 35 > 160 > unlucky.result.scores[0]
    assert decisions[0] == decisions[1]
    assert (decisions[0].verdict, decisions[0].idea) == ("mistake", "risk")


@pytest.mark.parametrize(
    ("sky", "move", "idea", "sentence"),
    [
        ({}, "price 10 cups 10 25", "waste", "You made 11 cups. Only 4 people could come."),
        ({}, "price 15 cups 10", "overpricing", "too much for this weather"),
        ({"customers": 8, "demand": 15}, "price 5 cups 25", "underpricing", "gladly pay more"),
        ({"customers": 8}, "price 10 cups 5", "stock", "only 1 cup. Up to 8 people"),
        ({}, "price 10 signs 10", "stock", "no lemonade to sell"),
        ({}, "price 10 cups 25 signs 25", "advertising", "You spent 25¢ on signs."),
        ({"customers": 0}, "price 10 cups 25 signs 10", "advertising", "Better signs"),
        ({"customers": 3, "demand": 5}, "price 5 cups 5 5 5", "overpaying", "Other coins"),
    ],
)
def test_a_poor_plan_is_explained_by_its_own_fault(sky, move, idea, sentence):
    match = plain(pack=steady_pack(**sky), days=1, start_cents=50)
    decision = first_decision(match, move)
    assert decision.is_error and decision.idea == idea
    assert sentence in match.game.descriptor.say(decision.remark.message, decision.remark.details)


def test_a_rivals_card_is_booked_to_rivals_and_never_to_luck_or_cost():
    pack = steady_pack({1: [], 2: [effect("rivals", "customers", -2)]}, customers=8)
    options = {"pack": pack, "days": 1}
    match = lemontable.new_match("lemonade-stand", 2, options=options, stack={"dollars": [1, 2]})
    play(match, "0: price 10 cups 25; 1: dollar 2; 1: price 10 cups 25")
    own = review_of(match).seats[0]
    assert (own.rivals, own.luck, own.cost, own.residue) == (-20, 0, 0, 0)


def test_a_card_kept_past_the_last_day_is_a_missed_moment():
    options = {"pack": steady_pack({1: [effect("owner", "cents", 15)]}, customers=8), "days": 1}
    decision = first_decision(
        lemontable.new_match("lemonade-stand", 1, options=options), "price 10 cups 25"
    )
    assert (decision.best, decision.cost, decision.idea) == ("dollar 1", 15, "timing")


def test_laying_a_card_is_not_blamed_for_a_purchase_that_can_still_follow():
    gift = [effect("owner", "cents", 15)]
    options = {"pack": steady_pack({1: gift, 2: gift}, customers=8), "days": 1, "start_cents": 150}
    match = lemontable.new_match("lemonade-stand", 1, options=options, stack={"dollars": [1]})
    laid, planned = review_of(play(match, "0: dollar 1; 0: price 10 cups 25")).seats[0].decisions
    assert (laid.verdict, planned.verdict, planned.best) == ("best", "mistake", "buy")
