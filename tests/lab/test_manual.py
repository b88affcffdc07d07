"""The pages for bot writers say what the code does."""

import re
from pathlib import Path

import pytest

from lemontable import _catalog
from lemontable.games import GAMES
from lemontable.lab.spaces import Spaces
from tests.games.setups import every_game, every_game_with
from tests.openspiel import require_openspiel

DOCS = Path(__file__).parents[2] / "docs/bot-writers"
API, ENVIRONMENTS = (
    (DOCS / page).read_text("utf-8") for page in ("python-api.md", "environments.md")
)
EXAMPLES = re.findall(r"```python\n(.*?)```", API + ENVIRONMENTS, re.DOTALL)


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_runs(example, tmp_path, monkeypatch):
    if "pyspiel" in example:
        require_openspiel()
    monkeypatch.chdir(tmp_path)
    exec(example, {})


@every_game_with("kernel_module")
def test_every_field_is_listed_in_its_order(game):
    listed = re.findall(r"^\| (`[^|]+) \|", ENVIRONMENTS.partition("## Observations")[2], re.M)
    assert ", ".join(f"`{name}`" for name in Spaces(game, 4).fields) in ", ".join(listed)


@every_game
def test_every_refusal_code_is_listed(game):
    codes = re.findall(r"^refused-(\S+) =", _catalog.source(GAMES[game].package, "en"), re.M)
    assert codes and [code for code in codes if f"`{code}`" not in API] == []


@pytest.mark.parametrize(
    ("name", "histories", "states"),
    re.findall(r"^\| `(lemontable_.*)` \| ([\d,]+) \| ([\d,]+) \|", ENVIRONMENTS, re.M),
)
def test_a_game_that_is_small_enough_to_solve_has_its_stated_size(name, histories, states):
    require_openspiel()
    import pyspiel

    from lemontable.lab.openspiel import register

    register()
    found, known = [pyspiel.load_game(name).new_initial_state()], set()
    for state in found:
        found += [state.child(action) for action in state.legal_actions()]
        if state.current_player() >= 0:
            known.add(state.information_state_string())
    assert (f"{len(found):,}", f"{len(known):,}") == (histories, states)
