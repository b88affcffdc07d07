"""The peak memory of `lemontable arena` as the number of games grows. Needs Linux or macOS."""

import os
import subprocess
import sys

GAMES = (500, 50_000)
MOST_GROWTH = 1.1


def peak_megabytes(games: int, jobs: int) -> float:
    """Of the largest process, be it the command or one of its workers."""
    command = f"-m lemontable arena good-deals --bots random,random --games {games} --jobs {jobs}"
    quiet = subprocess.DEVNULL
    process = subprocess.Popen([sys.executable, *command.split()], stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: python {command}")
    return usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)


def main() -> None:
    growth = []
    for jobs in (1, 2):
        peaks = [peak_megabytes(games, jobs) for games in GAMES]
        for games, peak in zip(GAMES, peaks, strict=True):
            print(f"--jobs {jobs} --games {games:<8}{peak:>6.1f} MB", flush=True)
        growth.append(peaks[-1] / peaks[0])
    sys.exit(max(growth) > MOST_GROWTH)


if __name__ == "__main__":
    main()
