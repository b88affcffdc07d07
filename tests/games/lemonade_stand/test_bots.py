"""Lemonade Stand's bots, and the values that the expert plays by."""

import random
from functools import cache
from statistics import fmean

import pytest

import lemontable
from lemontable.core.selfplay import play_alone
from lemontable.games.lemonade_stand.values import Morning, values_for
from lemontable.lab.arena import compare
from tests.games.lemonade_stand.packs import effect, odd_pack, steady_pack
from tests.games.setups import play

GAME = "lemonade-stand"
LEVELS = ["easy", "medium", "expert"]


def choice(level, match, seat=0, seed=0):
    return lemontable.new_bot(level, match.game, seed=seed).choose(match.observe(seat))


@pytest.mark.long
@pytest.mark.parametrize(
    ("bot", "rival", "games", "least"),
    [
        ("easy", "random", 100, 0.75),
        ("medium", "random", 200, 0.90),
        ("medium", "easy", 100, 0.65),
        ("expert", "random", 200, 0.97),
        ("expert", "benchmarks.styles:Steady", 100, 0.70),
        ("expert", "medium", 200, 0.53),
    ],
)
def test_win_rates(bot, rival, games, least):
    assert compare(GAME, [bot, rival], games).bots[0].win_rate >= least


def test_the_best_solo_score_without_dollar_effects():
    values = values_for(lemontable.new_match(GAME, 1, options={"dollar_effects": False}).game)
    assert values.exact
    assert values.before_weather(25) == pytest.approx(196.078, abs=0.0005)


@pytest.mark.parametrize("cash", [5, 150])
def test_values_match_a_search_of_the_rules_themselves(cash):
    pack, _ = odd_pack(random.Random(1))
    pack.update(weather=pack["weather"][:3], price=pack["price"][:1])
    options = {"pack": pack, "days": 2, "start_cents": cash, "dollar_effects": False}
    game = lemontable.new_match(GAME, 1, options=options).game
    rules = game.rules

    def worth(state):
        if len(state.ledger) == 2:
            return state.stands[0].score
        if state.planning:
            return planned(state.stands, state.forecast, state.weather_left, len(state.ledger))
        return fmean(worth(rules.deal(state, (card,))[0]) for card in state.weather_left)

    @cache
    def planned(stands, forecast, left, day):
        state = type(rules.start())(stands, left, (), (), (0,), forecast, (None,) * day)
        return max(worth(rules.apply(state, 0, move)[0]) for move in rules.moves(state, 0))

    assert values_for(game).before_weather(cash) == pytest.approx(worth(rules.start()))


def test_a_card_that_pays_a_fixed_sum_is_worth_that_sum_to_a_rich_stand():
    pack = steady_pack({1: [effect("owner", "cents", 15)]})
    values = values_for(lemontable.new_match(GAME, 1, options={"pack": pack, "days": 3}).game)
    plain, holding = (values.best(Morning((1,), 100, hand=hand)) for hand in ((), (1,)))
    assert holding - plain == pytest.approx(15)


def test_expert_saves_the_umbrella_for_a_day_that_needs_it():
    def first_move(forecast):
        stack = {"dollars": [5], "weather": [forecast]}
        return choice("expert", lemontable.new_match(GAME, 1, seed=0, stack=stack))

    assert first_move(1) != "dollar 5" == first_move(12)


def test_behind_on_the_last_day_expert_gives_up_cents_for_a_chance_to_win():
    options, stack = {"days": 2, "dollar_effects": False}, {"weather": [12, 9]}
    match = lemontable.new_match(GAME, 2, seed=0, options=options, stack=stack)
    play(match, "0: price 10 cups 5; 1: price 10 cups 10")
    values = values_for(match.game)
    own, rival = (Morning.of(match.view(0), seat) for seat in range(2))
    to_beat = values.outcomes(rival)[values.plans(rival).argmax()]
    chances = (values.outcomes(own) >= to_beat) @ values.odds(own)
    richest, chosen = values.plans(own).argmax(), match.moves(0).index(choice("expert", match))
    assert own.cash < rival.cash
    assert chances[chosen] > chances[richest]


@pytest.mark.parametrize("level", LEVELS)
def test_what_a_bot_cannot_see_never_changes_its_choice(level):
    def chosen(seed, rival_card, rival_plan):
        stack = {"weather": [9], "dollars": [3, rival_card]}
        match = lemontable.new_match(GAME, 2, seed=seed, options={"days": 2}, stack=stack)
        play(match, rival_plan)
        return [choice(level, match, seed=own) for own in range(4)]

    assert chosen(0, 7, "1: price 5 cups 5") == chosen(1, 9, "1: dollar 9; 1: price 15 cups 25")


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_play_varies_with_the_seed(level):
    match = lemontable.new_match(GAME, 2, seed=0, stack={"weather": [3]})
    assert len({choice(level, match, seed=seed) for seed in range(30)}) > 1


@pytest.mark.parametrize(
    ("players", "options"),
    [(1, {"start_cents": 5}), (8, {"start_cents": 160}), (3, {"days": 1, "dollar_effects": False})],
)
def test_every_level_finishes_a_game_with_any_options(players, options):
    game = lemontable.new_match(GAME, players, options=options).game
    bots = [game.new_bot(LEVELS[-1 - seat % 3], seat) for seat in range(players)]
    assert play_alone(game, bots, 0).result


def test_a_pack_too_large_to_solve_is_estimated_and_still_played_well():
    pack, options = odd_pack(random.Random(1))
    weather = [{**pack["weather"][n % 8], "id": n + 1} for n in range(30)]
    pack.update(weather=weather, price=pack["price"][:2], dollar=pack["dollar"][:3])
    options = {**options, "pack": pack}
    assert not values_for(lemontable.new_match(GAME, options=options).game).exact
    assert compare(GAME, ["expert", "easy"], 10, options=options).bots[0].win_rate >= 0.8
