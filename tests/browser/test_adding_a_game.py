"""Follows docs/contributors/adding-a-game.md on a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lemontable.games import GAMES
from tests.server_harness import Server

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/contributors/adding-a-game.md").read_text("utf-8")
# Those that do something for each game, other than what a whole server does with all of them.
CHECKS = "pytest -q -p no:cacheprovider --ignore=tests/browser -k 'high or test_layout'"


class Copy:
    def __init__(self, directory):
        self.directory = directory
        # Bytecode and mypy's cache are copied, because rebuilding them takes most of a minute.
        ignored = ("node_modules", "static", "build", "dist", ".git", ".venv", ".[!m]*_cache")
        shutil.copytree(
            ROOT, directory, ignore=shutil.ignore_patterns(*ignored), dirs_exist_ok=True
        )
        (directory / "web/node_modules").symlink_to(ROOT / "web/node_modules")
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        self.env = {"PYTHONPATH": str(directory / "src"), "PATH": path}

    def run(self, command):
        subprocess.run(
            ["bash", "-ec", command], cwd=self.directory, env=os.environ | self.env, check=True
        )

    def follow(self, heading):
        section = PAGE.partition(f"## {heading}\n")[2].partition("\n## ")[0]
        steps = re.findall(r"(?:`(\S+)`\.)?\n\n   ```(\w+)\n(.*?)   ```", section, re.S)
        assert len(steps) == 4
        for file, language, code in steps:
            if language == "sh":
                self.run(textwrap.dedent(code))
            else:
                self._patch(self.directory / file, re.sub(r"(?m)^   ", "", code))
        self.run("source scripts/environment.sh; run_npm run --silent build")

    def _patch(self, file, diff):
        """Replace each `-` line with the next line, and insert other `+` lines above the next."""
        text = file.read_text("utf-8")
        for hunk in re.findall(r"-.*\n\+.*\n|(?:\+.*\n)+ .*\n", diff):
            lines = hunk.splitlines()
            old = "".join(f"\n{line[1:]}" for line in lines if line[0] != "+")
            new = "".join(f"\n{line[1:]}" for line in lines if line[0] != "-")
            assert old in text
            text = text.replace(old, new, 1)
        file.write_text(text, "utf-8")


def finish_a_game(visit, server):
    ana = visit(url=server.url)
    ana.page.goto("")
    ana.page.get_by_role("link", name="High Card").click()
    expect(ana.page.get_by_role("link", name="Rules")).to_be_visible()
    expect(ana.page.get_by_role("link", name="Print")).to_have_count(0)
    ana.get_button("Play against bots").click()
    expect(ana.get_button("Stay")).to_be_visible()
    hints = ana.get_button("Hint").count()
    ana.get_button("Stay").click()
    expect(ana.page.locator(".standings li")).to_have_count(3)
    return ana, hints


def teach_a_lesson(visit, server):
    teacher, ana = visit(url=server.url), visit(url=server.url)
    teacher.page.goto("host")
    teacher.page.get_by_role("radio", name="High Card").check()
    teacher.get_button("Open the class").click()
    teacher.page.wait_for_url("**/teach/*")
    code = teacher.page.url.rpartition("/")[2]
    token = server.post(f"api/classes/{code}/pupils", name="Ana").json()["token"]
    ana.page.goto(f"c/{code}#seat={token}")
    teacher.get_button("Start").click()
    ana.get_button("Stay").click()
    expect(teacher.page.get_by_text("This game has no debrief")).to_be_visible()
    teacher.page.goto(f"teach/{code}/marks")
    expect(teacher.page.locator(".gradebook")).to_contain_text("Ana")


@pytest.mark.long
@pytest.mark.timeout(900)
@pytest.mark.skipif("high-card" in GAMES, reason="the steps have been followed here already")
def test_the_steps_give_a_game_that_passes_its_checks_and_then_gains_a_coach(visit, tmp_path):
    copy = Copy(tmp_path)
    copy.follow("The game")
    copy.run(CHECKS)
    with Server(tmp_path, env=copy.env) as server:
        ana, hints = finish_a_game(visit, server)
        assert hints == ana.get_button("Review my game").count() == 0
        teach_a_lesson(visit, server)

    assert all(
        "high" in path for path in re.findall(r"(?:src|tests)/[\w/.-]+", PAGE.split("## ")[2])
    )
    copy.follow("A coach")
    copy.run(f"scripts/lint; {CHECKS}")
    with Server(tmp_path, env=copy.env) as server:
        ana, hints = finish_a_game(visit, server)
        ana.get_button("Review my game").click()
        expect(ana.page.get_by_text("to stay in")).to_be_visible()
        assert hints == 1
