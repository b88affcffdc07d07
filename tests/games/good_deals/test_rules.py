import pytest

import lemontable
from lemontable.games.good_deals.view import Passed, ProductsShown, SaleSealed, SatOut
from tests.games.good_deals.packs import pack_with
from tests.games.setups import events_of, play, refusal


def market(players=3, products=(), checks=(), challenges=(), **options):
    stack = {"products": products, "checks": checks, "challenges": challenges}
    return lemontable.new_match("good-deals", players, seed=0, options=options, stack=stack)


def notes(match):
    return [[(n.product, n.price, n.check) for n in shop.notes] for shop in match.view(None).shops]


def cash(match):
    return [shop.cash for shop in match.view(None).shops]


def short_game(**options):
    """Seat 0 buys product 20 for A$60. Seat 1 buys 10 for A$50, then 7 for A$10."""
    match = market(2, products=[20, 10, 7, 24], checks=[30, 100, 55], **options)
    return play(match, "0: bid 60; 1: bid 50; 1: bid 10")


def test_everyone_starts_with_sixty_and_a_product_for_each_is_shown_best_first():
    match = market(3, products=[4, 19, 11])
    assert (cash(match), match.view(None).products) == ([60] * 3, (19, 11, 4))


def test_five_players_play_without_the_four_lowest_products_and_checks():
    decks = market(5).game.rules.decks
    assert (decks["products"], decks["checks"]) == (tuple(range(5, 25)), tuple(range(25, 121, 5)))


def test_a_broke_player_sits_the_round_out_and_the_last_product_taken_goes_unseen():
    match = play(market(3, products=[1, 2, 3, 9, 5, 24]), "0: bid 60; 1: bid 1; 2: bid 2")
    assert events_of(match, ProductsShown)[-1] == ProductsShown(2, (9, 5), unseen=1)
    assert refusal(match, 0, "bid 1") == "out-of-round"


def test_selling_begins_when_nobody_has_money():
    assert short_game().view(None).phase == "selling"


def test_selling_begins_when_the_products_run_out():
    match = market(6)
    while match.view(None).phase == "buying":
        match.play(match.waiting[0], match.moves(match.waiting[0])[0])
    assert [len(bought) for bought in notes(match)] == [4] * 6


def test_each_round_is_opened_by_the_next_seat_that_has_money():
    match = play(market(3), "0: bid 1; 1: bid 60; 2: bid 2")
    assert match.waiting == (2,)
    assert play(match, "2: bid 1; 0: bid 2; 2: pass").waiting == (2,)
    assert play(match, "2: bid 1; 0: bid 2; 2: pass").waiting == (0,)


def test_a_first_bid_is_compulsory_and_may_be_lower_but_never_equal():
    match = play(market(3), "0: bid 5")
    assert match.moves(1) == tuple(f"bid {n}" for n in range(1, 61) if n != 5)
    codes = [refusal(match, 1, move) for move in ("pass", "bid 0", "bid 5", "bid 61", "sell 3")]
    assert codes == [*["first-bid-needed"] * 2, "bid-taken", "not-enough-cash", "still-buying"]
    assert refusal(match, 2, "bid 6") == "not-your-turn"


def test_a_player_with_no_free_amount_keeps_their_money_and_the_lowest_product_goes():
    match = play(market(2, products=[1, 2, 8, 15]), "0: bid 59; 1: bid 1; 1: pass; 1: bid 1")
    assert events_of(match, SatOut) == [SatOut(0, discarded=8)]
    assert (cash(match), notes(match)[1][-1]) == ([1, 58], (15, 1, None))


def test_a_raise_must_beat_the_highest_bid():
    match = play(market(3), "0: bid 1; 1: bid 10; 2: bid 3")
    assert match.moves(0)[:2] == ("pass", "bid 11")
    assert refusal(match, 0, "bid 5") == "bid-too-low"


def test_with_the_any_rule_a_raise_need_only_beat_your_own_bid():
    match = play(market(3, raise_rule="any"), "0: bid 2; 1: bid 10; 2: bid 4")
    assert match.moves(0)[:3] == ("pass", "bid 3", "bid 5")
    assert [refusal(match, 0, move) for move in ("bid 1", "bid 4")] == ["bid-too-low", "bid-taken"]


