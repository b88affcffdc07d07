"""A copy of the main database file alone, without its WAL, must contain every move."""

import ctypes
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from lemontable.adapters.server import shutdown
from tests.programs import wait_until
from tests.server_harness import Server

PLAN = "price 5 cups 5"
# With this script, only shutdown and startup checkpoint. It also resets signals that the test
# runner may ignore.
NO_IDLE_CHECKPOINT_SCRIPT = """
import signal
from lemontable.cli import main
from lemontable.adapters.storage import sqlite_store
sqlite_store.CHECKPOINT_IDLE_SECONDS = 1000
for number in (signal.SIGHUP, signal.SIGINT):
    signal.signal(number, signal.SIG_DFL)
main()
"""
READER_SCRIPT = """
import sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("SELECT count(*) FROM entries").fetchall()
input("open\\n")
"""


def play_move(server):
    code, [token] = server.create_table("lemonade-stand", 1)
    with server.connect(code, token) as ana:
        assert ana.move(PLAN)["type"] == "ack"


def contains_move(database):
    copy = shutil.copy(database, database.with_name("copy.db"))
    with closing(sqlite3.connect(copy)) as db:
        try:
            return any(PLAN in body for (body,) in db.execute("SELECT body FROM entries"))
        except sqlite3.DatabaseError:
            # The file was copied during a write.
            return False


@pytest.mark.long
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGINT"])
def test_the_file_is_complete_after_shutdown_even_if_another_program_has_it_open(tmp_path, name):
    server = Server(tmp_path)
    server.program = [sys.executable, "-c", NO_IDLE_CHECKPOINT_SCRIPT]
    with server:
        play_move(server)
        assert not contains_move(server.db)
        # Use another process, because closing any descriptor for the file releases this one's
        # locks.
        command = [sys.executable, "-c", READER_SCRIPT, server.db]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as reader:
            reader.stdout.readline()
            os.kill(server.process.pid, getattr(signal, name))
            assert server.process.wait(30) == 0
            assert contains_move(server.db)
            reader.communicate(b"\n")


@pytest.mark.long
def test_the_file_is_complete_soon_after_the_last_move_and_after_a_restart(tmp_path):
    server = Server(tmp_path)
    default_program, server.program = (
        server.program,
        [sys.executable, "-c", NO_IDLE_CHECKPOINT_SCRIPT],
    )
    with server:
        play_move(server)
        server.kill()
        assert not contains_move(server.db)
        server.start()
        assert contains_move(server.db)
    server.program, server.db = default_program, tmp_path / "another.db"
    with server:
        play_move(server)
        wait_until(lambda: contains_move(server.db))
        server.kill()
        assert contains_move(server.db)


def test_the_windows_console_handler_blocks_until_shutdown_completes(monkeypatch):
    handlers, stop_requested = [], threading.Event()
    kernel = SimpleNamespace(SetConsoleCtrlHandler=lambda handler, add: handlers.append(handler))
    monkeypatch.setattr(shutdown, "_SIGNALS", ())
    monkeypatch.setattr(shutdown, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE, raising=False)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    control_c, window_closed = 0, 2
    with shutdown.handle_shutdown_signals(stop_requested.set):
        assert not handlers[0](control_c) and not stop_requested.is_set()
        handler_thread = threading.Thread(target=handlers[0], args=[window_closed], daemon=True)
        handler_thread.start()
        assert stop_requested.wait(30)
        handler_thread.join(0.1)
        assert handler_thread.is_alive()
    handler_thread.join(30)
    assert not handler_thread.is_alive()


@pytest.mark.long
def test_a_synced_directory_gets_a_warning(tmp_path):
    with Server(tmp_path, db=tmp_path / "OneDrive" / "tables.db") as server:
        server.process.terminate()
        assert "tables.db seems to be in a synced folder" in server.process.stdout.read()
