"""The package installs from wheels on every supported system, and works outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.server_harness import Server

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
PYTHON_VERSIONS = ("3.14", "3.15")
PLAY_EVERY_GAME = """
import lemontable
for game in ("lemonade-stand", "good-deals", "lemon", "limonada"):
    match = lemontable.new_match(game, players=2, seed=1)
    bot = lemontable.new_bot("easy", match.game, seed=1)
    for turn in range(5000):
        if match.result is None:
            seat = match.waiting[turn % len(match.waiting)]
            match.play(seat, bot.choose(match.observe(seat)))
    assert match.result.winners, game
print(lemontable.__file__)
"""

pytestmark = pytest.mark.long


def run_uv(*arguments, **options):
    environment = {"UV_SYSTEM_CERTS": "1", "UV_PYTHON_DOWNLOADS": "never"}
    environment = os.environ | environment | {"npm_config_prefer_offline": "true"}
    command = [sys.executable, "-m", "uv", *arguments]
    return subprocess.run(command, env=environment, text=True, **{"check": True, **options})


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository whose one commit is the working tree."""
    directory = tmp_path_factory.mktemp("repository")
    ignored = shutil.ignore_patterns("node_modules", "static", "__pycache__")
    for name in ("src", "web", "scripts"):
        shutil.copytree(ROOT / name, directory / name, ignore=ignored)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, directory)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-q", "--no-gpg-sign", "-m", "All"]):
        subprocess.run([*git, *arguments], cwd=directory, check=True)
    return directory


@pytest.fixture(scope="module", params=["wheel", "git"])
def requirement(request, repository, tmp_path_factory):
    if request.param == "git":
        return f"git+{repository.as_uri()}"
    output_directory = tmp_path_factory.mktemp("wheel")
    run_uv("build", "--wheel", f"--out-dir={output_directory}", repository)
    [wheel] = output_directory.glob("*.whl")
    return str(wheel)


@pytest.mark.parametrize("python_version", PYTHON_VERSIONS)
def test_an_installed_copy_plays_and_serves_with_no_node(requirement, python_version, tmp_path):
    venv, python = tmp_path / "venv", tmp_path / "venv/bin/python"
    if run_uv("venv", f"--python={python_version}", venv, cwd=tmp_path, check=False).returncode:
        pytest.skip(f"Python {python_version} is not installed")
    options = ["--only-binary=:all:", "--constraints=constraints.txt"]
    if requirement.startswith("git+"):
        options.append("--no-binary=lemontable")
    run_uv("pip", "install", f"--python={python}", *options, requirement, cwd=ROOT)

    isolated = {"PATH": str(tmp_path / "empty"), "PYTHONPATH": ""}
    options = {"cwd": tmp_path, "env": os.environ | isolated, "text": True}
    assert str(venv) in subprocess.check_output([python, "-c", PLAY_EVERY_GAME], **options)
    version_line = subprocess.check_output([venv / "bin/lemontable", "--version"], **options)
    assert version_line == f"lemontable {PROJECT['version']}\n"

    server = Server(tmp_path, env=isolated)
    server.program = [venv / "bin/lemontable"]
    with server:
        assets = re.findall(r'"(assets/[^"]+)"', server.http.get("").text)
        assert [server.http.get(asset).status_code for asset in assets] == [200] * 4
        assert "lemon-name" in server.http.get("locale/es").text
        code, [token] = server.create_table("lemonade-stand")
        with server.connect(code, token) as ana:
            ana.wait_for_state(lambda state: state["view"]["stands"][1]["sealed"])


@pytest.mark.parametrize("python_version", PYTHON_VERSIONS)
@pytest.mark.parametrize(
    ("platform", "has_numba"),
    [
        ("x86_64-apple-darwin", False),
        ("aarch64-apple-darwin", True),
        ("x86_64-pc-windows-msvc", True),
        ("aarch64-pc-windows-msvc", False),
        ("x86_64-manylinux_2_28", True),
        ("aarch64-manylinux_2_28", True),
    ],
)
def test_every_pinned_library_has_a_wheel(platform, has_numba, python_version):
    target = [f"--python-platform={platform}", f"--python-version={python_version}"]
    options = ["--only-binary=:all:", "--constraints=constraints.txt", f"--python={sys.executable}"]
    command = ["pip", "compile", "pyproject.toml", *target, *options]
    requirements = run_uv(*command, cwd=ROOT, stdout=subprocess.PIPE).stdout
    assert "numpy==" in requirements
    assert ("numba==" in requirements) == has_numba
