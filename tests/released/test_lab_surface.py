"""The lab's public names and observation encodings are stable. All else in it is private."""

import pkgutil
import re
from pathlib import Path

import pytest

from lemontable import lab
from tests.released import surface
from tests.released.fixture_files import find_mismatches, load_fixture

EXPECTED = load_fixture("surface-lab-1.json")
LAB_MODULES = [
    module.name for module in pkgutil.iter_modules(lab.__path__) if module.name[0] != "_"
]
MANUAL = "".join(
    (Path(__file__).parents[2] / "docs/bot-writers" / page).read_text("utf-8")
    for page in ("environments.md", "python-api.md")
)


def test_commands_and_flags_are_stable():
    assert find_mismatches(surface.describe_commands(), EXPECTED["commands"]) == []


@pytest.mark.parametrize(("game", "players", "options", "digests"), EXPECTED["numbers"])
def test_observation_and_action_encodings_are_stable(game, players, options, digests):
    assert surface.digest_encodings(game, players, options) == digests


@pytest.mark.parametrize("stem", LAB_MODULES)
def test_each_lab_module_is_pinned_or_documented_as_private(stem):
    module = surface.import_public_module(f"lemontable.lab.{stem}")
    exports = None if module.__doc__.startswith("Private") else sorted(module.__all__)
    assert exports == surface.LAB_EXPORTS.get(module.__name__)


@pytest.mark.parametrize("owner", ["codec", "gym env", "pettingzoo env", "dataset"])
def test_lab_objects_expose_only_documented_members(owner):
    members = surface.describe_name(owner)
    assert {name for name in members if not re.search(rf"`(\w+\.)?{name}\b", MANUAL)} == set()
