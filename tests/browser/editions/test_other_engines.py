"""One journey through each edition in Firefox, and through the site in WebKitGTK."""

import pytest

from tests.browser.editions import steps
from tests.browser.editions.test_site import serve_static_site
from tests.programs import wait_until


@pytest.fixture
def game_page_url(request, tmp_path):
    """The URL of Lemonade Stand's page, in the edition that `request.param` names."""
    if request.param == "server":
        yield f"{request.getfixturevalue('server').url}new/lemonade-stand"
        return
    dist = request.getfixturevalue("dist")
    if request.param == "file":
        yield f"{(dist / 'lemontable.html').as_uri()}#/new/lemonade-stand"
        return
    with serve_static_site(dist, tmp_path) as url:
        yield f"{url}#/new/lemonade-stand"


@pytest.mark.parametrize(
    ("engine", "game_page_url"),
    [("firefox", "server"), ("firefox", "file"), ("firefox", "site"), ("webkit", "site")],
    indirect=["game_page_url"],
)
def test_a_game_is_played_across_a_reload_and_reviewed(request, engine, game_page_url):
    page = request.getfixturevalue(engine)
    page.goto(game_page_url)
    page.click_until(".game-page .row > button", ".ls-planner")
    steps.play_a_day(page)
    day_count = page.count_elements(steps.DAYS)
    assert page.get_errors() == []

    page.reload()
    wait_until(lambda: page.count_elements(steps.DAYS) == day_count, 200)
    steps.play_until(page, ".standings")
    page.click_until(".result > .primary", ".review-headline")
    assert page.get_errors() == []
