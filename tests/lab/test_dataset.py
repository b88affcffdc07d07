import tracemalloc

import pytest

from lemontable import RecordError, RecordWarning, new_match
from lemontable.lab import dataset
from lemontable.lab.codec import Codec
from tests.games.setups import Wanderer, every_game


def saved(path, game, players=3, seed=0):
    """A game whose seats move in any order. Returns it, and what each mover saw."""
    match, seen = new_match(game, players, seed=seed), []
    wanderer = Wanderer(match.game, seed)
    while match.result is None and len(seen) < 120:
        seat, move = wanderer.next_move(match)
        seen.append(match.observe(seat))
        match.play(seat, move, by="timer" if len(seen) == 2 else None)
    match.stop()
    match.save(path)
    return match, seen


def arrays_of(data):
    return [part for part in vars(data).values() if hasattr(part, "nbytes")]


@every_game
def test_each_row_is_what_its_mover_saw_and_did(game, tmp_path):
    paths = [tmp_path / "b.jsonl", tmp_path / "a.jsonl"]
    games = [saved(path, game, seed=seed) for seed, path in enumerate(paths)]
    data, codec, row = dataset.load(iter(paths)), Codec(game, 3), 0
    for number, (match, observations) in enumerate(games):
        for seen, line in zip(observations, match.history, strict=False):
            assert (data.observation[row] == codec.encode(seen)).all()
            assert (data.mask[row] == codec.mask(seen)).all()
            assert (codec.actions[data.action[row]], data.seat[row]) == (line.move, line.seat)
            assert data.score[row] == match.result.scores[line.seat]
            assert data.won[row] == (line.seat in match.result.winners)
            assert (data.by_table[row], data.record[row]) == (line.by is not None, number)
            row += 1
    assert {len(column) for column in arrays_of(data)} == {row} == {len(data)}
    assert data.observation.flags.writeable
    assert dataset.load(tmp_path).paths == tuple(sorted(paths))


def test_a_classs_uneven_tables_load_one_size_at_a_time(tmp_path):
    for number, players in enumerate((3, 4, 3)):
        saved(tmp_path / f"{number}.jsonl", "good-deals", players)
    (tmp_path / "._0.jsonl").write_bytes(b"\0\5\26\7")
    with pytest.raises(RecordError, match=r"1\.jsonl has good-deals for 4, .* players=\."):
        dataset.load(tmp_path)
    assert [path.stem for path in dataset.load(tmp_path, players=3).paths] == ["0", "2"]


def test_a_live_tables_record_loads(server, tmp_path):
    code, [token] = server.create_table("lemonade-stand", 3, options={"days": 1})
    with server.connect(code, token) as ana:
        ana.wait_for_state(lambda state: sum(s["sealed"] for s in state["view"]["stands"]) == 2)
        ana.move("price 5 cups 5")
    (tmp_path / "live.jsonl").write_bytes(server.http.get(f"api/tables/{code}/record").content)
    data = dataset.load(str(tmp_path / "live.jsonl"))
    assert data.seat[~data.by_table].tolist() == [0] == data.seat[-1:].tolist()
    assert data.observation[-1, data.codec.fields["sealed"]].tolist() == [0, 1, 1]


def test_odd_and_missing_records(tmp_path):
    path = tmp_path / "game.jsonl"
    for nothing, said in ((tmp_path, "no records"), (path, "game.jsonl"), ([3], "not 3")):
        with pytest.raises(RecordError, match=said):
            dataset.load(nothing)
    new_match("lemon").save(path)
    assert dataset.load(path).mask.shape == (0, len(Codec("lemon").actions))
    _, seen = saved(path, "good-deals")
    path.write_text(path.read_text().replace('{"stop":true}\n', "")[:-5])
    with pytest.warns(RecordWarning):
        assert len(dataset.load(path).action) == len(seen) - 1


def test_memory_grows_by_little_more_than_the_rows(tmp_path):
    def peak_and_size(records):
        tracemalloc.start()
        data = dataset.load([tmp_path] * records)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak, sum(column.nbytes for column in arrays_of(data))

    saved(tmp_path / "game.jsonl", "good-deals")
    dataset.load(tmp_path)  # Fills the caches.
    (small_peak, small), (peak, size) = peak_and_size(2), peak_and_size(22)
    assert peak - small_peak < 1.5 * (size - small)


def test_two_packs_are_never_mixed_though_their_rows_have_one_width(tmp_path):
    for pack in ("corner-stand", "summer-fair"):
        new_match("lemonade-stand", options={"pack": pack}).save(tmp_path / f"{pack}.jsonl")
    with pytest.raises(RecordError, match=r'pack=summer-fair.*pack=corner-stand.*{"pack"'):
        dataset.load(tmp_path)
    for pack in ("corner-stand", "summer-fair"):
        assert dataset.load(tmp_path, options={"pack": pack}).paths == (tmp_path / f"{pack}.jsonl",)
