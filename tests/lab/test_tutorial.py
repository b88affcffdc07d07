"""The tutorial's own files and commands, from an empty folder to a live table."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from lemontable.lab import gym

PAGE = (Path(__file__).parents[2] / "docs/bot-writers/tutorial.md").read_text("utf-8")
NUMPY, STABLE_BASELINES = PAGE.split("## With Stable-Baselines3")
COLLECT, TRAIN, MEASURE, JOIN = re.findall(r"```sh\n(.*?)\n```", NUMPY, re.S)


def write_files(text, folder):
    for code, name in re.findall(r"```python\n(# (\S+)\n.*?)```", text, re.S):
        (folder / name).write_text(code)


def command(line):
    program, *arguments = shlex.split(line)
    return [sys.executable, *([] if program == "python" else ["-m", program]), *arguments]


def run(line, folder):
    return subprocess.check_output(command(line), cwd=folder, text=True)


def play_against_it(server, folder):
    code, [token] = server.create_table("good-deals", 3, start=False)
    line = (
        JOIN.replace("http://127.0.0.1:8000/t/CODE", f"{server.url}t/{code} --pace 0")
        + " --games 1"
    )
    with subprocess.Popen(command(line), cwd=folder, stdout=subprocess.PIPE, text=True) as bot:
        try:
            assert "Pupil has a seat" in bot.stdout.readline()
            with server.connect(code, token) as ana:
                ana.request("start", bots="easy")
                while not ana.wait_for_state(lambda s: s["moves"] or s["result"])["result"]:
                    ana.move(ana.state["moves"][0])
            printed = bot.communicate(timeout=60)[0]
        finally:
            bot.kill()
    assert f"with {ana.state['result']['scores'][1]} in seat 1" in printed


@pytest.mark.long
def test_the_numpy_bot_learns_and_then_plays_a_person(server, tmp_path):
    write_files(NUMPY, tmp_path)
    run(COLLECT, tmp_path)
    run(TRAIN, tmp_path)
    pupil, *rivals = json.loads(run(f"{MEASURE} --json", tmp_path))["bots"]
    assert pupil["win_rate"] > 0.5 > sum(rival["win_rate"] for rival in rivals)
    play_against_it(server, tmp_path)


@pytest.mark.parametrize("page", [NUMPY, STABLE_BASELINES], ids=["numpy", "sb3"])
def test_a_trained_policy_is_ten_lines_from_a_seat(page, tmp_path):
    write_files(page, tmp_path)
    lines = [*(tmp_path / "mybot.py").read_text().splitlines(), *JOIN.splitlines()]
    assert len([line for line in lines if line and not line.startswith("#")]) <= 10


def test_maskable_ppo_trains_unwrapped():
    learner = pytest.importorskip("sb3_contrib").MaskablePPO
    env = gym.env("good-deals", players=3, rivals="medium")
    model = learner("MlpPolicy", env, n_steps=128, seed=0).learn(128)
    # With its mask ignored, nearly every step would forfeit a game.
    assert 0 < len(model.ep_info_buffer) < 32


def test_the_ppo_bot_trains_and_then_plays_a_person(request, tmp_path):
    pytest.importorskip("sb3_contrib")
    write_files(re.sub(r"learn\([\d_]+\)", "learn(1)", STABLE_BASELINES), tmp_path)
    run(TRAIN, tmp_path)
    assert "mybot.py:Pupil" in run(f"{MEASURE} --games 3", tmp_path)
    play_against_it(request.getfixturevalue("server"), tmp_path)
