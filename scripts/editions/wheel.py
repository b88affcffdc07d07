"""The wheel, for anyone who has Python. The licences of its browser client are inside it."""

import shutil
import subprocess
import sys
from pathlib import Path

from scripts.editions.build_context import ROOT, BuildContext


def build(context: BuildContext, dist: Path) -> Path:
    return Path(shutil.copy(context.run_once(build_wheel), dist))


def build_wheel(context: BuildContext) -> Path:
    directory = context.create_directory()
    pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--no-deps", "--no-build-isolation", "-w", directory, ROOT], check=True)
    [wheel] = directory.iterdir()
    return wheel
