"""From a tap in a race to its ack, at one table and at ten: `python -m benchmarks.taps`."""

import asyncio
import random
import statistics
import sys
import tempfile
from pathlib import Path

import uvloop

from benchmarks.load_driver import DrivenTable
from benchmarks.timing import hardware
from tests.server_harness import Server

PLAYERS, TAPS_A_SECOND = 4, 12
SECONDS, ROUNDS = 5, 3
BUSY_TABLES, MOST_RATIO = 10, 2


async def tap(table: DrivenTable, seed: int) -> list[float]:
    chance, delays = random.Random(seed), []
    for _ in range(SECONDS * TAPS_A_SECOND):
        await asyncio.sleep(chance.expovariate(TAPS_A_SECOND))
        delays.append(await table.move())
    return delays


async def measure(server: Server) -> bool:
    tables = []
    for number in range(BUSY_TABLES):
        code, tokens = server.create_table("limonada", PLAYERS, people=PLAYERS)
        tables.append(await DrivenTable.sit(server.get_socket_url(code), tokens, number))
    delays: dict[int, list[float]] = {1: [], BUSY_TABLES: []}
    for turn in range(ROUNDS):
        for count, taken in delays.items():
            tapping = (tap(table, turn * 100 + n) for n, table in enumerate(tables[:count]))
            taken += [delay for own in await asyncio.gather(*tapping) for delay in own]
    await asyncio.gather(*(table.leave() for table in tables))
    alone, busy = (1000 * statistics.median(taken) for taken in delays.values())
    print(f"Median to an ack: {alone:.2f} ms alone, {busy:.2f} ms at {BUSY_TABLES} tables")
    print(f"{busy / alone:.2f} times (target: at most {MOST_RATIO}), on {hardware()}")
    return busy <= MOST_RATIO * alone


if __name__ == "__main__":
    # Beside the checkout: a temporary folder may be in memory, where a sync costs nothing.
    with (
        tempfile.TemporaryDirectory(dir=".") as scratch,
        Server(Path(scratch).resolve()) as running,
    ):
        met = uvloop.run(measure(running))
    sys.exit(not met)
