import json

import pytest

import lemontable
from lemontable import RecordError, RecordWarning, SetupError, load_record, new_match
from lemontable.games import GAMES
from tests.games.lemonade_stand.packs import steady_pack
from tests.games.setups import play

NAMES = ("Zoë\u2028", "João")


@pytest.fixture
def file(tmp_path):
    """Three bids and a stop."""
    match = play(new_match("good-deals", seed=1, names=NAMES), "0: bid 1; 1: bid 2; 0: bid 3")
    match.stop()
    match.save(tmp_path / "game.jsonl")
    return tmp_path / "game.jsonl"


def bids(match):
    return [shop.bid for shop in match.view(None).shops]


def test_upto_stops_after_that_many_moves_ready_to_play_on(file):
    assert [bids(load_record(file, upto)) for upto in (0, 2, 3)] == [[0, 0], [1, 2], [3, 2]]
    assert bids(play(load_record(file, upto=3), "1: bid 9")) == [3, 9]
    assert load_record(file, upto=99).result == load_record(file).result is not None
    with pytest.raises(SetupError, match="upto must be 0 or more"):
        load_record(file, upto=-1)


def test_a_record_cut_at_any_byte_opens_up_to_the_cut_with_a_warning(file):
    data = file.read_bytes()
    for cut in range(data.index(b"\n") + 1, len(data)):
        file.write_bytes(data[:cut])
        whole = data[:cut].partition(b"\n")[2].count(b"}")
        if data[:cut].endswith((b"}", b"\n")):
            match = load_record(file)
        else:
            with pytest.warns(RecordWarning, match=f"line {whole + 2} is cut off"):
                match = load_record(file)
        assert len(match.history) == whole


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_record_opens_as_an_editor_saves_it(file, encoding):
    file.write_bytes(file.read_text("utf-8").replace("\n", "\r\n\r\n").encode(encoding))
    match = load_record(file)
    assert (match.names, bids(match)) == (NAMES, [3, 2])


def test_a_record_pasted_between_code_fences_opens(file):
    file.write_text(f"```json\n{file.read_text('utf-8')}```\n", "utf-8")
    assert bids(load_record(file)) == [3, 2]


def test_a_name_that_is_not_valid_unicode_still_saves(file):
    new_match("lemon", names=["Jo\udce3o", "Ana"]).save(file)
    assert load_record(file).names == ("Jo?o", "Ana")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "has format 2, and needs a newer Lemontable"),
        ({"format": None}, 'starts with a header that has "format": 1'),
        ({"game": "chess"}, "There is no game 'chess'"),
        ({"rules": 9}, "needs version 9 of the rules"),
        ({"players": "two"}, "players: Expected a whole number, got text"),
        ({"players": 9}, "takes 2 to 6 players"),
        ({"names": []}, "one text for each of the 2 players"),
        ({"options": {"pack": "my.toml"}}, "no option 'pack'"),
        ({"pack": {"format": 1}}, "pack, game: must be"),
        ({"deal": {"products": [1]}}, "deal.products must list all 24 cards, not 1"),
    ],
)
def test_a_bad_header_is_named(file, change, message):
    header = json.loads(file.read_text("utf-8").split("\n")[0])
    file.write_text(json.dumps(header | change))
    with pytest.raises(RecordError, match=f"game.jsonl: Line 1: .*{message}"):
        load_record(file)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("bid 2", "this is not JSON"),
        ('{"seat": 1, "mo', "this is not JSON"),
        pytest.param("[" * 100_000, "this is not JSON", id="nested"),
        ('{"seat": 1}', 'give both "seat" and "move"'),
        ('{"seat": "1", "move": "bid 2"}', "seat: Expected"),
        ('{"seat": 1, "move": "bid 2", "by": "me"}', "Use one of: bot, timer"),
        ('{"seat": 1, "move": "bid 1"}', r"seat 1's move fails. Someone has already bid A\$1"),
    ],
)
def test_a_bad_line_in_the_middle_is_named(file, line, message):
    lines = file.read_text("utf-8").split("\n")
    file.write_text("\n".join([*lines[:2], line, *lines[3:]]), "utf-8")
    with pytest.raises(RecordError, match=f"Line 3: .*{message}"):
        load_record(file)


def test_an_empty_or_missing_record_is_named(file):
    file.write_text("\n")
    with pytest.raises(RecordError, match="This record is empty"):
        load_record(file)
    with pytest.raises(RecordError, match=r"other\.jsonl: Cannot read the file"):
        load_record(file.with_name("other.jsonl"))


def test_history_has_each_line_so_far():
    match = lemontable.new_match("good-deals", seed=1)
    match.play(0, "BID 3")
    before = match.history
    match.play(1, "bid 4")
    assert [(line.seat, line.move) for line in match.history] == [(0, "bid 3"), (1, "bid 4")]
    assert len(before) == 1


def test_a_record_names_its_built_in_pack_and_an_unknown_one_is_refused(tmp_path):
    path = tmp_path / "game.jsonl"
    lemontable.new_match("lemonade-stand", options={"pack": "corner-stand"}).save(path)
    text = path.read_text()
    assert '"pack_name":"corner-stand"' in text and '"pack":' not in text
    path.write_text(text.replace("corner-stand", "../pack"))
    with pytest.raises(lemontable.RecordError, match="but only corner-stand, summer-fair"):
        lemontable.load_record(path)


def test_a_file_comes_before_a_built_in_pack_of_the_same_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = GAMES["good-deals"].pack_text("market-street").replace("Pencil", "Quill")
    (tmp_path / "market-street").write_text(text, "utf-8")
    game = lemontable.new_match("good-deals", options={"pack": "market-street"}).game
    assert game.pack.product[0].name["en"] == "Quill"


def test_a_record_replays_by_its_own_version_of_the_rules(tmp_path, monkeypatch):
    stand = type(GAMES["lemonade-stand"])
    first = stand.rules

    def richer_in_version_2(self, players, options, pack, version):
        return first(self, players, {**options, "start_cents": 25 * version}, pack, version)

    options = {"pack": steady_pack()}
    lemontable.new_match("lemonade-stand", options=options).save(tmp_path / "1")
    monkeypatch.setattr(stand, "rules_versions", (1, 2))
    monkeypatch.setattr(stand, "rules", richer_in_version_2)
    lemontable.new_match("lemonade-stand", options=options).save(tmp_path / "2")
    stands = [lemontable.load_record(tmp_path / name).view(0).stands[0] for name in "12"]
    assert [stand.cash for stand in stands] == [25, 50]
