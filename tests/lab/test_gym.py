import copy
import pickle
import warnings

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from lemontable import LemontableError, SetupError, new_match
from lemontable.lab import gym
from lemontable.lab.codec import Codec, as_bot
from tests.games.setups import every_game, every_game_with


class First:
    def choose(self, observation):
        return observation.moves[0]


class Cheat:
    def choose(self, observation):
        return "bid 999"


def finish(env):
    """Plays the lowest action throughout, and gives the last step."""
    while True:
        step = env.step(env.action_masks().argmax())
        if step[2] or step[3]:
            return step
        assert step[1] == 0


@every_game_with("drawing")
def test_gymnasiums_checks_pass_without_a_warning(game):
    with warnings.catch_warnings(action="error"):
        check_env(gym.env(game, players=3, rivals="medium"))


@every_game
def test_an_episode_is_the_real_match_seen_from_one_seat(game):
    env, codec = (
        gym.env(game, 3, rivals="easy", seat=1, reward="score", move_cap=90),
        Codec(game, 3),
    )
    numbers, info = env.reset(seed=7)
    assert env.match.deal == new_match(game, 3, seed=7).deal
    assert (numbers == codec.encode(env.match.observe(1))).all()
    assert (info["action_mask"] == codec.mask(env.match.observe(1))).all()
    twin = pickle.loads(pickle.dumps(copy.deepcopy(env)))
    _, reward, terminated, truncated, _ = finish(env)
    assert reward == env.match.result.scores[1] == finish(twin)[1]
    assert truncated == codec.game.descriptor.real_time != terminated
    with pytest.raises(LemontableError, match="Call reset"):
        env.step(0)


def test_resets_go_round_the_seats_and_follow_the_first_seed():
    def resets():
        env = gym.env("good-deals", 3)
        env.reset(seed=1)
        return [(env.reset()[1]["seat"], env.match.deal["products"]) for _ in range(20)]

    seats, deals = zip(*resets(), strict=True)
    assert (set(seats), len(set(deals))) == ({0, 1, 2}, 20)
    assert resets() == resets()


def test_a_rival_may_be_a_file_a_class_an_object_or_a_policy():
    highest = as_bot(lambda observation, mask: np.flatnonzero(mask)[-1])
    rivals = ["examples/thrifty_bot.py:Thrifty", First, First(), highest]
    env = gym.env("good-deals", 5, rivals=rivals, seat=4)
    env.reset(seed=0)
    assert [line.move for line in env.match.history] == ["bid 1", "bid 2", "bid 3", "bid 60"]


def test_a_masked_action_forfeits_and_says_why():
    env = gym.env("good-deals", seat=0)
    env.reset(seed=0)
    _, reward, terminated, _, info = env.step(env.actions.index("pass"))
    assert (reward, terminated) == (0, True)
    assert "bid" in info["illegal"]


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"rivals": "best"}, "There is no bot 'best'"),
        ({"rivals": ["easy", "easy"]}, "a list of 1"),
        ({"rivals": 3}, "A rival is"),
        ({"rivals": lambda observation, mask: 0}, "in as_bot"),
        ({"seat": 2}, "Seats run from 0 to 1"),
        ({"render_mode": "rgb_array"}, "render_mode"),
        ({"seat": 1, "options": {"rounds": 1, "start_cash": 1}}, "before seat 1 has a move"),
    ],
)
def test_bad_settings_are_named(settings, said):
    with pytest.raises(SetupError, match=said):
        gym.env("good-deals", **settings).reset()


def test_a_rivals_illegal_move_is_its_own_fault():
    with pytest.raises(LemontableError, match="rival in seat 0 played 'bid 999'"):
        gym.env("good-deals", rivals=Cheat, seat=1).reset()
