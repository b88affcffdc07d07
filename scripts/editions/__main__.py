"""Build Lemontable's editions."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from scripts.editions import EDITIONS, windows
from scripts.editions.build_context import ROOT, BuildContext


def main() -> None:
    parser = argparse.ArgumentParser("scripts/release", description=__doc__)
    parser.add_argument("editions", nargs="*", help=f"any of {', '.join(EDITIONS)} (default: all)")
    parser.add_argument("--into", type=Path, default=ROOT / "dist", help="the folder to build into")
    parser.add_argument("--check", action="store_true", help="then try the Windows zip under Wine")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.editions if name not in EDITIONS]:
        parser.error(f"There is no edition {unknown[0]!r}. Choose from {', '.join(EDITIONS)}.")
    if arguments.check and "windows" not in (arguments.editions or EDITIONS):
        parser.error("--check tries the edition windows, so name that too.")
    arguments.into.mkdir(parents=True, exist_ok=True)
    with BuildContext() as context:
        for name in arguments.editions or EDITIONS:
            output_path = EDITIONS[name](context, arguments.into.resolve())
            size = sum(
                file.stat().st_size
                for file in (output_path, *output_path.rglob("*"))
                if file.is_file()
            )
            print(f"{size / 1e6:5.1f} MB  {output_path}")
    if arguments.check:
        tests = [sys.executable, "-m", "pytest", "--verbose", "tests/windows/under_wine.py"]
        environment = os.environ | {"LEMONTABLE_ZIP": str(arguments.into.resolve() / windows.NAME)}
        sys.exit(subprocess.run(tests, cwd=ROOT, env=environment).returncode)


main()
