"""Old browsers, automatic translation, failed script downloads, and the wake lock."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PLAIN_HTTP_HOST

# What Chrome's translator does to each text node that it is allowed to touch.
TRANSLATE = """() => {
    const texts = [...document.body.querySelectorAll("*")]
        .filter((element) => element.translate)
        .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text));
    for (const text of texts) {
        const font = document.createElement("font");
        font.textContent = text.data;
        text.replaceWith(font);
    }
}"""

# Headless Chromium has no screen to lock.
COUNT_LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => {
    locks++;
    return Object.assign(new EventTarget(), { release: async () => locks-- });
};"""


def wait_for_expression(page, condition):
    """`wait_for_function` with an expression needs the `eval` that our pages forbid."""
    page.wait_for_function(f"() => {condition}")


@pytest.mark.parametrize(
    ("locale", "expected_text"),
    [("pt-PT", "antigo demais"), ("es-MX", "antiguo"), ("ja", "too old")],
)
def test_an_old_browser_is_told_so_in_its_language_even_if_it_cannot_run_the_app(
    visit, locale, expected_text
):
    ana = visit(locale=locale)
    ana.page.add_init_script("delete window.CSS")
    ana.page.route("**/main-*.js", lambda route: route.abort())
    ana.page.goto("t/CDFGHJ")
    expect(ana.page.get_by_role("alert")).to_contain_text(expected_text)


def test_a_translator_may_change_the_rules_and_nothing_that_is_in_play(visit, server):
    code, tokens = server.create_table("good-deals", people=2)
    page = visit().open_table(code, tokens[0]).page
    expect(page.locator(".game-area")).to_be_visible()
    page.evaluate(TRANSLATE)
    expect(page.locator("font, .old-browser")).to_have_count(0)

    page.goto("help")
    expect(page.get_by_text("Let phones join").first).to_be_visible()
    page.evaluate(TRANSLATE)
    expect(page.locator("main font").first).to_be_visible()
    page.get_by_label("Language").select_option("Español")
    expect(page.get_by_text("Deja entrar a los teléfonos")).to_be_visible()


def test_a_script_that_this_page_cannot_get_is_fetched_by_a_new_one(visit):
    ana, pages = visit(), []
    ana.page.goto("")
    expect(ana.page.get_by_role("link", name="Good Deals")).to_be_visible()
    ana.page.on("request", lambda request: request.is_navigation_request() and pages.append(1))
    ana.page.route("**/chunk-*", lambda route: route.continue_() if pages else route.abort())
    ana.page.get_by_role("link", name="Good Deals").click()
    ana.get_button("Play against bots").click()
    expect(ana.page.get_by_text("not answering")).to_be_visible()
    expect(ana.page.locator(".game-area")).to_be_visible()
    assert len(pages) == 1


def test_the_computer_that_serves_stays_awake_until_it_leaves_the_table(visit, server):
    code, [token] = server.create_table("good-deals")
    host = visit(DESKTOP)
    host.page.add_init_script(COUNT_LOCKS)
    wait_for_expression(host.open_table(code, token).page, "locks === 1")
    host.page.get_by_role("link", name="Home").click()
    wait_for_expression(host.page, "locks === 0")


def test_on_plain_http_a_big_screen_stays_awake_and_a_phone_is_left_alone(visit, server):
    code, [token] = server.create_table("good-deals")
    lan = server.url.replace("127.0.0.1", PLAIN_HTTP_HOST)
    page = visit(DESKTOP, lan).open_table(code, token).page
    page.locator(".game-area").wait_for()
    expect(page.locator("video")).to_have_count(0)
    page.goto(f"t/{code}/screen")
    page.locator("h1").click()
    wait_for_expression(page, "document.querySelector('video')?.currentTime > 0")