def test_the_highest_bidders_turn_is_skipped():
    assert play(market(3), "0: bid 9; 1: bid 1; 2: bid 2").waiting == (1,)


def test_a_player_who_cannot_raise_passes_by_themselves():
    match = play(market(2), "0: bid 5; 1: bid 60")
    assert events_of(match, Passed) == [Passed(0, forced=True)]


def test_passing_is_final_for_the_round():
    match = play(market(3), "0: bid 1; 1: bid 2; 2: bid 3; 0: pass; 1: bid 4; 2: bid 5")
    assert (match.waiting, refusal(match, 0, "bid 9")) == ((1,), "out-of-round")


def test_everyone_pays_their_own_bid_in_full_and_takes_the_product_of_their_rank():
    match = market(3, products=[4, 19, 11])
    play(match, "0: bid 7; 1: bid 2; 2: bid 9; 0: pass; 1: bid 12; 2: pass")
    assert notes(match) == [[(4, 7, None)], [(19, 12, None)], [(11, 9, None)]]
    assert cash(match) == [53, 48, 51]


def test_a_sale_is_sealed_even_with_one_product():
    match = play(short_game(), "0: sell 20")
    assert match.events(1)[-1] == SaleSealed(0)
    assert (match.view(0).choice, match.view(1).choice) == (20, None)
    assert refusal(match, 0, "sell 20") == "already-sealed"
    assert [refusal(match, 1, m) for m in ("sell 20", "pass")] == [
        "not-your-product",
        "buying-over",
    ]


def test_the_highest_product_takes_the_highest_check_and_a_lone_seller_gets_one_check():
    match = play(short_game(), "1: sell 7; 0: sell 20")
    assert (match.waiting, match.view(None).checks) == ((1,), (55,))
    assert notes(play(match, "1: sell 10")) == [[(20, 60, 100)], [(10, 50, 55), (7, 10, 30)]]


def test_the_score_is_cash_plus_checks_and_prices_are_not_taken_off_again():
    result = play(short_game(), "1: sell 7; 0: sell 20; 1: sell 10").result
    assert (result.scores, result.winners) == ((100, 85), (0,))


@pytest.mark.parametrize(
    ("kind", "amount", "result"),
    [
        ("fixed", 16, 16),
        ("per_product", -3, -6),
        ("percent_of_sales", -10, -8),
        ("percent_of_sales", 10, 8),
        ("percent_of_profit", -30, -7),
    ],
)
def test_each_seat_in_order_draws_a_challenge_and_fractions_are_dropped(kind, amount, result):
    pack = pack_with({1: (kind, amount), 2: ("fixed", 1)})
    match = short_game(challenge=True, pack=pack, challenges=[2, 1])
    assert play(match, "1: sell 7; 0: sell 20; 1: sell 10").result.scores == (101, 85 + result)


def test_a_loss_pays_no_tax_on_profit():
    pack = pack_with(dict.fromkeys((1, 2), ("percent_of_profit", -50)))
    match = market(2, products=[20, 10, 7, 24], checks=[5, 10, 15], challenge=True, pack=pack)
    play(match, "0: bid 60; 1: bid 50; 1: bid 10; 1: sell 7; 0: sell 20; 1: sell 10")
    assert match.result.scores == (10, 20)


def test_a_stopped_game_drops_its_round_and_counts_products_at_five_times_their_number():
    match = play(market(2, products=[20, 10]), "0: bid 8; 1: bid 3; 1: pass; 1: bid 30")
    match.stop()
    assert match.result.scores == (52 + 100, 57 + 50)


def test_a_short_game_has_only_the_highest_products_and_their_checks():
    match = market(3, rounds=2, start_cash=9)
    assert sorted(match.deal["products"]) == [19, 20, 21, 22, 23, 24]
    assert sorted(match.deal["checks"]) == [95, 100, 105, 110, 115, 120]
    assert (match.view(None).rounds, cash(match), match.moves(0)[-1]) == (2, [9, 9, 9], "bid 9")


@pytest.mark.parametrize("rounds", [4, 12])
def test_as_many_rounds_as_the_deck_allows_or_more_deal_the_whole_game(rounds):
    assert market(5, rounds=rounds).deal == market(5).deal
