"""Turns every shutdown signal and console event into one callback."""

import ctypes
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# SIGHUP means that the terminal closed, and SIGBREAK is Ctrl-Break on Windows.
_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
# These are CTRL_CLOSE_EVENT, CTRL_LOGOFF_EVENT and CTRL_SHUTDOWN_EVENT on Windows.
_SHUTDOWN_EVENTS = (2, 5, 6)

# Windows may call a handler at any time, so these references are never released.
_console_handlers: list[object] = []


@contextmanager
def handle_shutdown_signals(stop: Callable[[], None]) -> Iterator[None]:
    """Call `stop`, from any thread, on each shutdown request. Save all data inside this block."""
    for name in _SIGNALS:
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is not signal.SIG_IGN:
            # uvicorn intercepts some of these while it serves, and re-raises them once it stops.
            signal.signal(getattr(signal, name), lambda *_: stop())
    stopped = threading.Event()

    def on_console_event(event: int) -> bool:
        """Windows terminates the process when this returns, before any signal handler can run."""
        if event in _SHUTDOWN_EVENTS:
            stop()
            stopped.wait()
        return event in _SHUTDOWN_EVENTS

    if sys.platform == "win32":
        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_console_event)
        _console_handlers.append(handler)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    try:
        yield
    finally:
        stopped.set()
