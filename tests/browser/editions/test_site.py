"""The site, on a static file server, below a path prefix."""

import os
import re
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from tests.browser.editions import steps
from tests.browser.editions.steps import STARTUP_TIMEOUT_MS, get_played_days
from tests.programs import wait_until

PATH = "escola/jogos de cartas"


class SilentRequestHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serve_static_site(dist, directory):
    shutil.copytree(dist / "site", directory / PATH)
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SilentRequestHandler, directory=directory)
    ) as http_server:
        threading.Thread(target=http_server.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{http_server.server_port}/{PATH.replace(' ', '%20')}/"
        finally:
            http_server.shutdown()


def publish_another_build(site):
    """Rename one part and change the build id, as uploading a new build would."""
    [part] = site.glob("lemontable-*.bin")
    part.rename(site / "lemontable-newer.bin")
    for file in (site / "index.html", site / "service-worker.js"):
        text = file.read_text("utf-8").replace(part.name, "lemontable-newer.bin")
        file.write_text(re.sub(r'(data-build=|BUILD = )"', r'\1"newer', text, count=1), "utf-8")
        # The server compares modification times in whole seconds.
        os.utime(file, (2**31, 2**31))


def get_build_id(page):
    return page.get_attribute("html", "data-build")


def test_it_installs_updates_behind_a_game_and_then_works_with_no_server(visit, dist, tmp_path):
    with serve_static_site(dist, tmp_path) as url:
        ana = visit(url=url)
        page = ana.page
        page.goto("")
        expect(page.get_by_text("Ready to play with no internet")).to_be_visible(
            timeout=STARTUP_TIMEOUT_MS
        )
        devtools = ana.context.new_cdp_session(page)
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        steps.start_guided_game(page)
        old = get_build_id(page)

        publish_another_build(tmp_path / PATH)
        registration = "(await navigator.serviceWorker.ready)"
        page.evaluate(f"async () => void await {registration}.update()")
        wait_until(lambda: page.evaluate(f"async () => {registration}.waiting !== null"))
        steps.play_a_day(page)
        days = get_played_days(page).count()
        assert days and get_build_id(page) == old

    ana.context.set_offline(True)
    page.goto("about:blank")

    def reopen_site():
        page.goto("index.html")
        return get_build_id(page) != old or page.goto("about:blank")

    wait_until(reopen_site)
    page.get_by_role("link", name="Back to Lemonade Stand").click()
    expect(get_played_days(page)).to_have_count(days, timeout=STARTUP_TIMEOUT_MS)
    steps.play_until(page, ".standings")
    assert len(page.evaluate("caches.keys()")) == 1
