"""Two servers on PostgreSQL: `python -m benchmarks.takeover [browser|crowd|cpu]`, on Linux."""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

import uvloop
from playwright.sync_api import sync_playwright

from benchmarks.load import TABLES, allow_many_sockets, cpu_seconds, measure_ours, report
from benchmarks.takeover_crowd import Seat
from lemontable.games import GAMES
from tests.browser.visitor import Visitor, launch_chromium
from tests.deployment import Deployment, freeze_server
from tests.postgres import PostgresCluster, execute_sql

BROWSER_TRIALS = 8
CROWD_TRIALS = 2
IDLE_SECONDS = 10
# On a real disk: /tmp may be in memory, where a sync costs nothing.
SCRATCH = "/var/tmp"

_chance = random.Random(1)


@contextmanager
def killed(server: Any) -> Iterator[None]:
    server.kill()
    yield
    server.start()


FAULTS: dict[str, Callable[[Any], AbstractContextManager[None]]] = {
    "killed": killed,
    "frozen": freeze_server,
}


def browser(directory: Path, cluster: Any) -> None:
    """From the signal until a page that was only waiting has its table from the other server."""
    with (
        Deployment(directory, cluster.create_database()) as deployment,
        sync_playwright() as playwright,
    ):
        chromium = launch_chromium(playwright)
        for name, fault in FAULTS.items():
            times = [_browser_trial(deployment, chromium, fault) for _ in range(BROWSER_TRIALS)]
            _show(f"a browser, server {name}", times)


def _browser_trial(deployment: Any, chromium: Any, fault: Callable[[Any], Any]) -> float:
    deployment.wait_until_healthy()
    code, tokens = deployment.create_table(next(iter(GAMES)), people=2)
    home, visitor = deployment.get_routed_server(code), Visitor(chromium, deployment.url)
    states: list[float] = []

    def note(frame: str) -> None:
        if frame.startswith('{"type":"state"'):
            states.append(time.perf_counter())

    def wait_for_states(count: int) -> None:
        give_up = time.perf_counter() + 60
        while len(states) < count:
            assert time.perf_counter() < give_up, "the table never came"
            visitor.page.wait_for_timeout(20)

    visitor.page.on("websocket", lambda socket: socket.on("framereceived", note))
    visitor.open_table(code, tokens[0])
    wait_for_states(1)
    # So that the fault falls anywhere between two pings.
    visitor.page.wait_for_timeout(_chance.uniform(500, 2000))
    began, seen = time.perf_counter(), len(states)
    with fault(home):
        wait_for_states(seen + 1)
    visitor.close()
    return states[seen] - began


def crowd(directory: Path, cluster: Any) -> None:
    """From the signal until the last of a full house has its table again."""
    with Deployment(directory, cluster.create_database(), stand_in_seconds=3600) as deployment:
        games = [*GAMES] * TABLES
        tables = [deployment.create_table(game, 4, people=4) for game in games[:TABLES]]
        places = [
            (deployment.get_socket_url(code), token) for code, held in tables for token in held
        ]
        victim = deployment.servers[0]
        moved = {code for code, _ in tables if deployment.get_routed_server(code) is victim}
        struck = [code in moved for code, held in tables for _ in held]
        for name, fault in FAULTS.items():
            times = [
                uvloop.run(_crowd_trial(deployment, places, struck, fault))
                for _ in range(CROWD_TRIALS)
            ]
            _show(f"the last of {sum(struck)} sockets in {len(places)}, server {name}", times)
        uvloop.run(_idle_cost(deployment, places))


async def _seated(places: list[tuple[str, str]]) -> list[Seat]:
    seats = []
    for url, token in places:
        seats.append(Seat(url, token, _chance))
        await asyncio.wait_for(seats[-1].served.wait(), 60)
    return seats


async def _crowd_trial(
    deployment: Any, places: list[tuple[str, str]], struck: list[bool], fault: Callable[[Any], Any]
) -> float:
    deployment.wait_until_healthy()
    seats = await _seated(places)
    await asyncio.sleep(_chance.uniform(1, 3))
    waiting = [seat for seat, hit in zip(seats, struck, strict=True) if hit]
    for seat in waiting:
        seat.served.clear()
    began = time.perf_counter()
    with fault(deployment.servers[0]):
        await asyncio.wait_for(asyncio.gather(*(seat.served.wait() for seat in waiting)), 60)
        took = time.perf_counter() - began
        await asyncio.gather(*(seat.leave() for seat in seats))
    return took


async def _idle_cost(deployment: Any, places: list[tuple[str, str]]) -> None:
    deployment.wait_until_healthy()
    seats = await _seated(places)
    pids = [server.process.pid for server in deployment.servers]
    before = sum(map(cpu_seconds, pids))
    await asyncio.sleep(IDLE_SECONDS)
    each = (sum(map(cpu_seconds, pids)) - before) / IDLE_SECONDS / len(seats)
    print(f"a socket that only pings: {1000 * each:.3f} ms of CPU a second", flush=True)
    await asyncio.gather(*(seat.leave() for seat in seats))


def cpu(directory: Path, cluster: Any) -> None:
    """The load benchmark's play, on each database in turn."""
    url = cluster.create_database()
    sqlite = uvloop.run(measure_ours(directory, TABLES))
    postgres = uvloop.run(measure_ours(directory, TABLES, url, cluster.get_cpu_seconds))
    for name, run in (("SQLite", sqlite), ("PostgreSQL", postgres)):
        print(f"{name}: ", end="")
        report(TABLES, run)
    [(size,)] = execute_sql(url, "SELECT pg_total_relation_size('entries') / count(*) FROM entries")
    print(f"PostgreSQL itself: {postgres.database_ms:.2f} ms of CPU a move, {size} bytes an entry")
    alone, both = postgres.cpu_ms, postgres.cpu_ms + postgres.database_ms
    print(
        f"over SQLite: {alone / sqlite.cpu_ms:.2f}, or {both / sqlite.cpu_ms:.2f} with the database"
    )


def _show(what: str, times: list[float]) -> None:
    print(f"{what}: median {statistics.median(times):.1f} s, worst {max(times):.1f} s", flush=True)


def main() -> None:
    allow_many_sockets()
    parts = {part.__name__: part for part in (browser, crowd, cpu)}
    with PostgresCluster(SCRATCH) as cluster:
        for name in sys.argv[1:] or parts:
            with tempfile.TemporaryDirectory(dir=SCRATCH) as directory:
                parts[name](Path(directory), cluster)


if __name__ == "__main__":
    main()
