import os
import re
import subprocess
import sys
from pathlib import Path

import msgspec

from lemontable.core.limits import Limits

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text("utf-8")


def test_the_readmes_code_and_commands_run(tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    [code] = re.findall(r"```python\n(.*?)```", README, re.S)
    commands = re.findall(r"^lemontable (.*)", README, re.M)
    assert len(commands) == 2
    for arguments in (["-c", code], *(["-m", "lemontable", *line.split()] for line in commands)):
        assert subprocess.check_output([sys.executable, *arguments], cwd=tmp_path)


def test_the_readmes_scripts_can_be_run():
    scripts = re.findall(r"^(scripts/\w+)", README, re.M)
    assert [os.access(ROOT / script, os.X_OK) for script in scripts] == [True, True]


def test_the_hosting_page_states_every_limit_as_it_is():
    page = (ROOT / "docs/hosts/hosting.md").read_text("utf-8")
    stated = {name: int(value) for name, value in re.findall(r"^\| `(\w+)` \| (\d+) ", page, re.M)}
    assert stated == msgspec.structs.asdict(Limits())
