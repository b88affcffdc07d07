"""Where an arena's games are played: here, in a pool of processes, or on a Dask cluster.

Only a few chunks of games are out at once, so memory does not grow with the number of games.
"""

import pickle
import secrets
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial

from lemontable.core.errors import LemontableError, SetupError, quoted
from lemontable.lab.arena.children import end_children, play_apart
from lemontable.lab.arena.games import Outcome, Plan, Played, play_games
from lemontable.lab.extras import needs_extra

# A chunk is long enough to hide the cost of sending it, and short enough for a lively bar.
_CHUNK_SECONDS = 0.25
_LARGEST_CHUNK = 250
_CHUNKS_A_WORKER = 3
_CONNECT_SECONDS = 10

# Waits for a chunk that has been sent.
type Pending = Callable[[], Played]
# How to send a chunk, and how many may be out at once.
type Workers = tuple[Callable[[bytes, range], Pending], Callable[[], int]]


def play(plan: Plan, workers: AbstractContextManager[Workers] | None = None) -> Generator[Outcome]:
    """Every game's outcome in order, ending early with one that has a fault."""
    packed = pickle.dumps(plan)
    play_games(packed, range(0))  # A bot that cannot load is reported before any worker starts.
    with workers or processes(1) as (send, room):
        out: deque[Pending] = deque()
        sent, size = 0, 1
        while out or sent < plan.games:
            while sent < plan.games and len(out) < room():
                numbers = range(sent, min(sent + size, plan.games))
                out.append(send(packed, numbers))
                sent = numbers.stop
            played = out.popleft()()
            yield from played.outcomes
            if played.outcomes[-1].fault:
                return
            fitting = int(_CHUNK_SECONDS * len(played.outcomes) / max(played.seconds, 1e-6))
            size = max(1, min(fitting, 2 * size, _LARGEST_CHUNK))


@contextmanager
def processes(jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield lambda packed, numbers: partial(play_games, packed, numbers), lambda: 1
        return
    arena, threads = secrets.token_hex(), ThreadPoolExecutor(jobs)
    try:
        yield (
            lambda packed, numbers: threads.submit(play_apart, arena, packed, numbers).result,
            lambda: _CHUNKS_A_WORKER * jobs,
        )
    finally:
        end_children(arena)
        threads.shutdown(cancel_futures=True)


@contextmanager
def cluster(address: str, notify: Callable[[str], None]) -> Iterator[Workers]:
    """Dask plays a lost worker's chunks again on another."""
    if not address.strip():
        raise SetupError("Give the scheduler's address, like tcp://127.0.0.1:8786.")
    with needs_extra("dask"):
        from distributed import Client, KilledWorker
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LemontableError(f"No Dask scheduler answers at {quoted(address)}: {error}") from None

    def room() -> int:
        return _CHUNKS_A_WORKER * max(1, sum(client.nthreads().values()))

    def send(packed: bytes, numbers: range) -> Pending:
        pending: Pending = client.submit(play_apart, arena, packed, numbers, pure=False).result
        return pending

    arena = secrets.token_hex()
    with client:
        try:
            if not client.nthreads():
                notify("The cluster has no workers yet. Waiting for one.")
            yield send, room
        except (CancelledError, KilledWorker, OSError, RuntimeError, ImportError) as error:
            cause = str(error).partition("\n")[0].rstrip(".")
            raise LemontableError(
                f"The cluster failed: {cause}. Check that it is running, with the "
                "same version of Lemontable on its scheduler and workers."
            ) from None
        finally:
            # If this fails the cluster is gone, and its children have followed it.
            with suppress(Exception):
                client.run(end_children, arena, callback_timeout=_CONNECT_SECONDS)
