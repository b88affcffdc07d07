"""Picklable functions for the job runner's tests."""

import os
import threading
import time

from lemontable.core.effort import checkpoint


def spin(seconds=float("inf")):
    deadline = time.thread_time() + seconds
    while time.thread_time() < deadline:
        checkpoint(0.5)
    return os.getpid()


def count_threads():
    return threading.active_count()


def hang():
    threading.Event().wait()
