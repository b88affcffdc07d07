"""How soon a class with a term behind it opens its debrief and its gradebook, after a restart.

python -m benchmarks.term [--games 20] [--pupils 35]
"""

import argparse
import sys
import tempfile
import time
from itertools import cycle, islice
from typing import Any

from benchmarks.classroom import family_cpu
from benchmarks.timing import hardware
from lemontable.games import GAMES
from tests.lesson_driver import LessonDriver, SimulatedPupil, join_pupils, wait_for_pupils
from tests.server_harness import Server

LONGEST_WAIT = 3


def latest_debrief(lesson: LessonDriver) -> Any:
    reply = {"type": "working"}
    while reply["type"] == "working" or reply["unstudied"]:
        reply = lesson.get(f"api/classes/{lesson.code}/debrief").raise_for_status().json()
    return reply


def play_term(server: Server, games: int, size: int) -> LessonDriver:
    """A lesson for each game, with the games that have turns taking it in turn."""
    names = [f"Pupil {number}" for number in range(size)]
    kinds = [name for name, game in GAMES.items() if not game.real_time]
    lesson = LessonDriver(server, kinds[0], names=names)
    for game in islice(cycle(kinds), games):
        path = f"api/classes/{lesson.code}/lessons"
        server.post(path, lesson.token, game=game, table_size=4).raise_for_status()
        pupils = join_pupils(lesson, [SimulatedPupil(lesson, name) for name in names])
        lesson.send_command("start")
        wait_for_pupils(pupils)
        lesson.wait_for_board(lambda board: board["phase"] == "over")
        latest_debrief(lesson)
    return lesson


def gradebook(lesson: LessonDriver) -> Any:
    return lesson.get(f"api/classes/{lesson.code}/gradebook").raise_for_status().json()


def measure(games: int, size: int) -> bool:
    print(f"{games} games of {size} pupils, on {hardware()}")
    waits = []
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        lesson = play_term(server, games, size)
        for page, read in (("the latest debrief", latest_debrief), ("the gradebook", gradebook)):
            before = read(lesson)
            server.kill()
            server.start()
            began, cpu = time.monotonic(), family_cpu(server.process.pid)
            after = read(lesson)
            wait, cpu = time.monotonic() - began, family_cpu(server.process.pid) - cpu
            assert after == before and len(after["pupils"]) == size and not after["unstudied"]
            print(f"  {page} {wait:.1f} s after the server is back, in {cpu:.1f} s of CPU")
            waits.append(wait)
        file = lesson.get(f"api/classes/{lesson.code}/file").raise_for_status().content
    print(f"  the class's file has {len(file) / 1000:,.0f} kB")
    return max(waits) <= LONGEST_WAIT


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--pupils", type=int, default=35)
    given = parser.parse_args()
    sys.exit(0 if measure(given.games, given.pupils) else 1)
