"""The project's dependencies, installed for another platform, and their licences."""

import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Collection, Mapping, Sequence
from importlib.metadata import Distribution, distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts.editions.build_context import ROOT

_LICENCE_FILES = ("LICEN", "COPYING", "NOTICE")


def read_requirements(excluded: Collection[str]) -> list[str]:
    """All that pyproject.toml lists, so that a new one is in every edition that does not object."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [line for line in project["dependencies"] if _parse_name(line) not in excluded]


def read_constraints(overrides: Mapping[str, str]) -> list[str]:
    """The versions that the tests run on, but for those that a platform has no wheel of."""
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    retained_lines = [
        line for line in lines if line[:1].isalnum() and _parse_name(line) not in overrides
    ]
    return [*retained_lines, *(f"{name}=={version}" for name, version in overrides.items())]


def install_for_platform(
    requirements: Sequence[str],
    constraints: Sequence[str],
    directory: Path,
    platform: str,
    python: str,
) -> None:
    with tempfile.TemporaryDirectory() as temporary_directory:
        pins = Path(temporary_directory, "constraints.txt")
        pins.write_text("\n".join(constraints), "utf-8")
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        target_options = [
            f"--dest={temporary_directory}",
            f"--platform={platform}",
            f"--python-version={python}",
        ]
        options = ["--only-binary=:all:", f"--constraint={pins}"]
        subprocess.run([*pip, *target_options, *options, *requirements], check=True)
        # Not `pip install`, which would hold them to the version of the Python that runs it.
        for wheel in Path(temporary_directory).glob("*.whl"):
            shutil.unpack_archive(wheel, directory, "zip")


def collect_licenses(directory: Path) -> str:
    """Of every distribution that is installed there."""
    found = sorted(
        distributions(path=[str(directory)]), key=lambda distribution: distribution.name.lower()
    )
    return "\n\n".join(map(_read_license, found))


def format_section(title: str, text: str) -> str:
    return f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}\n"


def _read_license(distribution: Distribution) -> str:
    metadata = distribution.metadata
    files = [
        file
        for file in distribution.files or ()
        if file.parts[0].endswith(".dist-info") and file.name.upper().startswith(_LICENCE_FILES)
    ]
    texts = dict.fromkeys(Path(str(file.locate())).read_text("utf-8", "replace") for file in files)
    # A few wheels carry no file, and only name their licence.
    fields = ("License-Expression", "License", "Author", "Home-page")
    named = [f"{field}: {value}" for field in fields for value in metadata.get_all(field, [])]
    if not texts and not any(line.startswith("License") for line in named):
        raise LookupError(f"{distribution.name} does not say what its licence is.")
    return format_section(
        f"{distribution.name} {distribution.version}", "\n\n".join(texts or named)
    )


def _parse_name(requirement: str) -> str:
    return canonicalize_name(Requirement(requirement).name)
