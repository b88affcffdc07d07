from tests.openspiel import require_openspiel

require_openspiel()

import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

from lemontable import IllegalMove, SetupError
from lemontable.lab.openspiel import register
from lemontable.lab.race import WAIT
from tests.games.setups import Wanderer
from tests.released.test_stored_formats import PACK

register()

GAMES = [
    "lemontable_lemonade_stand(players=3,days=3,start_cents=150)",
    "lemontable_good_deals(players=4,challenge=true,raise_rule=any)",
    "lemontable_lemon(players=4,teams=true,move_cap=30)",
    "lemontable_limonada(players=3,move_cap=30)",
]


def by_chance(state, chance):
    actions, odds = zip(*state.chance_outcomes(), strict=True)
    return chance.choices(actions, odds)[0]


def positions(name, seed=0):
    """Every state of one game, played well enough to end."""
    state, chance = pyspiel.load_game(name).new_initial_state(), random.Random(seed)
    position = state.position
    player = Wanderer(position.match.game, seed)
    while not state.is_terminal():
        yield state.clone()
        if state.is_chance_node():
            state.apply_action(by_chance(state, chance))
        else:
            seen = (position.referee or position.match).observe(position.mover)
            move = WAIT if position.referee and chance.random() < 0.05 else player.choose(seen)
            state.apply_action(state.string_to_action(move))
    yield state


@pytest.mark.parametrize(
    "name",
    [*GAMES, "lemontable_lemonade_stand(players=1)", "lemontable_good_deals(reward=score)"],
)
def test_openspiels_own_checks_pass(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize("name", GAMES)
def test_ismcts_plays_a_whole_game(name):
    game, luck, chance = pyspiel.load_game(name), np.random.RandomState(0), random.Random(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, luck), 1.0, 6, random_state=luck)
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(by_chance(state, chance))
        elif state.current_player() == 0:
            state.apply_action(bot.step(state))
        else:
            state.apply_action(chance.choice(state.legal_actions()))
    assert sum(state.returns()) == pytest.approx(1)


@pytest.mark.parametrize("name", [name.replace("move_cap=30", "move_cap=2000") for name in GAMES])
def test_resampling_keeps_what_a_seat_knows_and_varies_what_the_others_know(name):
    states, chance, varied = list(positions(name)), random.Random(0), 0
    for state in [*states[:: max(1, len(states) // 12)], *states[-16:-1]]:
        seat = max(state.current_player(), 0)
        other = state.resample_from_infostate(seat, chance.random)
        assert other.information_state_string(seat) == state.information_state_string(seat)
        assert other.observation_tensor(seat) == state.observation_tensor(seat)
        if not state.is_chance_node():
            assert other.legal_actions() == state.legal_actions()
            rivals = [rival for rival in range(state.num_players()) if rival != seat]
            varied += any(
                other.information_state_string(rival) != state.information_state_string(rival)
                for rival in rivals
            )
    assert varied >= 2


def test_resampling_varies_the_products_that_were_discarded_unseen():
    state = pyspiel.load_game("lemontable_good_deals").new_initial_state()
    for step in ("products 1", "products 2", "bid 60", "bid 1", "products 3", "products 4"):
        state.apply_action(state.string_to_action(step))
    chance = random.Random(0)
    pasts = [str(state.resample_from_infostate(1, chance.random)) for _ in range(400)]
    assert {past.splitlines()[-1] for past in pasts} == {f"products {n}" for n in range(4, 25)}


def test_a_sealed_choice_is_hidden_from_the_next_seat_and_remembered_by_its_own():
    state = next(s for s in positions("lemontable_lemonade_stand") if s.current_player() == 0)
    one, other = (state.child(action) for action in state.legal_actions()[-2:])
    assert one.current_player() == 1
    assert one.information_state_string(1) == other.information_state_string(1)
    assert one.information_state_string(0) != other.information_state_string(0)


def test_chance_follows_the_copies_left_in_the_deck():
    state = pyspiel.load_game("lemontable_limonada").new_initial_state()
    state.apply_action(state.string_to_action("cards red-0"))
    odds = {state.action_to_string(action): p for action, p in state.chance_outcomes()}
    assert (odds["cards wild"], odds["cards red-1"]) == (4 / 107, 2 / 107)
    with pytest.raises(IllegalMove):
        state.apply_action(state.history()[0])


def test_a_game_takes_a_pack_and_can_be_pickled():
    register()
    game = pyspiel.load_game("lemontable_lemonade_stand", {"pack": str(PACK), "days": 3})
    again = pickle.loads(pickle.dumps(game))
    assert again.new_initial_state().action_to_string(0, 4) == "price 5 cups 5"
    assert again.num_distinct_actions() == 1 + 3 + 2 * 83


def test_a_bad_parameter_says_what_would_be_right():
    with pytest.raises(SetupError, match="takes 2 to 6 players"):
        pyspiel.load_game("lemontable_good_deals(players=9)")
