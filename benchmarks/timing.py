"""Measure our work beside a peer's, by CPU time, in one run."""

import os
import platform
import statistics
import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

# Does a little work, and says how many units that was.
Work = Callable[[], int]

PLAYERS = 4
# Random racers almost never finish. This is about the length of a game between bots.
MOVE_CAP = 400

ROUNDS = 21
SECONDS_A_ROUND = 0.1


def rate(work: Work, clock: Callable[[], float] = time.process_time) -> float:
    done, start = 0, clock()
    while (spent := clock() - start) < SECONDS_A_ROUND:
        done += work()
    return done / spent


def rates(
    works: Iterable[Work], clock: Callable[[], float] = time.process_time
) -> list[list[float]]:
    """Each work's rate in each round. They take turns, so a busy moment slows them all alike."""
    works = list(works)
    for work in works:
        work()  # Compiles and fills caches.
    rounds = [[rate(work, clock) for work in works] for _ in range(ROUNDS)]
    return [list(column) for column in zip(*rounds, strict=True)]


def report(name: str, ours: list[float], theirs: list[float], target: float) -> bool:
    ratio = statistics.median(a / b for a, b in zip(ours, theirs, strict=True))
    verdict = "" if ratio >= target else f"  below {target:g}x"
    print(f"  {name:<28}{statistics.median(ours):>14,.0f}{ratio:>8.1f}x{verdict}")
    return ratio >= target


def compare(
    title: str, peer: str, peer_work: Work, ours: Mapping[str, Work], target: float
) -> bool:
    """Print each median rate and its ratio to the peer's. True if all reach the target."""
    print(f"{title}, on {hardware()}")
    theirs, *measured = rates([peer_work, *ours.values()])
    print(f"  {peer:<28}{statistics.median(theirs):>14,.0f}")
    met = [report(name, own, theirs, target) for name, own in zip(ours, measured, strict=True)]
    return all(met)


def hardware() -> str:
    about = Path("/proc/cpuinfo")
    lines = about.read_text().splitlines() if about.exists() else []
    models = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    cpu = next(models, platform.processor())
    return f"{cpu} ({os.cpu_count()} cores), Python {platform.python_version()}"
