import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import lemontable
from lemontable._kernels.bits import ALL, nth, spread
from lemontable._kernels.compiler import Constant, compiled, compiled_for
from lemontable.games.good_deals import kernel as good_deals

TOY = """
from lemontable._kernels.compiler import compiled
from lemontable.games.toy.rules import PRIZE

@compiled
def prize():
    return PRIZE
"""
ASK = "from lemontable.games.toy.kernel import prize; print(prize(), len(prize.stats.cache_hits))"


@pytest.fixture
def prize_and_hits(tmp_path):
    skipped = shutil.ignore_patterns("static", "__pycache__")
    shutil.copytree(Path(lemontable.__file__).parent, tmp_path / "lemontable", ignore=skipped)
    toy = tmp_path / "lemontable" / "games" / "toy"
    toy.mkdir()
    (toy / "kernel.py").write_text(TOY)

    def ask(prize, cache="cache"):
        (toy / "rules.py").write_text(f"PRIZE = {prize}")
        env = os.environ | {"PYTHONPATH": str(tmp_path), "NUMBA_CACHE_DIR": str(tmp_path / cache)}
        return subprocess.check_output(
            [sys.executable, "-B", "-c", ASK], env=env, text=True
        ).split()

    return ask


@pytest.mark.long
def test_the_cache_is_used_until_any_file_of_the_game_changes_and_is_optional(
    prize_and_hits, tmp_path
):
    assert [prize_and_hits(prize) for prize in (1, 1, 2)] == [["1", "0"], ["1", "1"], ["2", "0"]]
    (tmp_path / "a-file").touch()
    assert prize_and_hits(3, cache="a-file") == ["3", "0"]
    assert not list((tmp_path / "lemontable").rglob("*.nbi"))


@pytest.mark.long
def test_an_emptied_or_cut_off_cache_file_is_compiled_again(prize_and_hits, tmp_path):
    prize_and_hits(1)
    for kind, share_left in (("nbi", 0), ("nbc", 0.5)):
        [file] = (tmp_path / "cache").rglob(f"*.{kind}")
        os.truncate(file, int(file.stat().st_size * share_left))
        assert prize_and_hits(1) == ["1", "0"]


constant = None


def last_of_the_constant(out):
    out[0] = constant[0][-1]


def test_each_constant_has_code_of_its_own():
    def compiled_with(last):
        numbers = np.array([*range(2000), last])
        return compiled_for(good_deals, last_of_the_constant, Constant.of((numbers,)))

    out = np.zeros(1, np.int64)
    for last in (1, 2):
        compiled_with(last)(out)
        assert out[0] == last
    assert compiled_with(1) is compiled_with(1)


@compiled
def spread_into(out, start, size, bits):
    spread(out, start, size, bits)


@pytest.mark.parametrize("bits", [ALL, 0x5B01_A7C3_9E64_D2F1])
def test_a_set_is_written_inside_its_own_part_of_an_array_and_nowhere_else(bits):
    for start in range(3):
        for size in range(65):
            whole = np.full(90, 7, np.float32)
            expected = whole.copy()
            spread_into(whole[10:80], start, size, bits)
            expected[10 + start : 10 + start + size] = [bits >> n & 1 for n in range(size)]
            assert whole.tolist() == expected.tolist()
    for start, size in ((-1, 2), (15, 6)):
        with pytest.raises(IndexError):
            spread_into(np.zeros(20, np.float32), start, size, bits)


@compiled
def member(bits, place):
    return nth(bits, place)


def test_nth_finds_each_member_in_order():
    members = [0, 1, 7, 31, 32, 33, 50, 61]
    assert [member(sum(1 << n for n in members), place) for place in range(8)] == members
