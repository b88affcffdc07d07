import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

import lemontable
from lemontable import IllegalMove, SetupError
from lemontable.lab.pettingzoo import env, parallel_env
from tests.games.lemonade_stand.packs import effect, steady_pack
from tests.games.setups import every_game_with

# PettingZoo says these of every masked environment but its own, and passes an unknown option.
pytestmark = pytest.mark.filterwarnings(
    "error",
    "ignore:Observation is not a NumPy",
    "ignore:Observation space for each agent",
    "ignore:reset.* ignores 'options'",
)


@every_game_with("kernel_module")
def test_pettingzoos_own_checks_pass(game):
    settings = {"players": 3, "move_cap": 150}
    api_test(env(game, **settings), num_cycles=200)
    parallel_api_test(parallel_env(game, **settings), num_cycles=200)
    seed_test(lambda: env(game, **settings))
    parallel_seed_test(lambda: parallel_env(game, **settings))


@every_game_with("kernel_module")
def test_bots_play_to_the_end_and_the_winners_share_the_reward(game, tmp_path):
    table, rewards = env(game, 3), {}
    table.reset(seed=2)
    bot = lemontable.new_bot("medium", table.match.game, seed=0)
    for agent in table.agent_iter():
        observed, rewards[agent], terminated, truncated, _ = table.last()
        assert not truncated
        action = None
        if not terminated:
            action = table.actions.index(bot.choose(table.match.observe(int(agent[-1]))))
            action = action if observed["action_mask"][action] else table.actions.index("wait")
        table.step(action)
    table.match.save(tmp_path / "game.jsonl")
    winners = lemontable.load_record(tmp_path / "game.jsonl").result.winners
    assert rewards == {f"player_{seat}": (seat in winners) / len(winners) for seat in range(3)}


def test_a_seed_deals_what_new_match_deals_and_fixes_the_resets_after_it():
    def deals():
        table = env("limonada", 7)
        for seed in (4, None, None):
            table.reset(seed=seed)
            yield table.match.view(None).middle

    first = list(deals())
    assert first == list(deals()) and len(set(first)) == 3
    assert first[0] == lemontable.new_match("limonada", 7, seed=4).view(None).middle


def test_options_survive_a_reset_and_cannot_be_changed_by_one():
    table = env("lemonade-stand", 1, options={"days": 2})
    table.reset(options={"stack": {"weather": [9]}})
    assert table.match.view(0).forecast.id == 9
    table.reset(options={})
    assert table.observe("player_0")["observation"][table.fields["days_left"]] == [2]
    with pytest.raises(SetupError, match="Give days in options="):
        table.reset(options={"days": 5})


def test_a_versioned_name_opens_that_version_only():
    assert str(env("lemontable_good_deals_v0")) == "lemontable_good_deals_v0"
    with pytest.raises(SetupError, match="has lemontable_good_deals_v0, and no version '7'"):
        env("lemontable_good_deals_v7")


@pytest.mark.parametrize("action", [0, -1, 85, None, 1.0])
def test_an_illegal_action_is_an_error_that_changes_nothing(action):
    table = env("good-deals")
    table.reset()
    with pytest.raises(IllegalMove):
        table.step(action)
    assert (table.agent_selection, len(table.match.events(None))) == ("player_0", 1)


@pytest.mark.parametrize("make", [env, parallel_env])
def test_a_step_before_the_first_reset_says_so(make):
    with pytest.raises(lemontable.LemontableError, match="Call reset"):
        make("lemon").step({})


def test_a_race_is_truncated_at_the_move_cap():
    table = parallel_env("lemon", move_cap=4)
    table.reset()
    table.step({})
    _, rewards, terminated, truncated, _ = table.step({})
    assert (list(rewards.values()), table.agents) == ([0.5, 0.5], [])
    assert all(truncated.values()) and not any(terminated.values())


def step(table, *moves):
    return table.step({f"player_{s}": table.actions.index(move) for s, move in enumerate(moves)})


def test_chance_settles_a_parallel_grab_and_the_loser_is_told():
    def loser(seed):
        table = parallel_env("lemon")
        table.reset(seed=seed)
        step(table, "look 1", "look 1")
        step(table, *(table.match.moves(seat)[0] for seat in (0, 1)))
        infos = step(table, *[f"take {table.match.view(0).middle[0]}"] * 2)[4]
        (late,) = (agent for agent, info in infos.items() if info["late"])
        assert len(table.match.view(int(late[-1])).hand) == 3
        return late

    assert {loser(seed) for seed in range(8)} == {"player_0", "player_1"}


def test_only_one_of_two_parallel_buyers_gets_the_last_dollar_card():
    pack = steady_pack(dict.fromkeys((1, 2, 3), [effect("owner", "cups", 1)]))  # noqa: RUF024
    table = parallel_env("lemonade-stand", options={"pack": pack, "start_cents": 150})
    table.reset()
    assert [info["late"] for info in step(table, "buy", "buy")[4].values()] == [False, True]


def test_in_parallel_an_idle_agent_waits_and_one_bad_action_stops_them_all():
    table = parallel_env("good-deals")
    observed, _ = table.reset()
    assert np.flatnonzero(observed["player_1"]["action_mask"]) == [table.actions.index("wait")]
    for moves in (("bid 1", "bid 2"), ("wait", "wait")):
        with pytest.raises(IllegalMove):
            step(table, *moves)
    step(table, "bid 1", "wait")
    assert table.match.waiting == (1,)


def test_an_environment_can_be_pickled_and_rendered():
    table = parallel_env("lemon", render_mode="ansi")
    table.reset()
    assert "Player 2" in pickle.loads(pickle.dumps(table)).render() == table.render()


def first_moves(table, count):
    """What is seen while each agent makes the first move that it is offered."""
    seen = []
    for _ in table.agent_iter(count):
        observed = table.last()[0]
        seen.append(observed["observation"].tolist())
        table.step(observed["action_mask"].argmax())
    return seen


@every_game_with("kernel_module")
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_goes_on_as_the_original_would_and_leaves_it_alone(game, clone):
    table = env(game, 3)
    table.reset(seed=1)
    first_moves(table, 3)
    ahead = first_moves(clone(table), 9)
    assert first_moves(table, 9) == ahead


def test_a_misspelt_reset_option_is_named():
    with pytest.warns(UserWarning, match="ignores 'stak'"):
        env("lemon").reset(options={"stak": {}})


@every_game_with("kernel_module")
@pytest.mark.parametrize("make", [env, parallel_env])
def test_a_move_made_behind_the_environments_back_is_an_error_until_a_reset(game, make):
    table = make(game)
    table.reset(seed=1)
    table.match.play(0, table.match.moves(0)[0])
    with pytest.raises(lemontable.LemontableError, match="out of step"):
        table.step(0 if make is env else {})
    table.reset()
