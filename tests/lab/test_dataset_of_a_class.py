"""A class's file, with lessons on devices and on the projector, and homework."""

import csv
import gzip
import io
import json

import pytest

from lemontable import RecordError, RecordWarning
from lemontable.lab import dataset
from tests.application.harness import with_virtual_time
from tests.application.homework import Homework
from tests.application.term import Term
from tests.application.test_gradebook import make_harness_without_analysis
from tests.released.fixture_files import FIXTURES

SAVED = FIXTURES / "class-file-1.lemonclass"
SLIPS = [{"seat": 1, "move": "price 5 cups 10"}, {"seat": 0, "move": "price 15 signs 5"}]


def moves_in(data, record):
    rows = data.record == record
    pairs = zip(data.seat[rows], data.action[rows], strict=True)
    return [(seat, data.codec.actions[action]) for seat, action in pairs]


async def on_the_projector(term):
    await term.new_lesson(way="projector", options={"days": 1})
    await term.send_command("teams", present=[0, 1, 2, 3])
    await term.send_command("start")
    stage = await term.fetch("GET", "/stage")
    at = {"game_id": stage["game_id"], "moves": stage["moves"]}
    assert await term.fetch("POST", "/stage/play", slips=SLIPS, **at) == {}


@with_virtual_time
async def test_every_way_of_playing_gives_its_rows(tmp_path):
    term = await Term.open(make_harness_without_analysis())
    scores = await term.play("Ana", "Bia")
    await on_the_projector(term)
    homework = await Homework.assign(term, game="lemonade-stand", players=2, options={"days": 2})
    work = await homework.play_at_home("Caio", lambda seat: seat.play_out())
    assert await homework.import_submission(work) == "counts"
    await homework.play_in_class("Davi", lambda seat: seat.play_out())
    exported = list(csv.DictReader(io.StringIO(await term.fetch("GET", "/export/decisions.csv"))))
    await term.new_lesson()
    await term.join_pupils("Ana")
    await term.send_command("start")  # This game is not over, and so is not read.
    (path := tmp_path / "6A.lemonclass").write_bytes(await term.fetch("GET", "/file"))

    data = dataset.load(path)
    assert data.paths == (path,) * 4
    assert data.mask[range(len(data)), data.action].all()
    moves = [move for record in range(4) for move in moves_in(data, record)]
    assert moves == [(int(row["Seat"]) - 1, row["Move"]) for row in exported]
    assert set(data.score[data.record == 0]) == set(scores.values())
    assert moves_in(data, 1) == [(slip["seat"], slip["move"]) for slip in SLIPS]
    assert moves_in(data, 2) == [(step["seat"], step["move"]) for step in work["steps"]]
    assert (data.by_table == ((data.record >= 2) & (data.seat == 1))).all()


def test_a_unit_of_several_games_is_read_one_game_at_a_time():
    with pytest.raises(RecordError, match=r"good-deals for \d.* lemonade-stand .* game="):
        dataset.load(SAVED)
    for game in ("good-deals", "lemonade-stand"):
        assert dataset.load(SAVED, game=game).codec.game.name == game
    with pytest.raises(RecordError, match=r"left out: good-deals for \d.*; lemonade-stand"):
        dataset.load(SAVED, game="lemon")


def test_damage_is_named_and_a_table_costs_only_its_own_games(tmp_path):
    path = tmp_path / "6A.lemonclass"
    with pytest.raises(RecordError, match=r"6A\.lemonclass: Cannot read"):
        dataset.load(path)
    path.write_bytes(SAVED.read_bytes()[:-20])
    with pytest.raises(RecordError, match=r"6A\.lemonclass: .* cut short"):
        dataset.load(path)
    unpacked = json.loads(gzip.decompress(SAVED.read_bytes()))
    unpacked["tables"]["0"]["log"] = ["damaged"]
    path.write_text(json.dumps(unpacked))
    with pytest.warns(RecordWarning, match="damaged table"):
        rest = dataset.load(path, game="lemonade-stand")
    assert len(rest.paths) == len(dataset.load(SAVED, game="lemonade-stand").paths) - 1
