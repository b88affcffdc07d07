"""Starts a background server, unless one is running, and opens it. A double-click runs this.

The server has no console, since closing one or even clicking in it would halt a class. Its data is
in the user's data directory and not beside the program, so that a newer release finds it.
"""

import argparse
import ctypes
import locale
import subprocess
import sys
import time
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import filelock

from lemontable._catalog import SHARED, say
from lemontable.adapters.server.instance import ServerInstance, find_instance
from lemontable.adapters.server.network.lan import LOOPBACK, create_listener
from lemontable.adapters.storage.paths import get_default_database_path, get_lock_path
from lemontable.cli.arguments import chosen_language
from lemontable.cli.output import harmless
from lemontable.core.errors import LemontableError

# A browser's storage belongs to one origin, so the server takes the same port whenever it is free.
PORTS: Sequence[int] = range(8000, 8010)
# This allows for a first start from a USB stick, with an antivirus scanning every file.
START_TIMEOUT_SECONDS = 300
STOP_TIMEOUT_SECONDS = 15


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--take-home", type=Path, help="passed on to `serve`, if it is there")
    take_home = parser.parse_args().take_home
    database = get_default_database_path()
    log = database.with_name("lemontable.log")
    _print_message("launch-starting")
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        # A concurrent launch waits here for the first.
        with filelock.FileLock(database.with_name("starting.lock")):
            running = find_instance(database) or _start_server(database, log, take_home)
    except (LemontableError, OSError) as error:
        _print_message("launch-failed", problem=str(error), log=str(log))
        return 1
    if webbrowser.open(running.operator_url):
        return 0
    _print_message("launch-no-browser", url=running.url)
    return 1


def _start_server(database: Path, log: Path, take_home: Path | None) -> ServerInstance:
    # A server that was just stopped may still hold the database's lock.
    with (
        suppress(filelock.Timeout),
        filelock.FileLock(get_lock_path(database), timeout=STOP_TIMEOUT_SECONDS),
    ):
        pass
    command = [sys.executable, "-X", "utf8", "-m", "lemontable", "serve", "--no-browser"]
    command += [f"--port={_find_free_port()}", "--log-level=warning"]
    if take_home and take_home.is_file():
        command.append(f"--take-home={take_home.absolute()}")
    with log.open("wb") as output:
        server = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            cwd=database.parent,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            start_new_session=True,
        )
    deadline = time.monotonic() + START_TIMEOUT_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        if running := find_instance(database):
            return running
        time.sleep(0.1)
    server.kill()
    last_line = log.read_text("utf-8", "replace").strip().rpartition("\n")[2]
    raise LemontableError(last_line.removeprefix("Error: "))


def _find_free_port() -> int:
    for port in PORTS:
        with suppress(LemontableError), create_listener(LOOPBACK, port):
            return port
    return 0


def _print_message(message: str, **details: str) -> None:
    arguments = {name: harmless(text) for name, text in details.items()}
    print(say(SHARED, message, arguments, _detect_language()), flush=True)


def _detect_language() -> str:
    tag = None
    if sys.platform == "win32":
        tag = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    return chosen_language(tag)


if __name__ == "__main__":
    sys.exit(main())
