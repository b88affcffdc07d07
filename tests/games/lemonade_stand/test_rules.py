import pytest

import lemontable
from lemontable.games.lemonade_stand.view import DollarBought, DollarDrawn, MommyHelped, PlanSealed
from tests.games.lemonade_stand.packs import effect, steady_pack
from tests.games.setups import events_of, play, refusal

TIP = [effect("owner", "cents", 15)]
TIPS = dict.fromkeys(range(1, 7), TIP)
# Nothing is sold, so this only spends a nickel.
IDLE = "price 5 signs 5"


def stands(players=1, dollars=None, deal=None, weather=None, **options):
    """Dollar cards are dealt in the order given."""
    dollars = TIPS if dollars is None else dollars
    pack = steady_pack(dollars, **(weather or {}))
    stack = {"dollars": deal or list(dollars)}
    return lemontable.new_match(
        "lemonade-stand", players, seed=0, options={"pack": pack, **options}, stack=stack
    )


def sales(match, seat=0):
    return match.view(None).ledger[-1].sales[seat]


def cash(match):
    return [stand.cash for stand in match.view(None).stands]


def test_the_rulebooks_example_earns_sixty_cents():
    match = lemontable.new_match(
        "lemonade-stand", 1, options={"start_cents": 45}, stack={"weather": [5, 2]}
    )
    day = sales(play(match, "0: price 15 cups 10 10 signs 25"))
    assert (day.passers_by, day.sign_bonus, day.penalty, day.customers) == (4, 6, 3, 7)
    assert (day.cups, day.sold, day.paid_each, day.revenue) == (6, 6, 10, 60)
    assert cash(match) == [60]


def test_each_seat_in_order_starts_with_25_cents_and_one_dollar_card():
    match = stands(3, deal=[4, 2, 6])
    assert [match.view(seat).hand.dollars for seat in range(3)] == [(4,), (2,), (6,)]
    assert cash(match) == [25] * 3
    assert cash(stands(start_cents=40)) == [40]


def test_five_players_have_every_dollar_card_twice():
    assert stands(4).view(None).dollars_left == 6 - 4
    assert stands(5, deal=[3, 3]).view(None).dollars_left == 12 - 5


def test_change_is_free_so_a_quarter_can_be_played_as_three_coins():
    match = stands()
    assert match.view(0).hand.coins == (25,)
    assert sales(play(match, "0: price 10 cups 10 10 signs 5")).cost == 25


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("price 10", "coin-count"),
        ("price 10 cups 5 5 signs 5 5", "coin-count"),
        ("price 10 cups 25 signs 5", "not-enough-cash"),
        ("price 10 cups 20", "no-such-coin"),
        ("price 20 cups 5", "no-such-price"),
        ("dollar 2", "no-such-dollar"),
    ],
)
def test_a_plan_is_a_price_card_and_one_to_three_coins_that_the_player_can_afford(move, code):
    assert refusal(stands(), 0, move) == code


def test_a_hand_shows_at_most_four_of_a_coin():
    assert stands(start_cents=125).view(0).hand.coins == (25, 25, 25, 25, 10, 10, 5)
    assert len(stands(start_cents=160).view(0).hand.coins) == 12


def test_160_cents_can_be_kept_and_165_buys_a_dollar():
    match = play(stands(2, start_cents=140), "0: price 10 cups 10; 1: price 10 cups 5 10")
    assert cash(match) == [160, 65]
    assert events_of(match, DollarBought) == [DollarBought(1, forced=True, plain=False)]


def test_forced_dollars_go_in_seat_order_and_are_plain_once_the_deck_is_empty():
    rich = {"customers": 20, "demand": 15}
    match = stands(2, dollars=dict.fromkeys((1, 2, 3, 4, 5), TIP), weather=rich, start_cents=160)
    play(match, "1: price 15 cups 25 25; 0: price 15 cups 25 25")
    assert [match.view(seat).hand.dollars for seat in (0, 1)] == [(1, 3, 4), (2, 5)]
    assert [stand.plain_dollars for stand in match.view(None).stands] == [0, 1]
    assert match.standings().scores == (450, 450)


def test_buying_must_leave_a_nickel_to_play():
    assert refusal(stands(start_cents=100), 0, "buy") == "cannot-buy"
    assert cash(play(stands(start_cents=105), "0: buy")) == [5]


def test_buying_needs_a_card_in_the_deck():
    assert refusal(stands(dollars={1: TIP}, start_cents=150), 0, "buy") == "no-dollars-left"


def test_all_see_a_purchase_but_only_the_buyer_sees_the_card_and_may_lay_it_at_once():
    match = play(stands(2, start_cents=150), "1: buy")
    assert match.events(0)[-1] == DollarBought(1, forced=False, plain=False)
    assert match.events(1)[-1] == DollarDrawn(1, 3)
    assert sales(play(match, f"1: dollar 3; 1: {IDLE}; 0: {IDLE}"), 1).revenue == 15


def test_a_sealed_plan_cannot_be_added_to():
    match = play(stands(2, start_cents=150), f"0: {IDLE}")
    assert {refusal(match, 0, move) for move in ("buy", "dollar 1", IDLE)} == {"already-sealed"}


def test_others_learn_only_that_a_plan_is_sealed():
    match = stands(2)
    heard = len(match.events(1))
    play(match, "0: dollar 1; 0: price 10 cups 25")
    assert match.events(1)[heard:] == (PlanSealed(0),)
    front = match.view(1).stands[0]
    assert (front.cash, front.cards, front.played, front.sealed) == (25, 1, (), True)


