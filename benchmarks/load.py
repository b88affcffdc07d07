"""The server under load, beside boardgame.io: `python -m benchmarks.load`. Linux, on loopback."""

import asyncio
import gc
import json
import os
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import uvloop

from benchmarks.load_driver import DrivenTable, Tally
from lemontable.games import GAMES
from scripts.bundle_hook import get_node_executable, run_npm
from tests.programs import find_free_port, run_process
from tests.server_harness import Server

TABLES = 250
MOVES_A_SECOND = 250
SECONDS = 30
# Taken in turn, since one round of either server varies by a fifth on a virtual machine.
ROUNDS = 3
MOST_MEDIAN_MS, MOST_P99_MS, MOST_MB = 10, 50, 250
PEER = Path(__file__).parents[1] / "web/benchmarks/boardgame-peer.cjs"


@dataclass
class Measured:
    tally: Tally
    cpu_ms: float
    empty_mb: float
    loaded_mb: float
    database_ms: float

    @property
    def figures(self) -> tuple[float, float, float, float]:
        """The median and p99 delays and the CPU for a move, in milliseconds, and megabytes."""
        percentiles = statistics.quantiles(self.tally.delays, n=100)
        return 1000 * percentiles[49], 1000 * percentiles[98], self.cpu_ms, self.loaded_mb


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


async def measure_ours(
    directory: Path, tables: int, db: str | None = None, database_cpu: Callable[[], float] = float
) -> Measured:
    with Server(directory, "--log-level=warning", db=db) as server:
        pid = server.process.pid
        server.http.get("healthz").raise_for_status()
        empty = peak_megabytes(pid)
        driven = []
        for number in range(tables):
            code, tokens = server.create_table([*GAMES][number % len(GAMES)], 4, people=4)
            driven.append(await DrivenTable.sit(server.get_socket_url(code), tokens, number))
        gc.freeze()
        tally, interval = Tally(), tables / MOVES_A_SECOND
        before, start = cpu_seconds(pid), time.perf_counter() + 0.5
        database_before = database_cpu()
        plays = (
            table.play(start + number / MOVES_A_SECOND, interval, round(SECONDS / interval), tally)
            for number, table in enumerate(driven)
        )
        await asyncio.wait_for(asyncio.gather(*plays), SECONDS * 4)
        cpu = cpu_seconds(pid) - before
        in_database, ms_each = database_cpu() - database_before, 1000 / len(tally.delays)
        measured = Measured(tally, cpu * ms_each, empty, peak_megabytes(pid), in_database * ms_each)
        await asyncio.gather(*(table.leave() for table in driven))
    return measured


def measure_peer(directory: Path, view_bytes: int) -> Measured:
    run_npm(
        directory, "install", "--silent", "--ignore-scripts", "--prefix=.", "boardgame.io@0.50.2"
    )
    script, port = shutil.copy(PEER, directory), find_free_port()
    serve = [get_node_executable(), script, "serve", str(port), str(view_bytes)]
    drive = [get_node_executable(), script, "drive", str(port), str(TABLES), str(SECONDS)]
    with (
        run_process(serve, port, env={"NODE_ENV": "production"}) as server,
        subprocess.Popen(drive, stdout=subprocess.PIPE, text=True) as driver,
    ):
        assert driver.stdout is not None
        empty = peak_megabytes(server.pid)
        driver.stdout.readline()
        before = cpu_seconds(server.pid)
        delays = json.loads(driver.stdout.readline())
        cpu_ms = 1000 * (cpu_seconds(server.pid) - before) / len(delays)
        return Measured(Tally(delays), cpu_ms, empty, peak_megabytes(server.pid), 0)


def report(tables: int, run: Measured) -> None:
    median, p99, _, _ = run.figures
    print(
        f"{tables} tables, {4 * tables} sockets, {len(run.tally.delays)} moves: "
        f"median {median:.1f} ms, p99 {p99:.1f} ms, "
        f"{run.cpu_ms:.2f} ms of CPU a move, {run.loaded_mb:.0f} MB "
        f"({1024 * (run.loaded_mb - run.empty_mb) / tables:.0f} KB a table)",
        flush=True,
    )


def allow_many_sockets() -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))


def main() -> None:
    allow_many_sockets()
    # Beside the checkout: a temporary folder may be in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=".") as scratch:

        def create_directory() -> Path:
            return Path(tempfile.mkdtemp(dir=scratch)).resolve()

        peer, ours, theirs = create_directory(), [], []
        for _ in range(ROUNDS):
            ours.append(uvloop.run(measure_ours(create_directory(), TABLES)))
            report(TABLES, ours[-1])
            theirs.append(measure_peer(peer, round(statistics.mean(ours[-1].tally.view_bytes))))
            print("boardgame.io:", end=" ")
            report(TABLES, theirs[-1])
        print("The median of the rounds: ours, boardgame.io's, and the ratio")
        for place, name in enumerate(("median, ms", "p99, ms", "CPU a move, ms", "MB")):
            own, peers = (statistics.median(r.figures[place] for r in rs) for rs in (ours, theirs))
            print(f"  {name:<16}{own:8.2f}{peers:8.2f}{own / peers:8.2f}", flush=True)
        if "--without-tenfold" not in sys.argv:
            print(f"Ten times the tables, sharing the same {MOVES_A_SECOND} moves a second:")
            report(10 * TABLES, uvloop.run(measure_ours(create_directory(), 10 * TABLES)))
    median, p99, _, megabytes = map(max, zip(*(run.figures for run in ours), strict=True))
    sys.exit(median > MOST_MEDIAN_MS or p99 > MOST_P99_MS or megabytes > MOST_MB)


if __name__ == "__main__":
    main()
