"""mypy checks a game's parts against their protocols, and follows them to their callers."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# A trailing comment is the error code that mypy must report for that line.
SOURCE = """
from lemontable._kernels.kernel import Kernel, kernel_factory
from lemontable.analysis.coach import Coach, SupportsCoach
from lemontable.core.game import Descriptor, Game, Level
from lemontable.games.good_deals.rules import DealsRules

class WrongParameters(SupportsCoach):
    def create_coach(self) -> Coach:  # override
        raise NotImplementedError

class WrongResult(SupportsCoach):
    def create_coach(self, game: Game) -> str:  # override
        return ""

class MissingMethod(SupportsCoach): ...

MissingMethod()  # abstract
Level(len)  # arg-type

@kernel_factory  # arg-type
def new_kernel(rules: DealsRules) -> Kernel:
    raise NotImplementedError

def call_coach(descriptor: Descriptor, game: Game) -> None:
    descriptor.create_coach(game)  # attr-defined
    if isinstance(descriptor, SupportsCoach):
        descriptor.create_coach(game).hint("pass")  # arg-type
"""


@pytest.mark.long
def test_mypy_rejects_parts_and_calls_with_the_wrong_signature(tmp_path):
    (tmp_path / "parts.py").write_text(SOURCE, "utf-8")
    command = [sys.executable, "-m", "mypy", "--no-color-output", tmp_path / "parts.py"]
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    lines = enumerate(SOURCE.splitlines(), 1)
    expected = [(str(number), line.partition("# ")[2]) for number, line in lines if "#" in line]
    assert re.findall(r"(?m)parts.py:(\d+): error: .*\[([\w-]+)\]$", output) == expected, output