def test_a_laid_card_is_spent_even_if_it_was_useless():
    match = stands(dollars={1: [effect("owner", "cups", 3, when=["rain"])]})
    play(match, "0: dollar 1; 0: price 10 cups 5")
    assert (sales(match).cups, match.view(0).stands[0].played) == (1, (1,))
    assert refusal(match, 0, "dollar 1") == "no-such-dollar"


def test_the_new_cards_arrow_picks_a_row_of_the_old_one_and_becomes_the_forecast():
    match = lemontable.new_match("lemonade-stand", 1, stack={"weather": [5, 9]})
    forecast = match.view(0).forecast
    view = play(match, f"0: {IDLE}").view(0)
    assert view.ledger[0].weather == forecast.rows[view.forecast.arrow - 1]
    assert (view.ledger[0].forecast, view.ledger[0].row, view.forecast.id) == (5, 4, 9)


def test_each_stand_gets_the_full_count_of_customers():
    match = play(stands(2), "0: price 10 cups 25; 1: price 10 cups 25")
    assert [sales(match, seat).sold for seat in (0, 1)] == [4, 4]


def test_a_low_price_is_all_that_customers_pay_and_the_demand_price_has_no_penalty():
    match = play(stands(2), "0: price 5 cups 25; 1: price 10 cups 25")
    assert [(sales(match, s).penalty, sales(match, s).revenue) for s in (0, 1)] == [
        (0, 20),
        (0, 40),
    ]


def test_unsold_cups_spoil():
    match = play(stands(), "0: price 10 cups 25; 0: price 10 signs 5")
    assert (sales(match).cups, sales(match).revenue) == (0, 0)


def test_cards_for_their_owner_alone_resolve_before_lower_numbers_that_touch_rivals():
    dollars = {9: [effect("owner", "customers", 3)], 1: [effect("rivals", "scale_customers", 50)]}
    match = play(stands(2, dollars), f"0: dollar 9; 1: dollar 1; 0: {IDLE}; 1: {IDLE}")
    assert [sales(match, seat).customers for seat in (0, 1)] == [(6 + 3) // 2, 6]


def test_cards_in_one_group_resolve_by_number_and_not_by_seat():
    dollars = {7: [effect("rivals", "customers", 3)], 2: [effect("rivals", "scale_customers", 200)]}
    match = stands(3, dollars)
    play(match, f"0: dollar 7; 1: dollar 2; 0: {IDLE}; 1: {IDLE}; 2: {IDLE}")
    assert sales(match, 2).customers == 6 * 2 + 3


def test_two_copies_of_a_card_resolve_by_seat():
    twin = [effect("owner", "customers", 2), effect("rivals", "scale_customers", 200)]
    match = play(stands(5, {1: twin}, deal=[1, 1]), "1: dollar 1; 0: dollar 1")
    play(match, ";".join(f"{seat}: {IDLE}" for seat in range(5)))
    assert [sales(match, seat).customers for seat in (0, 1)] == [(6 + 2) * 2, 6 * 2 + 2]


def test_customers_are_floored_only_after_every_card():
    swing = [effect("owner", "customers", -10), effect("owner", "customers", 8)]
    assert sales(play(stands(1, {1: swing}), "0: dollar 1; 0: price 10 cups 25")).sold == 2


@pytest.mark.parametrize(
    ("effects", "revenue"),
    [
        ([], 1 * 10),
        ([effect("owner", "waive_penalty")], 4 * 10),
        ([effect("owner", "demand", 5)], 4 * 15),
        ([effect("owner", "demand", -20), effect("owner", "cents", 5)], 5),
        ([effect("owner", "cups", -20), effect("owner", "cents", 5)], 5),
        ([effect("owner", "cents", -50)], 0),
    ],
)
def test_an_overpriced_day_with_each_kind_of_card(effects, revenue):
    match = play(stands(1, {1: effects}), "0: dollar 1; 0: price 15 cups 25")
    assert sales(match).revenue == revenue


def test_mommy_gives_a_nickel_to_a_broke_player_on_the_last_day_too():
    match = play(stands(2, days=1), "0: price 5 signs 25; 1: price 5 signs 10 10")
    assert events_of(match, MommyHelped) == [MommyHelped(0)]
    assert (match.result.scores, match.result.winners) == ((105, 105), (0, 1))


def test_a_played_dollar_card_still_scores_and_the_game_lasts_seven_days():
    match = play(stands(start_cents=100), "0: dollar 1;" + f"0: {IDLE};" * 6)
    assert match.result is None
    assert play(match, f"0: {IDLE}").result.scores == (100 + 100 + 15 - 7 * 5,)


def test_plain_dollars_are_never_drawn_bought_or_played():
    match = stands(dollar_effects=False, start_cents=160)
    assert {refusal(match, 0, move) for move in ("buy", "dollar 1")} == {"plain-dollars"}
    front = play(match, "0: price 10 cups 10").view(0).stands[0]
    assert (front.cash, front.cards, front.plain_dollars, front.score) == (80, 0, 2, 280)


def test_a_stopped_game_is_scored_without_its_unfinished_day():
    match = play(stands(2), "0: price 10 cups 25")
    match.stop()
    assert match.result.scores == (125, 125)
