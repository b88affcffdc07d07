"""A browser context that records every error and every request to another origin."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
# The shell is the same engine, without the windows that the browser makes for every context.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")

PHONE = {"width": 360, "height": 640}
TABLET = {"width": 820, "height": 1100}
DESKTOP = {"width": 1280, "height": 800}
PROJECTOR = {"width": 1920, "height": 1080}

# Not a secure context, just like a LAN address, and yet it never leaves loopback.
PLAIN_HTTP_HOST = "lemontable.test"

# The browser logs every failed request, dropped socket and denied wake lock. The app handles them.
EXPECTED_CONSOLE_ERRORS = ("Failed to load resource", "WebSocket connection to", "NotAllowedError")

expect.set_options(timeout=20_000)


def launch_chromium(playwright):
    rules = f"MAP {PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*"
    return playwright.chromium.launch(
        executable_path=CHROMIUM,
        args=["--disable-gpu", "--disable-quic", f"--host-resolver-rules={rules}"],
    )


def read_local_storage(page, name):
    """Return the value that localStorage holds under `name`, or None."""
    return page.evaluate(f"JSON.parse(localStorage['lemontable:1:/:{name}'] ?? 'null')")


class Visitor:
    """`settings` go to Playwright's new_context: locale, color_scheme, reduced_motion, ..."""

    def __init__(self, browser, url, size=PHONE, **settings):
        self.url, self.problems = url, []
        settings = {"reduced_motion": "reduce", "has_touch": size is PHONE, **settings}
        self.context = browser.new_context(viewport=size, base_url=url, **settings)
        self.context.set_default_timeout(20_000)
        self.context.on("weberror", lambda error: self.problems.append(str(error.error)))
        self.context.on("console", self._check_console)
        self.context.on("request", self._check_request)
        self.page = self.context.new_page()

    def _check_console(self, message):
        if message.type == "error" and not message.text.startswith(EXPECTED_CONSOLE_ERRORS):
            self.problems.append(message.text)

    def _check_request(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.problems.append(f"asked for {request.url}")

    def open_table(self, code, *tokens):
        """Open a table by a private link. Several tokens make it a shared device."""
        self.page.goto(f"t/{code}#" + "&".join(f"seat={token}" for token in tokens))
        return self

    def get_button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def check_screen(self):
        """Assert that there is no horizontal scrolling and no serious axe-core violation."""
        page = self.page
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text())
        violations = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        serious = [
            (
                violation["id"],
                [(node["target"], node["failureSummary"]) for node in violation["nodes"][:3]],
            )
            for violation in violations
            if violation["impact"] in ("serious", "critical")
        ]
        assert not serious, serious

    def close(self):
        self.context.close()
