"""Rules about source text that the import checkers cannot express."""

import re
from pathlib import Path

from lemontable.games import GAMES

ROOT = Path(__file__).parents[1]


def list_sources(directory: str, *patterns: str) -> list[Path]:
    files = (file for pattern in patterns for file in (ROOT / directory).rglob(pattern))
    return [file for file in files if ".test." not in file.name]


def test_nothing_outside_the_game_directories_names_a_game():
    # The colour and the CSS variable "lemon" are not the game, so that name counts only quoted.
    names = "|".join(re.sub("-", "[-_ ]?", name) for name in GAMES if name != "lemon")
    game_name = re.compile(rf"(?i)\b({names})\b|[\"'/.]lemon[\"'/.]")
    sources = [
        file
        for directory in ("src/lemontable", "web/src")
        for file in list_sources(directory, "*.py", "*.ts", "*.tsx", "*.ftl")
        if file.relative_to(ROOT / directory).parts[0] != "games"
    ]
    assert len(sources) > 100
    assert [str(file) for file in sources if game_name.search(file.read_text("utf-8"))] == []


def test_the_client_names_no_path_that_only_a_server_has():
    """The one-file edition has neither assets nor paths, so these come from `#location`."""
    server_path = re.compile(r"""(src|href)=\{?["`]|location\.(hash|pathname)""")
    # Pages that the one-file edition never shows.
    served_only = {"location.ts", "share.tsx", "teacher-home.tsx", "take-home.tsx"}
    sources = [file for file in list_sources("web/src", "*.ts*") if file.name not in served_only]
    assert [file.name for file in sources if server_path.search(file.read_text("utf-8"))] == []
