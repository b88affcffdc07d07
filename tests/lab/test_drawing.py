"""Matches and observations in a notebook, and the environments' rendering."""

import html
import pickle
import re

import msgspec
import numpy as np

from lemontable import new_match
from lemontable.lab import gym
from lemontable.lab.pettingzoo import env, parallel_env
from tests.games.setups import every_game_with, play


def words(drawn):
    return html.unescape(re.sub("<[^>]+>", "", drawn._repr_html_()))


@every_game_with("kernel_module")
def test_a_notebook_and_ansi_show_the_same_table(game):
    table, seat = env(game, render_mode="ansi"), gym.env(game, seat=0, render_mode="ansi")
    table.reset(seed=1)
    seat.reset(seed=1)
    assert "Player 2" in table.render() and "{" not in table.render()
    assert words(table.match) == table.render()
    assert words(seat.match.observe(0)) == seat.render()


def test_a_match_draws_no_secret_and_an_observation_only_its_own():
    match = play(
        new_match("lemon", stack={"cards": ["2C", "2D", "2H", "3S", "KH", "KS", "KD", "QC"]}),
        "0: look 1",
    )
    assert "K" in words(match.observe(0))
    assert "K" not in words(match) + words(match.observe(1))
    match.stop()
    assert "win" in words(match)


def brightness(colour):
    parts = np.array(list(bytes.fromhex(colour))) / 255
    linear = np.where(parts < 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722) + 0.05


@every_game_with("drawing")
def test_every_colour_can_be_read_against_its_ground(game):
    drawn = "".join(new_match(game, 3, seed=seed).observe(0)._repr_html_() for seed in range(6))
    ground = re.search(r"background:#(\w+)", drawn)[1]
    inks = re.findall(r'<span style="color: #(\w+)(?:[^"]*background-color: #(\w+))?', drawn)
    pairs = [sorted(map(brightness, (ink, own or ground))) for ink, own in set(inks)]
    assert min(light / dark for dark, light in pairs) > 4


def test_names_stay_text():
    drawn = new_match("good-deals", names=["<script>", "\x1b[2J"])._repr_html_()
    assert "&lt;script&gt;" in drawn and "<script" not in drawn and "\x1b" not in drawn


def test_an_observation_still_travels_as_its_four_fields():
    observation = new_match("good-deals").observe(0)
    assert list(msgspec.to_builtins(observation)) == ["seat", "view", "events", "moves"]
    assert pickle.loads(pickle.dumps(observation)) == observation


@every_game_with("kernel_module")
def test_the_state_is_every_agents_observation(game):
    table = parallel_env(game, 3)
    observed = table.reset(seed=0)[0]
    observed = table.step({a: seen["action_mask"].argmax() for a, seen in observed.items()})[0]
    assert (table.state() == np.concatenate([o["observation"] for o in observed.values()])).all()
    assert table.state() in table.state_space
