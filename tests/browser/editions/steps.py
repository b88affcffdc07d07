"""User actions, through the controls that every edition has."""

import time
from pathlib import Path

from playwright.sync_api import expect

import lemontable
from lemontable.core.record import record_of
from tests.browser import lemonade_stand_player

# The page starts three Pyodide workers, while other tests are using the CPU.
STARTUP_TIMEOUT_MS = 120_000
LEDGER = ".ls-book tbody"
DAYS = f"{LEDGER} button"


def follow_links(page, *links):
    page.get_by_role("link", name="Home", exact=True).click()
    # What the home page offers next names games too, and changes with the date.
    static_elements = page.locator(":not(.next-up *)")
    for link in links:
        page.get_by_role("link", name=link).and_(static_elements).first.click()


def press_button(page, name):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).first.click()


def open_from_my_games(page, content):
    follow_links(page, "My games")
    file = {"name": "saved", "mimeType": "application/octet-stream", "buffer": content.encode()}
    page.locator("input[type=file]").set_input_files(file)


def open_lobby(page, game, players, seed=0, **deal):
    """Open a lobby on the deal that `seed` gives, by importing a record of it."""
    open_from_my_games(page, record_of(lemontable.new_match(game, players, seed=seed, **deal)))
    expect(page.locator(".stepper")).to_be_visible(timeout=STARTUP_TIMEOUT_MS)
    follow_links(page, "My games")
    press_button(page, "Same deal again")
    expect(page.locator(".lobby")).to_be_visible()


def start_guided_game(page):
    follow_links(page, "Lemonade Stand")
    press_button(page, "Learn in 2 minutes")
    expect(page.locator(".ls-planner")).to_be_visible(timeout=STARTUP_TIMEOUT_MS)


def play_until(page, selector, player=lemonade_stand_player, count=1):
    deadline = time.monotonic() + 240
    while page.evaluate(f"document.querySelectorAll({selector!r}).length") < count:
        assert time.monotonic() < deadline, f"there is still no {selector}"
        if not player.take_step(page):
            time.sleep(0.05)


def play_a_day(page, played_day_count=0):
    """A guided game shows its ledger only after two days, so this may play both."""
    play_until(page, DAYS, count=played_day_count + 1)
    play_until(page, ".ls-planner, .standings")


def get_played_days(page):
    return page.locator(DAYS)


def download_file(page, button):
    with page.expect_download() as saved:
        press_button(page, button)
    return Path(saved.value.path())


def open_review(page):
    page.locator(".result > .primary:not([aria-disabled])").click(timeout=STARTUP_TIMEOUT_MS)
    expect(page.locator(".review-headline")).to_be_visible(timeout=STARTUP_TIMEOUT_MS)
