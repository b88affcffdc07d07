"""The single-file edition's contents, and the screens that only it has."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.editions.steps import STARTUP_TIMEOUT_MS, press_button

NARROW_VIEWPORT = {"width": 320, "height": 568}
# Python never starts.
NO_WORKERS = "window.Worker = class { postMessage() {} };"


@pytest.mark.parametrize(
    ("locale", "expected_status", "expected_advice"),
    [
        ("en", "Getting the games ready", "server edition"),
        ("es", "Preparando los juegos", "edición de servidor"),
        ("pt-BR", "Preparando os jogos", "edição de servidor"),
    ],
)
def test_its_pages_need_no_python_and_say_how_to_get_other_devices(
    open_file, locale, expected_status, expected_advice
):
    ana = open_file(NARROW_VIEWPORT, locale=locale, init_script=NO_WORKERS)
    expect(ana.page.locator(".shelf li")).to_have_count(4)
    expect(ana.page.get_by_role("progressbar", name=expected_status)).to_be_visible()
    ana.check_screen()
    ana.page.click("a[href='#/host']")
    ana.page.locator(".lobby-settings .choice-option").first.click()
    ana.page.click("main a[href='#/help']")
    expect(ana.page.locator("main")).to_contain_text(expected_advice)
    ana.check_screen()
    ana.page.goto("#/rules/lemon")
    expect(ana.page.locator("main .panel")).not_to_be_empty()


def test_it_carries_every_licence(open_file, dist):
    page = open_file(NARROW_VIEWPORT, init_script=NO_WORKERS).page
    page.get_by_role("link", name="Licences").click()
    displayed = page.text_content(".pocket-licences")
    assert displayed == (dist / "LICENSES.txt").read_text("utf-8")
    assert displayed == (dist / "site/LICENSES.txt").read_text("utf-8")
    for name in ("Lemontable", "Pyodide", "Python", "numpy", "msgspec", "babel", "preact"):
        assert re.search(rf"(?m)^{name}\b", displayed), name


def test_a_lobby_offers_no_link_and_a_private_one_leaves_the_address(open_file):
    ana = open_file(NARROW_VIEWPORT)
    page = ana.page
    expect(page.locator(".shelf")).to_be_visible()
    expect(page.get_by_label("Got a code?")).to_have_count(0)
    page.get_by_role("link", name="Good Deals").click()
    press_button(page, "Play with friends")
    page.locator("dialog input").fill("Ana")
    page.keyboard.press("Enter")
    expect(page.locator(".lobby-invite")).to_contain_text(
        "this device only", timeout=STARTUP_TIMEOUT_MS
    )
    expect(page.locator(".qr, .copy-link")).to_have_count(0)
    ana.check_screen()

    table, tables = page.url, "localStorage['lemontable:1:file:tables']"
    [token] = page.evaluate(f"JSON.parse({tables})[0].tokens")
    page.evaluate(f"delete {tables}")
    page.goto("about:blank")
    page.goto(f"{table}#seat={token}")
    expect(page.locator(".lobby-start > .go")).to_be_visible(timeout=STARTUP_TIMEOUT_MS)
    assert page.url == table


def test_a_file_that_was_truncated_says_that_it_cannot_start(open_file, dist, tmp_path):
    (truncated_file := tmp_path / "cut.html").write_bytes(
        (dist / "lemontable.html").read_bytes()[:9_000_000]
    )
    ana = open_file(file=truncated_file)
    expect(ana.page.locator(".pocket-status")).to_contain_text("get a fresh copy")
    assert ana.problems.pop().startswith("Cannot start the backend")


def test_an_old_browser_is_told_so(open_file):
    ana = open_file(locale="pt", init_script="delete window.DecompressionStream")
    expect(ana.page.locator(".old-browser")).to_contain_text("antigo demais")
    expect(ana.page.locator(".pocket-status")).to_contain_text("atualize este navegador")
    assert ana.problems.pop().startswith("Cannot start the backend")
