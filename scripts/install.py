"""Install the checkout into the running virtual environment, from wheels only.

`environment.sh` runs this in a new environment, so it imports only the standard library. The
arguments are the extras to install.
"""

import platform
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
CONSTRAINTS = ROOT / "constraints.txt"
LOG_FILE = Path(sys.prefix, "install.log")

# What uv and pip print when the index answered, but has no wheel for this Python and platform.
_NO_WHEEL = re.compile(r"no (usable )?wheels|have a source distribution or wheel|No matching distr")
_NO_NETWORK = re.compile(r"Failed to (fetch|download)|Retrying \(|npm error (network|code E[A-Z])")


class InstallError(Exception):
    """An installer exited with an error. `output` is its standard output and standard error."""

    def __init__(self, output: str) -> None:
        super().__init__(output)
        self.output = output

    @property
    def is_missing_wheel(self) -> bool:
        text = " ".join(self.output.split())
        return bool(_NO_WHEEL.search(text)) and not _NO_NETWORK.search(text)


def run_module(*arguments: str | Path, standard_input: str = "") -> None:
    """Run `python -m *arguments` in the checkout. Raise `InstallError` if it fails."""
    process = subprocess.run(
        [sys.executable, "-m", *arguments],
        cwd=ROOT,
        input=standard_input,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if process.returncode:
        raise InstallError(process.stdout)


def install_project(extras: list[str]) -> None:
    """Install uv with pip, then everything else with uv, which is several times faster."""
    # Relative, because uv splits the values of these options at spaces.
    constraints = CONSTRAINTS.name
    run_module("pip", "install", "--only-binary=:all:", f"--constraint={constraints}", "uv")
    command = [
        *("uv", "pip", "install", f"--python={sys.executable}", "--system-certs"),
        *(f"--constraints={constraints}", f"--build-constraints={constraints}"),
        *("--only-binary=:all:", "--no-binary=lemontable", "--reinstall-package=lemontable"),
        f"--editable=.[{','.join(extras)}]" if extras else "--editable=.",
    ]
    try:
        run_module(*command)
    except InstallError as error:
        if not (error.is_missing_wheel and re.search("numba|llvmlite", error.output)):
            raise
        # Environment markers cannot tell musl or an old glibc from a Linux that has the wheel.
        run_module(*command, "--excludes=-", standard_input="numba")


def describe_failure(error: InstallError) -> str:
    """Return one sentence that says what the user can do about `error`."""
    if error.is_missing_wheel:
        system = f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
        advice = (
            f"A library has no ready-made package for {system}: use 64-bit Python 3.14 on a current"
            " Linux or macOS, or open lemontable.html, which needs no set-up"
        )
    else:
        advice = (
            "Set-up failed: check the internet connection and the free disk space, and try again"
        )
    return f"{advice} (details are in {LOG_FILE})."


def main() -> None:
    try:
        install_project(sys.argv[1:])
    except InstallError as error:
        LOG_FILE.write_text(error.output, "utf-8")
        sys.exit(describe_failure(error))


if __name__ == "__main__":
    main()
