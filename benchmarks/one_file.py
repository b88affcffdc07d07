"""The one file in Chromium, as it is and slowed four times: `python -m benchmarks.one_file`."""

import os
import signal
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

import lemontable
from benchmarks.timing import hardware
from lemontable.core.record import record_of
from scripts.editions import one_file
from scripts.editions.build_context import BuildContext
from tests.browser.editions import steps
from tests.browser.visitor import CHROMIUM
from tests.games.coaching import play_on

HOME_SECONDS, TABLE_SECONDS, TAP_MS = 1, 6, 50
SETTLING_SECONDS, QUIET_SECONDS = 4, 8
# Seconds for which a slowed browser runs between two stops.
RUN = 0.0025

# Each time is taken in the page: from its navigation, to the frame after something appears.
WATCH = """window.seen = {};
new MutationObserver(() => {
  for (const [name, selector] of [["home", ".shelf li"], ["table", ".game-area > *"]]) {
    if (name in seen || !document.querySelector(selector)) continue;
    seen[name] = null;
    requestAnimationFrame(() => setTimeout(() => (seen[name] = performance.now() / 1000)));
  }
}).observe(document, { childList: true, subtree: true });

window.botMs = [];
const asked = new Map(), post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (text) {
  const { type, lane, number } = typeof text === "string" ? JSON.parse(text) : {};
  if (type === "run" && lane === "play") asked.set(number, performance.now());
  if (type === "done" && asked.has(number)) botMs.push(performance.now() - asked.get(number));
  post.call(this, text);
};"""

# The race is `aria-busy` from a tap until the host has stored the move and answered.
TAP = """async () => {
  window.tapMs = [];
  const race = document.querySelector(".race");
  for (;;) {
    await new Promise((rested) => setTimeout(rested, 60 + 80 * Math.random()));
    const pile = race.querySelector('.race-piles [aria-disabled="false"]:not(.held)');
    if (!pile) continue;
    const tapped = performance.now();
    await new Promise((answered) => {
      const watch = new MutationObserver(() => race.ariaBusy === "false" && answered(watch));
      watch.observe(race, { attributeFilter: ["aria-busy"] });
      pile.click();
    }).then((watch) => watch.disconnect());
    tapMs.push(performance.now() - tapped);
  }
}"""
TAKE_TIMES = "[tapMs.splice(0), botMs.splice(0)]"
SPIN = """() => {
  const began = performance.now();
  for (let n = 0, x = 1; n < 5e7; n++) window.x = x = (x * 3 + 1) | 0;
  return performance.now() - began;
}"""


class Visit(NamedTuple):
    context: BrowserContext
    page: Page
    processes: psutil.Process

    def megabytes(self) -> float:
        family = [self.processes, *self.processes.children(recursive=True)]
        total = 0.0
        for process in family:
            with suppress(psutil.NoSuchProcess):
                total += process.memory_full_info().pss
        return total / 1e6


@contextmanager
def new_browser(playwright: Playwright) -> Iterator[Visit]:
    # Beside the checkout: a temporary folder may be in memory, where a sync costs nothing.
    with (
        tempfile.TemporaryDirectory(dir=".") as profile,
        playwright.chromium.launch_persistent_context(
            Path(profile).resolve(),
            executable_path=CHROMIUM,
            args=["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND"],
            offline=True,
            reduced_motion="reduce",
        ) as context,
    ):
        context.set_default_timeout(120_000)
        context.add_init_script(WATCH)
        ours = psutil.Process().children(recursive=True)
        leader = next(p for p in ours if "chrom" in p.name() and os.getpgid(p.pid) == p.pid)
        # A browser that has only just opened is still busy with itself.
        time.sleep(SETTLING_SECONDS)
        yield Visit(context, context.pages[0], leader)


@contextmanager
def slowed(visit: Visit, times: int) -> Iterator[None]:
    """Stops the whole browser for most of every few milliseconds. DevTools cannot slow a worker."""
    done, group = threading.Event(), visit.processes.pid

    def stutter() -> None:
        while times > 1 and not done.wait(RUN):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(RUN * (times - 1))
            os.killpg(group, signal.SIGCONT)

    (thread := threading.Thread(target=stutter)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def open_a_table(page: Page, file: Path) -> tuple[float, float]:
    """Seconds to the home page and to a race's table, for someone who taps at once."""
    page.goto(file.as_uri(), wait_until="commit")
    page.wait_for_function("window.seen?.home")
    page.dispatch_event("a[href='#/new/lemon']", "click")
    page.dispatch_event(".game-page .primary.big", "click")
    page.wait_for_function("seen.table")
    return page.evaluate("seen.home"), page.evaluate("seen.table")


def describe(name: str, times: list[float]) -> float:
    high = statistics.quantiles(times, n=20, method="inclusive")[-1]
    middle = statistics.median(times)
    most = f"most {max(times):4.0f} of {len(times)}"
    print(f"  {name:<24}median {middle:5.1f} ms, 95% {high:5.1f}, {most}")
    return high


def race_and_review(visit: Visit) -> bool:
    """A second tab has a whole week reviewed, from cold, while the first goes on racing."""
    page, other = visit.page, visit.context.new_page()
    other.goto(page.url.partition("#")[0])
    week = play_on(lemontable.new_match("lemonade-stand", 4, seed=1), seed=1)
    steps.open_from_my_games(other, record_of(week))
    other.wait_for_selector(".stepper")
    steps.follow_links(other, "My games")
    page.evaluate(f"void ({TAP})(); botMs.length = 0")
    page.wait_for_timeout(1000 * QUIET_SECONDS)
    taps, bots = page.evaluate(TAKE_TIMES)
    began = time.monotonic()
    other.dispatch_event(".finished-game .primary", "click")
    other.wait_for_selector(".review-headline")
    taps_meanwhile, bots_meanwhile = page.evaluate(TAKE_TIMES)
    print(f"  The first review        {time.monotonic() - began:.1f} s")
    quiet = describe("A tap", taps)
    describe("A tap, during it", taps_meanwhile)
    describe("A bot's choice", bots)
    describe("A bot's, during it", bots_meanwhile)
    other.close()
    return max(quiet, statistics.median(taps_meanwhile)) <= TAP_MS


def measure(playwright: Playwright, file: Path, times: int, visits: int) -> bool:
    starts = []
    for _ in range(visits - 1):
        with new_browser(playwright) as visit, slowed(visit, times):
            starts.append(open_a_table(visit.page, file))
    with new_browser(playwright) as visit:
        empty, spin = visit.megabytes(), min(visit.page.evaluate(SPIN) for _ in range(2))
        with slowed(visit, times):
            print(f"A plain loop takes {visit.page.evaluate(SPIN) / spin:.1f} times its usual time")
            starts.append(open_a_table(visit.page, file))
            home, table = map(statistics.median, zip(*starts, strict=True))
            print(f"  The home page           {home:.2f} s (target: {HOME_SECONDS})")
            print(f"  A table                 {table:.2f} s (target: {TABLE_SECONDS})")
            quick = race_and_review(visit)
        more = visit.megabytes() - empty
        print(f"  Memory                  {more:.0f} MB, over an empty tab's {empty:.0f}")
    return quick and home <= HOME_SECONDS and table <= TABLE_SECONDS


if __name__ == "__main__":
    with BuildContext() as workshop, sync_playwright() as running:
        built = one_file.build(workshop, workshop.create_directory())
        print(f"lemontable.html is {built.stat().st_size / 1e6:.1f} MB. On {hardware()}")
        met = measure(running, built, times=1, visits=3)
        measure(running, built, times=4, visits=1)
    sys.exit(not met)
