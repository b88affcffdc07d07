import os
import re
import select
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import lemontable
from lemontable._catalog import LANGUAGES
from lemontable.cli import app
from tests.games.setups import every_game_with
from tests.programs import restore_sigint, wait_until

COMMAND = [sys.executable, "-m", "lemontable"]
ENGLISH = {**os.environ, "LC_ALL": "C.UTF-8", "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}


def run(*arguments, typed="", **env):
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", env=ENGLISH | env, timeout=120
    )
    assert "Traceback" not in done.stderr
    return done


@pytest.mark.long
def test_a_piped_game_forgives_mistakes_and_one_seed_gives_one_record(tmp_path):
    typed = "prize 5\nhelp\n\nprice 5 cups 25 25\n" + " PRICE 5  cups 5\r\n" * 7
    for name in ("one", "other"):
        done = run("play", "lemonade-stand", "--seed=3", "--record", tmp_path / name, typed=typed)
    assert done.returncode == 0
    assert "'prize 5' is not a move" in done.stdout
    assert "You have 25¢, so you cannot spend 50¢." in done.stdout
    assert "\x1b" not in done.stdout
    assert (tmp_path / "one").read_text() == (tmp_path / "other").read_text()
    assert lemontable.load_record(tmp_path / "one").result is not None


@pytest.mark.long
def test_the_end_of_input_keeps_the_record_even_if_no_file_was_named(tmp_path):
    done = run("play", "good-deals", typed="bid 2", HOME=str(tmp_path), XDG_DATA_HOME=str(tmp_path))
    [record] = tmp_path.rglob("*.jsonl")
    assert (done.returncode, str(record) in done.stdout) == (0, True)
    assert '"move":"bid 2"' in record.read_text()


def test_a_record_that_cannot_be_written_for_a_moment_does_not_end_the_game(tmp_path):
    record = tmp_path / "folder" / "game.jsonl"
    record.parent.mkdir()
    command = [*COMMAND, "play", "lemonade-stand", "--players=1", f"--record={record}"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, **pipes, env=ENGLISH, encoding="utf-8") as game:

        def type_and_read(lines):
            game.stdin.write(f"{lines}\nmarker\n")
            game.stdin.flush()
            assert any("'marker' is not a move" in line for line in game.stdout)

        type_and_read("")
        record.parent.rename(tmp_path / "away")
        type_and_read("price 5 cups 5")
        (tmp_path / "away").rename(record.parent)
        assert (game.communicate(timeout=60)[1], game.returncode) == ("", 0)
    assert "price 5 cups 5" in record.read_text()


@pytest.mark.long
def test_bots_race_while_a_pipe_is_silent_and_ctrl_c_keeps_the_record(tmp_path):
    record = tmp_path / "race.jsonl"
    command = [*COMMAND, "play", "lemon", "--bots=medium", f"--record={record}"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, **pipes, env=ENGLISH, preexec_fn=restore_sigint) as game:
        wait_until(lambda: record.exists() and record.read_text().count('"by":"bot"') >= 2)
        game.send_signal(signal.SIGINT)
        assert (game.wait(30), game.stderr.read()) == (0, b"")
    assert lemontable.load_record(record).result is None


@pytest.mark.parametrize("colour", [True, False])
def test_a_terminal_completes_moves_and_honours_no_color(tmp_path, colour):
    ours, theirs = os.openpty()
    record, shown = tmp_path / "game.jsonl", bytearray()
    command = [*COMMAND, "play", "lemon", f"--record={record}"]
    env = ENGLISH | {"NO_COLOR": "" if colour else "1"}

    def read_until(check):
        def read():
            while select.select([ours], [], [], 0)[0]:
                shown.extend(os.read(ours, 65536))
            return check()

        wait_until(read)

    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env) as game:
        try:
            read_until(lambda: b"\x1b[?2004h" in shown)
            os.write(ours, b"lo")
            read_until(lambda: b"look 6" in shown)
            os.write(ours, b"\t\r")
            read_until(lambda: '"seat":0,"move":"look 1"' in record.read_text())
            read_until(lambda: shown.count(b"\x1b[?2004h") > 1)
            os.write(ours, b"\x03")
            read_until(lambda: game.poll() is not None)
        finally:
            game.kill()
            os.close(ours)
            os.close(theirs)
    assert game.returncode == 0
    assert bool(re.search(rb"\x1b\[(\d+;)*([349][0-8])(;\d+)*m", shown)) == colour


@pytest.mark.parametrize("language", LANGUAGES)
@every_game_with("drawing")
def test_rules_and_a_whole_replay_are_worded_in_every_language(tmp_path, game, language):
    names = ["[red]Ana\x1b[2J", "Ben", "Cleo"]
    options = {"challenge": True} if game == "good-deals" else {}
    match = lemontable.new_match(game, 3, seed=1, names=names, options=options)
    bot = lemontable.new_bot("medium", match.game, seed=1)
    for turn in range(5000):
        if match.result is None:
            seat = match.waiting[turn % len(match.waiting)]
            match.play(seat, bot.choose(match.observe(seat)))
    match.save(tmp_path / "game.jsonl")
    replay = ["replay", str(tmp_path / "game.jsonl"), "--seat=0"]
    for arguments in (["rules", game], replay):
        done = CliRunner().invoke(app, [*arguments, "--language", language], catch_exceptions=False)
        assert (done.exit_code, len(done.stdout) > 500) == (0, True)
    assert "[red]Ana" in done.stdout
    assert "\x1b" not in done.stdout


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("play chess", 2, "Choose lemonade-stand"),
        ("play lemon --players 9", 2, "2 to 4 players"),
        ("play lemon --bots wizard", 2, "Choose random"),
        ("play good-deals --option challenge=maybe", 2, "false or true"),
        ("play good-deals --record /no/such/folder/game", 1, "/no/such/folder/game"),
        ("serve --limit tables=none", 2, "tables"),
        ("replay /no/such/record", 1, "No such file"),
    ],
)
def test_errors_name_their_cause(arguments, status, cause):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout) == (status, "")
    assert cause in done.stderr
