import copy
import pickle
import random
import subprocess
import sys

import msgspec
import numpy as np
import pytest

import lemontable
from lemontable import SetupError, new_match
from tests.games.lemonade_stand.packs import steady_pack
from tests.games.setups import every_game, play


def shown(match):
    return match.view(None).products


def play_on(match, moves, seed=0):
    chance = random.Random(seed)
    for _ in range(moves):
        if match.result is None:
            seat = chance.choice(match.waiting)
            match.play(seat, chance.choice(match.moves(seat)))
    return match


def test_a_seed_fixes_the_deal_and_no_seed_varies_it():
    assert shown(new_match("good-deals", 6, seed=7)) == shown(new_match("good-deals", 6, seed=7))
    assert len({shown(new_match("good-deals", 6, seed=seed)) for seed in range(-3, 3)}) == 6
    assert len({new_match("limonada", 7).view(None).middle for _ in range(3)}) == 3


def test_the_weather_is_the_same_whatever_anybody_plays():
    games = (play_on(new_match("lemonade-stand", n, seed=3), 999, seed=n) for n in (1, 2, 8))
    assert len({tuple(day.card for day in match.view(0).ledger) for match in games}) == 1


def test_numpy_numbers_and_text_are_accepted_and_saved_as_plain_ones(tmp_path):
    match = new_match("good-deals", np.int64(2), seed=np.uint8(1))
    match.play(np.int64(0), np.str_("bid 3"), at=np.float64(1.5))
    match.save(tmp_path / "game.jsonl")
    assert msgspec.json.encode(match.observe(np.int64(1))).startswith(b'{"seat":1,')
    assert (tmp_path / "game.jsonl").read_text().endswith('{"seat":0,"move":"bid 3","at":1.5}\n')


@pytest.mark.parametrize(
    ("game", "arguments", "message"),
    [
        ("chess", {}, "There is no game 'chess'. Choose lemonade-stand, good-deals"),
        ("lemon", {"players": 5}, "lemon takes 2 to 4 players, not 5"),
        ("lemon", {"players": "2"}, "players must be a whole number, not '2'"),
        ("lemon", {"seed": 1.5}, "seed must be a whole number"),
        ("lemon", {"names": ["Ana"]}, "one text for each of the 2 players"),
        ("lemon", {"names": 2}, "one text for each of the 2 players"),
        ("lemon", {"options": ["teams"]}, "options must map names to values"),
        ("lemon", {"options": {"team": True}}, "no option 'team'. Its options are teams"),
        ("lemon", {"options": {"teams": True}}, "teams needs 4 players, not 2"),
        ("lemon", {"options": {"pack": {}}}, "takes no pack"),
        ("limonada", {"options": {"teams": True}}, "Its options are piles, helped, slowed, wait"),
        ("good-deals", {"options": {"challenge": 1}}, "challenge must be false or true, not 1"),
        ("good-deals", {"options": {"raise_rule": "up"}}, "must be top or any, not 'up'"),
        ("good-deals", {"options": {"pack": 3}}, "pack must be the path of a TOML file"),
        ("good-deals", {"options": {"pack": "none.toml"}}, "none.toml: Cannot read the file"),
        ("lemonade-stand", {"options": {"days": [7]}}, "a whole number from 1 to 11"),
        ("lemonade-stand", {"options": {"start_cents": 7}}, "a multiple of 5 from 5 to 160"),
    ],
)
def test_a_bad_set_up_says_what_would_be_right(game, arguments, message):
    with pytest.raises(SetupError, match=message):
        new_match(game, **arguments)


def test_a_bad_bot_says_what_would_be_right():
    match = new_match("lemon")
    with pytest.raises(SetupError, match="Choose random, easy, medium"):
        lemontable.new_bot("genius", match.game)
    with pytest.raises(SetupError, match=r"needs match\.game"):
        lemontable.new_bot("easy", match)


@every_game
@pytest.mark.parametrize(
    "clone",
    [lemontable.Match.copy, copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))],
)
def test_a_copy_has_the_same_future_and_leaves_the_original_alone(game, clone):
    moves = sum(line.move is not None for line in play_on(new_match(game, 3, seed=1), 14).history)
    match = play_on(new_match(game, 3, seed=1), moves // 2)
    before, twin = match.observe(0), clone(match)
    assert type(twin) is lemontable.Match
    play_on(twin, 60)
    assert match.observe(0) == before != twin.observe(0)
    assert play_on(match, 60).observe(0) == twin.observe(0)


def test_a_pickle_carries_its_own_pack():
    match = new_match("lemonade-stand", 1, options={"pack": steady_pack(customers=1)})
    twin = play(pickle.loads(pickle.dumps(match)), "0: price 10 cups 25")
    assert twin.view(0).stands[0].cash == 10


def test_a_failed_save_names_the_file_and_leaves_nothing_behind(tmp_path):
    with pytest.raises(OSError, match=r"game\.jsonl"):
        new_match("lemon").save(tmp_path / "missing" / "game.jsonl")
    new_match("lemon").save(tmp_path / "game.jsonl")
    assert [file.name for file in tmp_path.iterdir()] == ["game.jsonl"]


@pytest.mark.parametrize(
    "arguments",
    [["-m", "lemontable", "--help"], ["-c", "import lemontable; lemontable.new_match('lemon')"]],
)
def test_starting_up_imports_neither_numba_nor_numpy(arguments):
    command = [sys.executable, "-X", "importtime", *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in log.splitlines()}
    assert "lemontable" in imported
    assert not imported & {"numba", "numpy"}
