"""Good Deals' coach."""

import pytest

import lemontable
from benchmarks.verdicts import decisions_in, played_out
from tests.games.coaching import play_on, review_of
from tests.games.setups import play


def opening(products, players=4):
    return lemontable.new_match("good-deals", players, seed=0, stack={"products": products})


def grade(match, seat, move):
    return match.game.descriptor.create_coach(match.game).grade(match.observe(seat), move)


def at_the_first_sale(players):
    match = opening([], players)
    while match.view(None).phase == "buying":
        play_on(match, ["medium"] * players, moves=1)
    return match


@pytest.mark.parametrize(("move", "idea"), [("bid 25", "overpaying"), ("bid 58", "cash")])
def test_a_high_bid_for_products_that_are_all_alike_is_a_mistake(move, idea):
    found = grade(opening([10, 11, 12, 13]), 0, move)
    assert (found.verdict, found.idea) == ("mistake", idea)
    assert int(found.best.split()[1]) <= 4 and 0 < found.uncertainty < found.cost / 4


def test_passing_up_a_cheap_prize_is_a_mistake():
    match = play(opening([24, 23, 22, 1]), "0: bid 1; 1: bid 2; 2: bid 3; 3: bid 4")
    found = grade(match, 0, "pass")
    assert (found.verdict, found.idea) == ("mistake", "bargain")


@pytest.mark.parametrize("players", [2, 4])
def test_every_product_in_a_good_mixed_strategy_is_fine(players):
    match = at_the_first_sale(players)
    coach, mixed = match.game.descriptor.create_coach(match.game), 0
    for seat in match.waiting:
        sales = coach.choices(match.observe(seat))
        likely = [move for move, chance in sales.mix.items() if chance > 0.1]
        mixed += len(likely) > 1
        assert {sales.judge(move).grade.cost for move in likely} == {0}
    assert mixed


def test_a_sale_is_judged_the_same_whatever_rivals_have_sealed():
    match = at_the_first_sale(4)
    before = [grade(match, 0, move) for move in match.moves(0)]
    match.play(1, match.moves(1)[-1])
    assert [grade(match, 0, move) for move in match.moves(0)] == before
    assert any(found.is_error for found in before)


@pytest.mark.long
@pytest.mark.parametrize(
    "levels", [["easy", "expert"], ["easy", "expert", "medium", "easy"]], ids=len
)
def test_mistakes_are_worse_when_played_out_and_the_expert_makes_none(levels):
    found = [one for seed in range(2) for one in decisions_in(levels, seed)]
    mistakes = [(match, level, d) for match, level, d in found if d.verdict == "mistake"]
    assert len(mistakes) >= 3 and "expert" not in [level for _, level, _ in mistakes]
    for match, _, decision in mistakes[:4]:
        advised, made = played_out(match, decision.line, [decision.best, decision.move], 150)
        assert advised[:, 1].mean() > made[:, 1].mean()


def test_a_challenge_card_is_luck():
    games = [
        lemontable.new_match(
            "good-deals", 6, seed=1, options={"challenge": True}, stack={"challenges": [card]}
        )
        for card in (7, 11)
    ]
    leak, prize = (review_of(play_on(match, ["medium"] * 6)).seats[0] for match in games)
    assert prize.score - leak.score == pytest.approx(prize.luck - leak.luck) == 10
    assert prize.decisions == leak.decisions and prize.decisions[-1].verdict == "forced"
