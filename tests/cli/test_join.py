"""`lemontable join`, as a program of its own, at a real server's tables."""

import pickle
import random
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from typer.testing import CliRunner

import lemontable
from lemontable.cli import app
from tests.games.setups import ODD_PACKS
from tests.programs import restore_sigint
from tests.server_harness import Server

SPY = """
import pickle

class Spy:
    def __init__(self, game):
        self.game = game

    def choose(self, observation):
        with open({notes!r}, "ab") as notes:
            pickle.dump((self.game, observation), notes)
        return observation.moves[-1].upper()
"""


@contextmanager
def joined(server, code, *arguments):
    command = [sys.executable, "-m", "lemontable", "join", f"{server.url}t/{code}", "--pace=0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([*command, *arguments], **pipes, preexec_fn=restore_sigint) as bot:
        try:
            assert "has a seat" in (line := bot.stdout.readline()), line
            yield bot
        finally:
            bot.kill()


def spy_in(folder):
    (folder / "spy.py").write_text(SPY.format(notes=str(folder / "notes")))
    return f"--bot={folder / 'spy.py'}:Spy"


def noted(folder):
    with (folder / "notes").open("rb") as notes:
        while notes.peek(1):
            yield pickle.load(notes)


def play_on(person, moves=1000):
    for _ in range(moves):
        if person.wait_for_state(lambda state: state["moves"] or state["result"])["result"]:
            return
        person.move(person.state["moves"][-1])


def every_observation(server, code, number, folder):
    path = folder / "record.jsonl"
    path.write_bytes(server.http.get(f"api/tables/{code}/record?game={number}").content)
    played = lemontable.load_record(path)
    return [played.rewound(lines).observe(1) for lines in range(len(played.history))]


@pytest.mark.long
def test_it_sees_what_a_match_shows_through_a_restart_and_a_changed_second_game(tmp_path):
    pack, options = ODD_PACKS["lemonade-stand"](random.Random(2))
    options = {**options, "days": 3, "pack": pack}
    with Server(tmp_path) as server:
        code, [token] = server.create_table("lemonade-stand", options=options, start=False)
        with joined(server, code, spy_in(tmp_path), "--games=2") as bot:
            with server.connect(code, token) as ana:
                ana.request("start")
                play_on(ana, moves=1)
            server.kill()
            server.start()
            with server.connect(code, token) as ana:
                play_on(ana)
                ana.request("lobby")
                ana.request("configure", players=3, options={"days": 2}, sums={"on": True})
                ana.request("start", bots="easy")
                play_on(ana)
            printed = bot.communicate(timeout=30)[0]
        real = [seen for n in (1, 2) for seen in every_observation(server, code, n, tmp_path)]
    games, observations = zip(*noted(tmp_path), strict=True)
    assert all(observation in real for observation in observations)
    assert [(game.players, game.options["days"]) for game in (games[0], games[-1])] == [
        (2, 3),
        (3, 2),
    ]
    assert games[0].pack == lemontable.new_match("lemonade-stand", options=options).game.pack
    assert (bot.returncode, printed.count("Scores:")) == (0, 2)
    assert "Connected again." in printed


@pytest.mark.long
def test_a_level_races_the_tables_bots_to_the_end(server):
    code, [token] = server.create_table("lemon", 4, start=False, seed=1)
    with (
        joined(server, code, "--bot=expert", "--name=Robo") as bot,
        server.connect(code, token) as ana,
    ):
        ana.request("start", bots="medium")
        ana.request("stand-in", seat=0)
        scores = ana.wait_for_state(lambda state: state["result"])["result"]["scores"]
        assert f"with {scores[1]} in seat 1" in bot.communicate(timeout=30)[0]
    assert '{"seat":1,"move":"take' in server.http.get(f"api/tables/{code}/record").text


@pytest.mark.long
def test_ctrl_c_gives_the_seat_back_and_a_removed_bot_says_why_it_stops(server):
    code, [token] = server.create_table("good-deals", start=False)
    with server.connect(code, token, table=True) as ana:
        for leave, status in (
            (lambda bot: bot.send_signal(signal.SIGINT), 130),
            (lambda bot: ana.request("remove", seat=1), 1),
        ):
            with joined(server, code, "--bot=easy") as bot:
                ana.wait_for_message("table", lambda table: (table["seats"][1] or {}).get("online"))
                leave(bot)
                printed = bot.communicate(timeout=30)[0]
                assert (bot.returncode, "Traceback" in printed) == (status, False)
            ana.wait_for_message("table", lambda table: table["seats"][1] is None)
    assert printed.startswith("Error: ")


def test_a_crash_names_its_line_and_leaves_the_seat_to_the_tables_bot(server, tmp_path):
    (tmp_path / "bad.py").write_text("class Bad:\n  def choose(self, observation):\n    1 / 0\n")
    code, [token] = server.create_table("lemonade-stand", start=False, options={"days": 1})
    with (
        joined(server, code, f"--bot={tmp_path}/bad.py:Bad") as bot,
        server.connect(code, token) as ana,
    ):
        ana.request("start")
        assert "ZeroDivisionError: division by zero (bad.py, line 3)" in bot.communicate()[0]
        play_on(ana)
    assert ana.state["result"]


@pytest.mark.parametrize(
    ("link", "bot", "said"),
    [
        ("{code}", "easy", "Give a table's link"),
        ("{url}t/ZZZZZZ", "easy", "no table"),
        ("{url}t/{code}", "best", "There is no bot 'best'"),
        ("{url}t/{code}", "easy", "already"),
    ],
)
def test_what_cannot_be_joined_is_named(server, link, bot, said):
    code, _ = server.create_table("good-deals")
    ran = CliRunner().invoke(app, ["join", link.format(url=server.url, code=code), f"--bot={bot}"])
    assert ran.exit_code and said in f"{ran.output} {ran.exception}"
