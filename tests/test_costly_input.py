"""No small file is costly. How long each takes is in `benchmarks/costly_input.py`."""

import subprocess
import sys
from pathlib import Path

import pytest

CAPPED = """
import resource, psutil
from tests.costly import COSTLY, outcome_of
inputs = {name: make() for name, (_, make, _) in COSTLY.items()}
outcome_of(COSTLY["list: sparse"][0], b"Zo\\xeb")
resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + 150 * 2**20,) * 2)
for name, (read, _, expected) in COSTLY.items():
    print(name, expected in outcome_of(read, inputs[name]), sep="\\t")
"""


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a cap on memory.")
def test_each_is_read_or_refused_for_its_cause_within_150_megabytes():
    command, root = [sys.executable, "-c", CAPPED], Path(__file__).parents[1]
    done = subprocess.run(command, capture_output=True, text=True, cwd=root)
    assert done.returncode == 0, done.stderr
    outcomes = dict(line.split("\t") for line in done.stdout.splitlines())
    assert len(outcomes) > 30
    assert [name for name, right in outcomes.items() if right != "True"] == []
