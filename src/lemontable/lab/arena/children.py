"""Playing chunks of games in child processes, one for each thread that asks.

A cluster's workers use these too. Their threads could not play on several cores, and Dask draws
from the global random generator that bots rely on. They are daemons, which `multiprocessing` does
not allow children.
"""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO, Any

from lemontable.core.errors import LemontableError
from lemontable.lab.arena.games import Outcome, Played, play_games


class _Child:
    def __init__(self) -> None:
        self._process: Any = subprocess.Popen(
            [sys.executable, "-P", "-c", f"import {__name__} as child; child.serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
        )

    def play(self, packed_plan: bytes, numbers: range, *, watched: bool) -> Played | None:
        """None if the process dies, unless it was watched and so can say who was at fault."""
        suspect = None
        try:
            _send(self._process.stdin, (packed_plan, numbers, watched))
            while isinstance(reply := pickle.load(self._process.stdout), Outcome):
                suspect = reply
        except EOFError, OSError, ValueError, pickle.UnpicklingError:
            return Played([suspect], 0.0) if suspect else None
        if isinstance(reply, Played):
            return reply
        raise reply

    def end(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process:
            pass


# By arena, since a cluster may be running several, and then by thread.
_children: dict[str, dict[int, _Child]] = {}
_ended: set[str] = set()
_lock = threading.Lock()


def play_apart(arena: str, packed_plan: bytes, numbers: range) -> Played:
    """As `play_games`. A chunk whose process dies is played again, and watched move by move."""
    thread = threading.get_ident()
    for watched in (False, True):
        with _lock:
            if arena in _ended:
                break
            own = _children.setdefault(arena, {})
            child = own[thread] = own.get(thread) or _Child()
        if played := child.play(packed_plan, numbers, watched=watched):
            return played
        own.pop(thread).end()
    raise LemontableError("A worker process died before it could start a game.")


def end_children(arena: str) -> None:
    """At once, since a bot may be stuck in a loop."""
    with _lock:
        _ended.add(arena)
        children = list(_children.pop(arena, {}).values())
    for child in children:
        child.end()


def serve() -> None:
    """The child's side. It leaves Ctrl-C to its parent, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes move out of the way of a bot that prints or asks for input.
    asked, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    requests: queue.SimpleQueue[tuple[bytes, range, bool]] = queue.SimpleQueue()

    def listen() -> None:
        try:
            while True:
                requests.put(pickle.load(asked))
        finally:
            os._exit(0)

    def warn(suspect: Outcome) -> None:
        _send(replies, suspect)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        packed_plan, numbers, watched = requests.get()
        try:
            _send(replies, play_games(packed_plan, numbers, warn if watched else None))
        except LemontableError as error:
            _send(replies, error)


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()
