"""The coach's speed and its terms: `python -m benchmarks.review [live]`. Linux, on loopback."""

import asyncio
import multiprocessing
import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import httpx
import uvloop

import lemontable
from benchmarks.load_driver import DrivenTable, Tally
from benchmarks.timing import PLAYERS, hardware
from lemontable.analysis.account import Account
from lemontable.analysis.money import MoneyReview
from lemontable.core.match import Match
from lemontable.core.record import record_of
from lemontable.games import GAMES
from tests.server_harness import Server

LEVELS = ("random", "easy", "medium", "expert")
TERMS = ("score", "expected", "luck", "rivals", "cost", "residue", "uncertainty")
DEALS = 20
MOST_SECONDS = 3.0
AT_ONCE = 40
TABLES, MOVES_A_SECOND, SECONDS = 20, 100, 12
# Far below what a player could notice.
MOST_ADDED_DELAY = 0.02


def played(game: str, seed: int) -> tuple[Match, tuple[str, ...]]:
    """The levels take turns at each seat."""
    levels = LEVELS[seed % PLAYERS :] + LEVELS[: seed % PLAYERS]
    match, chance = lemontable.new_match(game, PLAYERS, seed=seed), random.Random(seed)
    bots = [match.game.new_bot(level, seed) for level in levels]
    for _ in range(2000):
        if match.result is None:
            seat = chance.choice(match.waiting)
            match.play(seat, bots[seat].choose(match.observe(seat)))
    match.stop()
    return match, levels


def measure_reviews(game: str) -> bool:
    GAMES[game].review(played(game, DEALS)[0])
    seconds = []
    accounts: dict[str, list[Account]] = {level: [] for level in LEVELS}
    for seed in range(DEALS):
        match, levels = played(game, seed)
        start = time.process_time()
        review = GAMES[game].review(match)
        seconds.append(time.process_time() - start)
        if isinstance(review, MoneyReview):
            for level, account in zip(levels, review.seats, strict=True):
                accounts[level].append(account)
    print(f"{game}: median {statistics.median(seconds):.2f} s of CPU, most {max(seconds):.2f} s")
    for level, own in accounts.items():
        if own:
            means = (f"{t} {statistics.fmean(getattr(a, t) for a in own):.0f}" for t in TERMS)
            print(f"  {level:<8}{', '.join(means)}", flush=True)
    return max(seconds) <= MOST_SECONDS


async def review_all(url: str, records: list[str]) -> float:
    """Asks as browsers do, and gives the seconds until the last review came."""

    async def review(record: str) -> None:
        while True:
            reply = await client.post("api/reviews", json={"record": record})
            if reply.raise_for_status().json()["review"]:
                return

    start = time.perf_counter()
    async with httpx.AsyncClient(base_url=url, timeout=60, trust_env=False) as client:
        await asyncio.wait_for(asyncio.gather(*map(review, records)), 600)
    return time.perf_counter() - start


def ask_for_reviews(url: str, records: list[str]) -> float:
    return asyncio.run(review_all(url, records))


async def live_delays(label: str, tables: list[DrivenTable]) -> float:
    tally, interval, start = Tally(), TABLES / MOVES_A_SECOND, time.perf_counter() + 0.2
    await asyncio.gather(
        *(
            table.play(start + number / MOVES_A_SECOND, interval, round(SECONDS / interval), tally)
            for number, table in enumerate(tables)
        )
    )
    delays = statistics.quantiles(tally.delays, n=100)
    print(f"  {label:<22}median {1000 * delays[49]:.1f} ms, p99 {1000 * delays[98]:.1f} ms")
    return delays[98]


async def measure_live_tables(folder: Path, game: str) -> bool:
    records = [record_of(played(game, seed)[0]) for seed in range(AT_ONCE)]
    print(f"A move's trip at {TABLES} live tables, {MOVES_A_SECOND} moves a second:")
    # The asking has a process of its own, so that it cannot hold up the tables' timetable.
    browsers = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    with browsers, Server(folder, "--log-level=warning") as server:
        browsers.submit(ask_for_reviews, server.url, []).result()
        tables = []
        for number in range(TABLES):
            code, tokens = server.create_table(
                [*GAMES][number % len(GAMES)], PLAYERS, people=PLAYERS
            )
            tables.append(await DrivenTable.sit(server.get_socket_url(code), tokens, number))
        alone = await live_delays("alone", tables)
        asking = asyncio.wrap_future(browsers.submit(ask_for_reviews, server.url, records))
        beside = await live_delays(f"beside {AT_ONCE} reviews", tables)
        print(f"  {AT_ONCE} different games of {game} were reviewed in {await asking:.0f} s")
        await asyncio.gather(*(table.leave() for table in tables))
    return beside <= alone + MOST_ADDED_DELAY


def main() -> None:
    print(f"Four-player games, on {hardware()}")
    met = [] if "live" in sys.argv else [measure_reviews(game) for game in GAMES]
    with tempfile.TemporaryDirectory(dir=".") as scratch:
        met.append(uvloop.run(measure_live_tables(Path(scratch).resolve(), "good-deals")))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
