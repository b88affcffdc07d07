"""Cooperative checkpoints, at which a job's runner records its progress, pauses it or ends it."""

from collections.abc import Callable
from contextvars import ContextVar

# The callback may block, and may raise a `BaseException` that the job must not catch.
supervisor: ContextVar[Callable[[float | None], None]] = ContextVar("supervisor")


def checkpoint(progress: float | None = None) -> None:
    """Call this every few milliseconds in slow work, with `progress` from 0 to 1 if it is known."""
    if (callback := supervisor.get(None)) is not None:
        callback(progress)
