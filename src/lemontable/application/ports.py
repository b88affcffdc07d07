"""The protocols that adapters implement for the application: storage, leases, clock and jobs."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError


class ConflictError(Exception):
    """The stored log may differ from this server's copy, and must be reloaded."""


class StorageError(RequestError):
    """The store is temporarily unavailable. A retry may succeed."""


class Store(Protocol):
    """Append-only logs and key-value metadata. A room's logs are all prefixed by its code.

    Where there is a `LeaseManager`, `create` takes the lease, and `append` and `delete` require it.
    """

    async def create(self, code: str, at: float, body: str) -> None:
        """Create the first log of a new room. Raises as `append` does."""

    def append(self, code: str, number: int, at: float, body: str) -> Awaitable[None]:
        """Complete once the entry is durable. Raises `ConflictError` or `StorageError`."""

    async def read(self, code: str, limit: int | None = None) -> list[str]:
        """A corrupt entry, or one after a gap, is returned as text that is not valid JSON."""

    async def list_codes(self) -> list[str]: ...

    async def delete(self, code: str) -> None:
        """Delete the logs and metadata under `code`."""

    async def get_metadata(self, key: str | None = None) -> dict[str, str]:
        """Return the item for `key`, or every item if `key` is None."""

    async def put_metadata(self, changed: Mapping[str, str | None], /) -> None:
        """A value of None deletes its key."""


class LeaseManager(Protocol):
    """Decides which server may write a room's logs, where several servers share one store."""

    # Called with the code and the reason when this server loses a lease that it held.
    on_lost: Callable[[str, ErrorCode], None]

    async def acquire(self, code: str, *, only_if_stale: bool = False) -> bool:
        """Take the lease from any other holder, and return whether it was taken.

        It is not taken if no room has `code`, or with `only_if_stale` if it was taken recently.
        """

    def is_held(self, code: str) -> bool: ...

    def release(self, code: str) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Return monotonic seconds, which advance only while the process runs."""

    def wall(self) -> float:
        """Return the system's Unix time, which may be wrong and may jump."""


class Priority(IntEnum):
    PLAY = 0
    TEACHER = 1
    REVIEW = 2
    # Reviewing a custom pack has unbounded cost, unlike a built-in pack.
    CUSTOM_PACK_REVIEW = 3
    PREFETCH = 4


class BudgetExceededError(RequestError):
    def __init__(self, code: ErrorCode = ErrorCode.TOO_SLOW) -> None:
        super().__init__(code)


@dataclass(eq=False)
class Job[Result]:
    """`work` must be picklable, and must call `checkpoint` regularly if it can run long."""

    work: Callable[[], Result]
    # The priority may be changed while the job is queued.
    priority: Priority
    # The table, class or client address that the job is charged to.
    owner: str
    # The limit on CPU time, in seconds.
    budget: float
    # Jobs with equal affinity run in the same process, and can share its caches.
    affinity: int | None = None
    # The last progress that `work` reported, from 0 to 1.
    progress: float = 0.0


class JobRunner(Protocol):
    async def run[Result](self, job: Job[Result]) -> Result:
        """Cancelling the call cancels `job`. Raises `BudgetExceededError` or the error `busy`."""
