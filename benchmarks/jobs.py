"""Ordinary work beside reviews that never end: `python -m benchmarks.jobs`."""

import base64
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count, product
from pathlib import Path

import psutil

import lemontable
from benchmarks.classroom import Thinker
from benchmarks.timing import hardware
from lemontable.core.record import record_of
from tests.games.coaching import play_on
from tests.lesson_driver import LessonDriver, join_pupils, wait_for_pupils
from tests.server_harness import Server

SLOW_RECORD = Path(__file__).parents[1] / "tests/adapters/server/slow/slow-record.jsonl"
SLOW_REVIEW_COUNT, PUPIL_COUNT = 6, 35
MAX_WAIT_SECONDS, MAX_PROCESSES = 10, 4

_serials = count()


@contextmanager
def run_slow_reviews(server: Server, review_count: int) -> Iterator[None]:
    """Poll from the same address as all other work, and replace each review that fails."""
    stop_event = threading.Event()

    def poll_reviews() -> None:
        while not stop_event.is_set():
            record = SLOW_RECORD.read_text().replace("Player 1", f"Slow {next(_serials)}", 1)
            while not stop_event.is_set() and server.post("api/reviews", record=record).is_success:
                pass

    threads = [threading.Thread(target=poll_reviews) for _ in range(review_count)]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop_event.set()
        for thread in threads:
            thread.join()


def time_until(predicate: Callable[[], object]) -> float:
    started_at = time.monotonic()
    while not predicate():
        assert time.monotonic() < started_at + 300
    return time.monotonic() - started_at


def time_review(server: Server, game: str) -> float:
    match = lemontable.new_match(game, 4, seed=next(_serials))
    record = record_of(play_on(match, ["medium"] * 4))
    return time_until(lambda: server.post("api/reviews", record=record).json()["review"])


def time_hint(server: Server, game: str) -> float:
    code, [token] = server.create_table(game, 4)
    with server.connect(code, token) as ana:
        return time_until(lambda: ana.request("hint")["hint"])


def time_class_list(server: Server, game: str) -> float:
    file = base64.b64encode(b"Name\nAna Lima\nBen Souza\n").decode()
    return time_until(lambda: server.post("api/rosters", file=file).json()["names"])


def time_debrief(server: Server, game: str) -> float:
    lesson = LessonDriver(server, game)
    pupils = join_pupils(
        lesson, [Thinker(lesson, f"Pupil {number}") for number in range(PUPIL_COUNT)]
    )
    lesson.send_command("start")
    wait_for_pupils(pupils)
    lesson.wait_for_board(lambda board: board["phase"] == "over")
    return time_until(lambda: lesson.get(f"api/classes/{lesson.code}/debrief").json().get("pupils"))


def measure(server: Server) -> bool:
    time_review(server, "good-deals")
    waits = []
    cases = product((time_review, time_hint, time_debrief), ("lemonade-stand", "good-deals"))
    for time_case, game in [*cases, (time_class_list, "")]:
        with run_slow_reviews(server, SLOW_REVIEW_COUNT):
            waits.append(time_case(server, game))
        name = time_case.__name__.removeprefix("time_")
        print(f"  {name:<12}{game:<16}{waits[-1]:.2f} s", flush=True)
    processes = 1 + len(psutil.Process(server.process.pid).children(recursive=True))
    print(f"  {processes} processes, the server's own included")
    return max(waits) <= MAX_WAIT_SECONDS and processes <= MAX_PROCESSES


if __name__ == "__main__":
    print(f"Beside {SLOW_REVIEW_COUNT} slow reviews, on {hardware()}")
    with tempfile.TemporaryDirectory() as directory, Server(directory) as server:
        is_target_met = measure(server)
    sys.exit(not is_target_met)
