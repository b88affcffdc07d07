"""How soon a class's debrief is ready, and what a large class costs beside one of forty.

python -m benchmarks.classroom [GAME ...]
"""

import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.load import cpu_seconds
from benchmarks.timing import hardware
from lemontable.games import GAMES
from tests.lesson_driver import LessonDriver, SimulatedPupil, join_pupils, wait_for_pupils
from tests.server_harness import Server

USUAL, LARGEST = 40, 200
LONGEST_WAIT = 15
# Far quicker than a child, which leaves the server less time to work ahead than a lesson does.
THINKING_SECONDS = 0.5


@dataclass
class Measured:
    moves: int
    play: float
    wait: float
    cpu: float


class Thinker(SimulatedPupil):  # type: ignore[misc]
    moved_at = 0.0

    def choose_move(self, moves: list[str]) -> Any:
        time.sleep(THINKING_SECONDS)
        self.moved_at = time.monotonic()
        # Small bids make long auctions. Large ones would end the game, and its review, too soon.
        return super().choose_move(moves[:4])


def family_cpu(pid: int) -> float:
    """A process and its workers."""
    children = (file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children"))
    return cpu_seconds(pid) + sum(family_cpu(int(child)) for child in " ".join(children).split())


def measure(game: str, size: int) -> Measured:
    """Each class has a fresh server, whose start is not counted and whose workers' start is."""
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        before, lesson = family_cpu(server.process.pid), LessonDriver(server, game)
        pupils = join_pupils(lesson, [Thinker(lesson, f"Pupil {number}") for number in range(size)])
        start = time.monotonic()
        lesson.send_command("start")
        wait_for_pupils(pupils)
        lesson.wait_for_board(lambda board: board["phase"] == "over")
        path, reply = f"api/classes/{lesson.code}/debrief", {"type": "working"}
        while reply["type"] == "working":
            reply = lesson.get(path).raise_for_status().json()
        ready, last_move = time.monotonic(), max(pupil.moved_at for pupil in pupils)
        assert len(reply["pupils"]) == size
        moves = sum(len(pupil.acknowledged) for pupil in pupils)
        cpu = family_cpu(server.process.pid) - before
    run = Measured(moves, last_move - start, ready - last_move, cpu)
    print(
        f"  {size:>3} pupils: {run.moves} moves in {run.play:.0f} s, debrief {run.wait:.1f} s "
        f"after the last, {run.cpu:.1f} s of CPU",
        flush=True,
    )
    return run


def compare(game: str) -> bool:
    print(f"{game}, on {hardware()}")
    usual, largest = measure(game, USUAL), measure(game, LARGEST)
    ratio = largest.cpu / usual.cpu
    print(f"  {LARGEST} pupils cost {ratio:.1f} times as much as {USUAL}")
    return usual.wait <= LONGEST_WAIT and ratio <= LARGEST / USUAL


if __name__ == "__main__":
    games = sys.argv[1:] or [name for name, game in GAMES.items() if not game.real_time]
    met = [compare(game) for game in games]
    sys.exit(0 if all(met) else 1)
