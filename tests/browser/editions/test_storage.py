"""What the single-file edition stores, and how it reports a storage failure."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.editions import steps
from tests.browser.editions.steps import LEDGER, STARTUP_TIMEOUT_MS, get_played_days, press_button
from tests.browser.visitor import CHROMIUM, DESKTOP
from tests.released.fixture_files import FIXTURES, load_fixture

DATABASE = """await new Promise((opened) => {
  const request = indexedDB.open("lemontable:file", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("shelf");
  request.onsuccess = () => opened(request.result);
})"""

# Write transactions are serialized, so this one blocks all others.
BLOCK_WRITES = f"""async () => {{
  const store = ({DATABASE}).transaction("shelf", "readwrite").objectStore("shelf");
  window.holding = true;
  const hold = () => holding && (store.get("").onsuccess = hold);
  hold();
}}"""

COUNT_WRITES = """window.writes = 0;
const add = IDBObjectStore.prototype.add;
IDBObjectStore.prototype.add = function (...given) {
  if (window.full) throw new DOMException("", "QuotaExceededError");
  writes += given[0].includes('"seat":0');
  return add.apply(this, given);
};"""

REFUSE_STORAGE = """const refuse = () => { throw new DOMException("", "SecurityError"); };
IDBFactory.prototype.open = refuse;
LockManager.prototype.request = async () => refuse();
Object.defineProperty(window, "localStorage", { get: refuse });"""


def choose_a_plan(page):
    steps.play_until(page, '.ls-open:not([aria-disabled="true"])')


def write_other_build(dist, directory):
    text = (dist / "lemontable.html").read_text("utf-8")
    (file := directory / "Lemontable nova versão (1).html").write_text(
        text.replace('data-build="', 'data-build="newer', 1), "utf-8"
    )
    return file.as_uri()


def test_a_move_is_shown_only_once_stored_and_a_full_store_is_reported(open_file):
    page = open_file(DESKTOP, init_script=COUNT_WRITES).page
    steps.start_guided_game(page)
    choose_a_plan(page)
    page.evaluate("window.full = true")
    page.click(".ls-open")
    expect(page.locator(".toast")).to_contain_text("this device has no room left")
    expect(page.locator(".pocket-status")).to_contain_text("nothing more can be saved")

    page.evaluate("window.full = false")
    page.evaluate(BLOCK_WRITES)
    page.click(".ls-open")
    page.wait_for_function("writes > 0")
    # This is long enough for the page to have rendered the day, were it going to.
    page.wait_for_timeout(500)
    expect(page.locator(".outcome-buttons, .ls-book tbody button")).to_have_count(0)
    page.evaluate("window.holding = false")
    steps.play_a_day(page)
    expect(page.locator(".pocket-status")).to_be_empty()


def test_a_newer_file_goes_on_with_a_game_after_the_browser_was_closed(browser, dist, tmp_path):
    def launch_persistent_browser():
        return browser.browser_type.launch_persistent_context(
            tmp_path / "profile",
            executable_path=CHROMIUM,
            args=["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND"],
            offline=True,
            viewport=DESKTOP,
            reduced_motion="reduce",
        )

    with launch_persistent_browser() as first:
        page = first.new_page()
        page.goto((dist / "lemontable.html").as_uri())
        steps.start_guided_game(page)
        steps.play_a_day(page)
        ledger = page.text_content(LEDGER)
    with launch_persistent_browser() as second:
        page = second.new_page()
        page.goto(write_other_build(dist, tmp_path))
        page.get_by_role("link", name="Back to Lemonade Stand").click()
        expect(page.locator(LEDGER)).to_have_text(ledger, timeout=STARTUP_TIMEOUT_MS)


def test_two_tabs_play_one_game_and_another_version_asks_before_taking_it(
    open_file, dist, tmp_path
):
    ana = open_file(DESKTOP)
    first, second = ana.page, ana.context.new_page()
    steps.start_guided_game(first)
    second.goto(first.url)
    steps.play_a_day(second)
    steps.play_a_day(first)
    assert (len(first.workers), len(second.workers)) == (3, 0)

    address = second.url.partition("#")[2]
    first.close()
    steps.play_a_day(second, 1)

    newer, third = write_other_build(dist, tmp_path), ana.context.new_page()
    ana.url = "file:"
    third.goto(f"{newer}#{address}")
    expect(third.locator(".pocket-status")).to_contain_text("open in another tab")
    press_button(third, "Play here")
    expect(get_played_days(third)).to_have_count(2, timeout=STARTUP_TIMEOUT_MS)
    expect(second.locator(".pocket-status")).to_contain_text("open in another tab")
    assert second.workers == []


def test_blocked_storage_is_reported_and_the_game_can_still_be_saved_and_opened_on_a_server(
    open_file, visit
):
    page = open_file(DESKTOP, init_script=REFUSE_STORAGE).page
    expect(page.locator(".pocket-status")).to_contain_text("does not let Lemontable save")
    press_button(page, "Close")
    steps.start_guided_game(page)
    steps.play_a_day(page)
    ledger = page.text_content(LEDGER)
    steps.follow_links(page)
    saved = steps.download_file(page, "Save everything").read_text("utf-8")

    page = visit(DESKTOP).page
    page.goto("")
    steps.open_from_my_games(page, saved)
    page.get_by_role("link", name="Back to Lemonade Stand").click()
    expect(page.locator(LEDGER)).to_have_text(ledger)
    steps.play_until(page, ".standings")


def test_what_a_browser_stored_in_format_1_still_opens(open_file):
    stored, page = load_fixture("pocket-storage-1.json"), open_file(DESKTOP).page
    page.evaluate(
        f"""async (fixture) => {{
          Object.assign(localStorage, fixture.localStorage);
          const writing = ({DATABASE}).transaction("shelf", "readwrite");
          const store = writing.objectStore("shelf");
          for (const key in fixture.shelf) store.put(fixture.shelf[key], key);
          await new Promise((done) => (writing.oncomplete = done));
        }}""",
        stored,
    )
    page.reload()
    steps.follow_links(page, "My games")
    expect(page.locator(".finished-game")).to_contain_text("Zoë")
    page.get_by_role("link", name="Back to Lemonade Stand").click()
    expect(get_played_days(page)).to_have_count(1, timeout=STARTUP_TIMEOUT_MS)
    steps.play_a_day(page, 1)


@pytest.mark.parametrize("edition", ["server", "file"])
def test_a_saved_file_of_format_1_opens_once_and_replaces_nothing(request, visit, edition):
    ana = request.getfixturevalue("open_file")() if edition == "file" else visit()
    page, text = ana.page, (FIXTURES / "everything-1.json").read_text("utf-8")
    page.goto(ana.url)
    steps.open_from_my_games(page, text[:-500])
    expect(page.locator(".problem")).to_contain_text("cut off or damaged")

    steps.open_from_my_games(page, text)
    expect(page.get_by_text("Games added: 1. Tables added: 2.")).to_be_visible(
        timeout=STARTUP_TIMEOUT_MS
    )
    ana.check_screen()
    page.get_by_role("link", name="Back to Lemonade Stand").click()
    expect(page.locator(".bar")).to_contain_text("Replayed deal")
    steps.play_a_day(page, 1)

    steps.open_from_my_games(page, text)
    expect(page.get_by_text("Games added: 0. Tables added: 0.")).to_be_visible()
    expect(page.locator(".finished-game")).to_contain_text("Zoë")
    page.get_by_role("link", name="Back to Lemonade Stand").click()
    expect(get_played_days(page)).to_have_count(2)


def test_a_saved_file_never_pushes_out_the_games_that_a_device_has(visit):
    page, saved = visit().page, load_fixture("everything-1.json")
    [game] = saved["games"]

    def build_finished_games(name, count, at):
        record = game["record"].replace
        return [
            game
            | {"id": f"{name}{n}", "names": [name], "at": at, "record": record("Zoë", f"{name}{n}")}
            for n in range(count)
        ]

    page.goto("")
    steps.open_from_my_games(
        page, json.dumps(saved | {"games": build_finished_games("Old", 18, 1), "tables": []})
    )
    expect(page.locator(".finished-game")).to_have_count(18)
    steps.open_from_my_games(
        page, json.dumps(saved | {"games": build_finished_games("New", 5, 2), "tables": []})
    )
    expect(page.get_by_text(re.compile("Left out.*: 3"))).to_be_visible()
    expect(page.locator(".finished-game", has_text="Old")).to_have_count(18)


def test_a_saved_class_opens_once_however_an_editor_saved_the_file(visit):
    page, saved = visit().page, load_fixture("everything-with-classes-1.json")
    text = json.dumps(saved, sort_keys=True, indent=2, ensure_ascii=False)
    for encoding, added in (("cp1252", 1), ("utf-16", 0)):
        page.goto("games")
        file = {"name": "saved", "mimeType": "text/plain", "buffer": text.encode(encoding)}
        page.locator("input[type=file]").set_input_files(file)
        expect(page.get_by_text("Players: Conceição.")).to_be_visible()
        expect(page.get_by_text("Classes added: 1.")).to_have_count(added)
        expect(page.locator(".problem")).to_have_count(0)
    page.goto("host")
    expect(page.locator(".term-classes > li")).to_contain_text("Pupils: 4 · Lessons: 2")
