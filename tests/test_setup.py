"""Set-up never compiles, and it explains a failure in one sentence."""

import io
import os
import shutil
import site
import subprocess
import sys
import tarfile
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def write_source_distribution(directory, name):
    """Write a package with no wheel, whose build would create the file `compiled`."""
    files = {
        "PKG-INFO": f"Metadata-Version: 2.2\nName: {name}\nVersion: 1.0\n",
        "pyproject.toml": '[build-system]\nrequires=[]\nbuild-backend="b"\nbackend-path=["."]',
        "b.py": f"open({str(directory / 'compiled')!r}, 'w')",
    }
    with tarfile.open(directory / f"{name}-1.0.tar.gz", "w:gz") as archive:
        for filename, text in files.items():
            member = tarfile.TarInfo(f"{name}-1.0/{filename}")
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))


def install_project_that_requires(dependency, directory):
    """Run install.py on a project whose only `dependency` exists only as source."""
    write_source_distribution(directory, dependency)
    (directory / "src/lemontable").mkdir(parents=True)
    (directory / "src/lemontable/__init__.py").touch()
    (directory / "constraints.txt").touch()
    (directory / "pyproject.toml").write_text(
        f'[project]\nname = "lemontable"\nversion = "1"\ndependencies = ["{dependency}"]\n'
        '[build-system]\nrequires = ["uv_build"]\nbuild-backend = "uv_build"\n'
        '[tool.uv]\nno-index = true\nfind-links = ["."]\n'
    )
    (directory / "scripts").mkdir()
    script = shutil.copy(ROOT / "scripts/install.py", directory / "scripts")
    venv.create(directory / ".venv")
    # The new environment borrows pip and uv from this one.
    environment = os.environ | {"PYTHONPATH": site.getsitepackages()[0]}
    command = [directory / ".venv/bin/python", script]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_a_library_with_no_wheel_gets_one_sentence_and_is_not_compiled(tmp_path):
    process = install_project_that_requires("numpy", tmp_path)
    [sentence] = process.stderr.splitlines()
    assert process.returncode == 1 and "has no ready-made package for Python 3." in sentence
    assert "numpy" in (tmp_path / ".venv/install.log").read_text()
    assert not (tmp_path / "compiled").exists()


def test_numba_is_left_out_where_it_has_no_wheel(tmp_path):
    process = install_project_that_requires("numba", tmp_path)
    assert (process.returncode, process.stderr) == (0, "")
    installed = tmp_path.glob(".venv/lib/*/site-packages/*.dist-info")
    assert [path.name for path in installed] == ["lemontable-1.dist-info"]
    assert not (tmp_path / "compiled").exists()


def test_a_python_that_is_too_old_gets_one_sentence(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    shutil.copy(ROOT / ".python-version", tmp_path)
    (old_python := tmp_path / "python3.13").write_text(
        f'#!/bin/sh\nexec "{sys.executable}" -c "import sys; sys.version_info = (3, 13); $2"\n'
    )
    old_python.chmod(0o755)
    environment = os.environ | {"PYTHON": str(old_python)}
    process = subprocess.run(
        tmp_path / "scripts/run", env=environment, capture_output=True, text=True
    )
    [sentence] = process.stderr.splitlines()
    assert process.returncode == 1 and "is not Python 3.14 or newer" in sentence
    assert not (tmp_path / ".venv").exists()


@pytest.fixture
def run_without_numba(tmp_path):
    """Run Python code in a process in which, as in its children, Numba cannot be imported."""
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['numba'] = None\n")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    options = {"env": os.environ | {"PYTHONPATH": path}, "capture_output": True, "text": True}
    return lambda *arguments: subprocess.run([sys.executable, *arguments], cwd=tmp_path, **options)


@pytest.mark.parametrize("module", ["batch", "pettingzoo"])
def test_without_numba_the_compiled_lab_says_why(run_without_numba, module):
    last_line = run_without_numba("-c", f"import lemontable.lab.{module}").stderr.splitlines()[-1]
    assert "need Numba, which is not installed because it has no wheel" in last_line


@pytest.mark.long
def test_without_numba_the_rest_of_the_lab_works(run_without_numba):
    code = (
        "from lemontable.lab import codec, dataset, gym\n"
        "for game in ('lemonade-stand', 'good-deals', 'lemon', 'limonada'):\n"
        "    environment = gym.env(game)\n"
        "    environment.reset(seed=1)\n"
        "    environment.step(int(environment.action_masks().argmax()))\n"
    )
    arena = ["-m", "lemontable", "arena", "good-deals", "--bots=expert,easy", "--games=2"]
    for process in (run_without_numba("-c", code), run_without_numba(*arena)):
        assert process.returncode == 0, process.stderr
