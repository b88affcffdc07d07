import pytest
from playwright.sync_api import sync_playwright

from tests.browser.visitor import PHONE, Visitor, launch_chromium
from tests.browser.webdriver import launch_firefox, launch_webkit


# Not for the whole session: Playwright's event loop would still be running in other tests.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def visit(browser, server):
    """A factory of visitors. The test fails if any of them logs an error or a missing message."""
    visitors = []

    def create_visitor(size=PHONE, url=None, **settings):
        visitors.append(Visitor(browser, url or server.url, size, **settings))
        return visitors[-1]

    yield create_visitor
    for visitor in visitors:
        visitor.close()
    assert [problem for visitor in visitors for problem in visitor.problems] == []


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    with launch_webkit(tmp_path_factory.mktemp("webkit")) as page:
        yield page


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with launch_firefox(tmp_path_factory.mktemp("firefox")) as page:
        yield page
