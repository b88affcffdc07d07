"""Browsers that Playwright cannot drive: Firefox, and WebKitGTK as a substitute for Safari."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions

from tests.browser.visitor import EXPECTED_CONSOLE_ERRORS
from tests.programs import find_free_port, require_program, run_process, wait_until

COLLECT_ERRORS = """window.problems = [];
addEventListener("error", (event) => problems.push(event.message));
addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
console.error = (message) => problems.push(String(message));"""


class WebDriverPage:
    """The part of Playwright's `Page` that the game players use, and waits that are built on it."""

    def __init__(self, driver):
        self.driver = driver

    def goto(self, url):
        self.driver.get(url)
        self.driver.execute_script(COLLECT_ERRORS)

    def reload(self):
        self.driver.refresh()
        self.driver.execute_script(COLLECT_ERRORS)

    def evaluate(self, script):
        return self.driver.execute_script(f"return {script}")

    def click(self, selector):
        try:
            self.driver.find_element("css selector", selector).click()
        except (
            exceptions.StaleElementReferenceException,
            exceptions.NoSuchElementException,
            exceptions.ElementNotInteractableException,
            exceptions.ElementClickInterceptedException,
        ):
            time.sleep(0.05)  # The page has changed, and the caller will select a control again.

    def count_elements(self, selector):
        return self.evaluate(f"document.querySelectorAll({selector!r}).length")

    def click_until(self, button_selector, result_selector):
        wait_until(lambda: self.count_elements(result_selector) or self.click(button_selector), 200)

    def get_errors(self):
        return [
            text
            for text in self.evaluate("problems")
            if not text.startswith(EXPECTED_CONSOLE_ERRORS)
        ]


@contextmanager
def _connect_driver(program, options, environment, *arguments):
    port = find_free_port()
    command = [require_program(program), f"--port={port}", *arguments]
    with (
        run_process(command, port, env=os.environ | environment),
        webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as driver,
    ):
        driver.set_window_size(480, 850)
        yield WebDriverPage(driver)


@contextmanager
def launch_webkit(home_directory):
    command = [
        require_program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "900x900x24",
    ]
    require_program("WebKitWebDriver")
    options = WebKitOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            environment = {
                "HOME": str(home_directory),
                "DISPLAY": f":{display.stdout.readline().strip()}",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
                "NO_AT_BRIDGE": "1",
                "JSC_useOMGJIT": "0",
            }
            with _connect_driver("WebKitWebDriver", options, environment) as page:
                yield page
        finally:
            display.terminate()


def launch_firefox(home_directory):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or require_program("firefox-esr")
    options.add_argument("--headless")
    # Automation turns this policy off, but users have it on, and it restricts a file's workers.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    # Resolve every name to loopback, so that Firefox's own services contact no other host.
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    options.set_preference("network.proxy.type", 0)
    # Optimizing Pyodide in the background would use more CPU than the test does.
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    options.set_preference("ui.prefersReducedMotion", 1)
    # The default WebSocket port is fixed, so two instances would conflict.
    arguments = [f"--websocket-port={find_free_port()}"]
    return _connect_driver("geckodriver", options, {"HOME": str(home_directory)}, *arguments)
