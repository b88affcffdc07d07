import csv
import io
import json
import socket
import sys
import textwrap
import tracemalloc
from pathlib import Path

import psutil
import pytest

import lemontable
from lemontable.cli import main
from lemontable.lab.arena import compare, workers
from tests.games.setups import every_game

EXAMPLE = Path(__file__).parents[2] / "examples" / "thrifty_bot.py"
FIRST_MOVE = "def choose(self, observation): return observation.moves[0]"
NOISY = """
    import random
    print("loading")
    class Bot:
        def choose(self, observation):
            return random.choice(observation.moves)
"""


@pytest.fixture
def arena(capsys, monkeypatch, tmp_path):
    """Runs the command in an empty folder, where `source` becomes bot.py."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(line, *more, source=None, status=0):
        if source:
            Path("bot.py").write_text(textwrap.dedent(source))
        monkeypatch.setattr(sys, "argv", ["lemontable", "arena", *line.split(), *more])
        with pytest.raises(SystemExit) as stop:
            main()
        printed = capsys.readouterr()
        assert (stop.value.code or 0) == status, printed.err
        return printed

    return run


@pytest.mark.long
@every_game
def test_medium_tops_the_table(arena, game):
    printed = arena(f"{game} --bots random,medium --games 12")
    assert f"{game}: 12 games on 6 deals" in printed.out
    wins = dict(row.split()[:2] for row in printed.out.splitlines()[3:5])
    assert int(wins["medium"]) > int(wins["random"])
    assert "12/12" in printed.err


def test_json_and_csv_agree_and_the_seed_matters(arena):
    line = "good-deals --bots easy,medium,easy --games 31 --option challenge=true"
    report = json.loads(arena(f"{line} --json").out)
    rows = list(csv.DictReader(io.StringIO(arena(f"{line} --csv").out)))
    assert (report["games"], report["deals"], report["options"]["challenge"]) == (31, 11, True)
    assert sum(bot["win_rate"] for bot in report["bots"]) == pytest.approx(1)
    for bot, row in zip(report["bots"], rows, strict=True):
        assert (row["name"], int(row["wins"])) == (bot["name"], bot["wins"])
        assert float(row["win_low"]) == pytest.approx(bot["win_interval"][0], abs=1e-6)
    assert json.loads(arena(f"{line} --json --seed 1").out)["bots"] != report["bots"]


def test_a_name_is_never_a_formula(arena):
    Path("=1+1.py").write_text(f"class Bot:\n {FIRST_MOVE}")
    assert "\n'=1+1.py:Bot," in arena("good-deals --bots =1+1.py:Bot,easy --games 2 --csv").out


def test_records_replay_to_the_results_and_never_replace_other_games(arena):
    line = "good-deals --bots easy,medium --games 4 --records saved/here --json"
    report = json.loads(arena(line).out)
    matches = [lemontable.load_record(path) for path in sorted(Path("saved/here").iterdir())]
    assert [match.names[0] for match in matches] == ["easy", "medium"] * 2
    assert matches[0].deal == matches[1].deal != matches[2].deal == matches[3].deal
    scores = [match.result.scores[match.names.index("easy")] for match in matches]
    assert report["bots"][0]["mean_score"] == sum(scores) / 4
    arena(line)
    assert len(list(Path("saved/here").iterdir())) == 4
    arena(f"{line} --seed 1")
    assert len(list(Path("saved/here").iterdir())) == 8


@pytest.mark.parametrize(
    "constructor",
    [
        "pass",
        "def __init__(self, seed): assert type(seed) is int",
        "def __init__(self, game): assert game.players == 2",
        "def __init__(self, game, seed): assert game.players == 2 and type(seed) is int",
        "def __init__(self, seed, game, /, depth=3): assert game.players + depth == 5",
        "def __init__(self, *, seed=None, **rest): assert seed is not None",
    ],
)
def test_a_constructor_gets_what_it_asks_for(arena, constructor):
    source = f"class Bot:\n {constructor}\n {FIRST_MOVE}"
    assert "bot.py:Bot" in arena("good-deals --bots bot.py:Bot,easy --games 2", source=source).out


def test_a_bot_may_be_a_module_or_a_windows_file_with_neighbours_and_dataclasses(arena):
    Path("arena_neighbour.py").write_text(f"class Base:\n {FIRST_MOVE}")
    Path("my bot.py").write_text(
        "from __future__ import annotations\r\nimport dataclasses, arena_neighbour\r\n"
        "@dataclasses.dataclass\r\nclass Bot(arena_neighbour.Base):\r\n seed: int\r\n",
        "utf-16",
    )
    printed = arena("good-deals --games 2 --json --bots", "my bot.py:Bot, arena_neighbour:Base")
    assert [bot["win_rate"] for bot in json.loads(printed.out)["bots"]] == [0.5, 0.5]


def test_a_race_of_bots_that_wait_ends_at_the_cap(arena):
    source = "class Bot:\n def choose(self, observation): return 'wait'"
    printed = arena("lemon --bots bot.py:Bot,bot.py:Bot --games 2 --move-cap 50", source=source)
    assert "2 games reached the move cap" in printed.out


@pytest.mark.parametrize("game", ["good-deals", "lemon"])
@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("return 1 / 0", "crashed: ZeroDivisionError: division by zero (bot.py, line 4)."),
        ("raise SystemExit", "crashed: SystemExit"),
        ("return None", "returned None"),
        ("return 'dance'", "played 'dance', which is illegal."),
    ],
)
def test_a_faulty_bot_is_named_and_its_game_saved(arena, game, body, complaint):
    source = (
        "class Bot:\n def choose(self, observation):\n"
        f"  if len(observation.events) < 8: return observation.moves[0]\n  {body}"
    )
    printed = arena(f"{game} --bots easy,bot.py:Bot --games 4", source=source, status=1)
    assert f"In game 1, bot.py:Bot (seat 1) {complaint}" in printed.err
    assert not printed.out
    match = lemontable.load_record(printed.err.split()[-1])
    assert 1 in match.waiting
    assert len(match.events(1)) >= 8


@pytest.mark.parametrize(
    ("line", "source", "status", "complaint"),
    [
        ("chess --bots easy,easy", None, 2, "There is no game"),
        ("lemon --bots easy", None, 2, "one bot for each seat"),
        ("lemon --bots easy,hard", None, 2, "like mybot.py:MyBot"),
        ("lemon --bots easy,easy --games 0", None, 2, "--games"),
        ("lemon --bots easy,easy --option teams=true", None, 2, "needs 4 players"),
        ("lemon --bots easy,easy --json --csv", None, 2, "not both"),
        ("lemon --bots easy,easy --scheduler=", None, 2, "scheduler's address"),
        ("lemon --bots easy,gone.py:Bot", None, 2, "gone.py: Cannot read"),
        ("lemon --bots easy,gone:Bot", None, 1, "No module named 'gone'"),
        ("lemon --bots easy,bot.py:Bat", NOISY, 2, "It has Bot."),
        ("lemon --bots easy,bot.py:Bot", "class Bot: pass", 2, "needs a method choose"),
        ("lemon --bots easy,bot.py:Bot", "\nclass Bot(:", 1, "line 2"),
        ("lemon --bots easy,bot.py:Bot", "def Bot(depth): pass", 2, "asks for 'depth'"),
        ("lemon --bots easy,bot.py:Bot", "def Bot(): 1 / 0", 1, "could not be made"),
    ],
)
def test_bad_input_gets_a_plain_message(arena, line, source, status, complaint):
    assert complaint in arena(line, source=source, status=status).err


def test_ctrl_c_keeps_the_results_so_far(arena):
    source = f"""
        made = []
        class Bot:
            def __init__(self):
                made.append(self)
                if len(made) == 20: raise KeyboardInterrupt
            {FIRST_MOVE}
    """
    printed = arena("good-deals --bots easy,bot.py:Bot --json", source=source, status=130)
    assert 0 < json.loads(printed.out)["games"] < 20


def test_two_jobs_give_the_same_results_as_one(arena):
    line = "lemon --bots easy,medium,bot.py:Bot --games 12 --move-cap 300 --json"
    alone = arena(line, source=NOISY).out
    assert json.loads(alone)["games"] == 12
    assert arena(f"{line} --jobs 2").out == alone


def test_a_bot_that_kills_its_process_is_named_and_its_game_saved(arena):
    source = """
        import os
        class Bot:
            def choose(self, observation):
                if observation.seat == 0 and observation.view.round == 3: os._exit(3)
                return observation.moves[0]
    """
    printed = arena("good-deals --bots easy,bot.py:Bot --jobs 2", source=source, status=1)
    assert "In game 2, bot.py:Bot (seat 0) crashed its whole process." in printed.err
    assert lemontable.load_record(printed.err.split()[-1]).view(0).round == 3
    assert not [child for child in psutil.Process().children() if "serve()" in str(child.cmdline())]


@pytest.mark.long
def test_a_cluster_that_loses_a_worker_gives_the_same_results(arena, tmp_path):
    from distributed import LocalCluster

    doom = tmp_path / "doom"
    source = f"""
        import os, random
        made = []
        class Bot:
            def __init__(self):
                made.append(self)
                if len(made) == 15:
                    try: os.remove({str(doom)!r})
                    except OSError: return
                    os.kill(os.getppid(), 9)  # The Dask worker that started this process.
            def choose(self, observation):
                return random.choice(observation.moves)
    """
    line = "good-deals --bots easy,medium,bot.py:Bot --games 120 --json"
    alone = arena(line, source=source).out
    with LocalCluster(
        n_workers=2,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path),
    ) as cluster:
        tree = [psutil.Process(), *psutil.Process().children()]
        listening = [c for process in tree for c in process.net_connections() if not c.raddr]
        assert {connection.laddr.ip for connection in listening} == {"127.0.0.1"}
        before = set(cluster.scheduler.workers)
        doom.touch()
        assert arena(line, "--scheduler", cluster.scheduler_address).out == alone
        assert len(before - set(cluster.scheduler.workers)) == 1


def test_a_scheduler_that_does_not_answer_is_named(arena, monkeypatch):
    monkeypatch.setattr(workers, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        printed = arena(f"lemon --bots easy,easy --scheduler {address}", status=1)
    assert f"No Dask scheduler answers at '{address}'" in printed.err


def test_without_dask_the_install_line_is_given(arena, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    printed = arena("lemon --bots easy,easy --scheduler tcp://127.0.0.1:0", status=1)
    assert 'pip install "lemontable[dask]"' in printed.err


@pytest.mark.long
def test_memory_does_not_grow_with_the_games():
    def peak(games):
        tracemalloc.start()
        try:
            compare("lemon", ["random", "random"], games, move_cap=1, keep_records=True)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    # Keeping every outcome would cost over 600 KB more.
    assert peak(1600) < peak(600) + 300_000


def test_the_example_bot_is_twenty_lines_and_beats_random(arena):
    assert len(EXAMPLE.read_text().splitlines()) <= 20
    printed = arena("good-deals --games 100 --json --bots", f"{EXAMPLE}:Thrifty,random")
    assert json.loads(printed.out)["bots"][0]["win_interval"][0] > 0.5
