"""The base room, whose mailbox runs one command at a time. `TableRoom` shows a move's path."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable
from typing import Protocol

from lemontable.application.dependencies import Dependencies
from lemontable.application.log import Log
from lemontable.application.ports import ConflictError, StorageError
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import LemontableError, RequestError

# Receives a command's error, or None if it succeeded. It is not a future, because an
# acknowledgement must reach the client before the broadcast that follows it.
type Reply = Callable[[RequestError | LemontableError | None], None]

RETRY_SECONDS = 1.0

_log = logging.getLogger(__name__)


class Subscriber(Protocol):
    @property
    def disconnect(self) -> Callable[[RequestError], None]: ...


class Room[CommandT, EventT](ABC):
    def __init__(self, deps: Dependencies, log: Log[EventT]) -> None:
        self.code, self.last_used_at = log.code, deps.clock.now()
        self.on_close: Callable[[], None] = lambda: None
        self.closed = False
        self._deps, self._log, self._now = deps, log, deps.clock.now
        # Each item is a command with its idempotency key and reply, or None for a wake-up.
        self._mailbox: deque[tuple[CommandT, str, Reply] | None] = deque()
        self._drain_task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_deadline = self._retry_at = 0.0

    @abstractmethod
    def is_member(self, token_hash: str | None) -> bool: ...

    @abstractmethod
    def _get_subscribers(self) -> Iterable[Subscriber]: ...

    @abstractmethod
    def _handle_command(self, command: CommandT) -> list[EventT]:
        """Return the events that `command` causes, without changing anything."""

    @abstractmethod
    async def _process_command(self, command: CommandT, idempotency_key: str, reply: Reply) -> None:
        """Validate, append, apply and broadcast. Call `reply` on success, and otherwise raise."""

    @abstractmethod
    async def _run_idle_tasks(self, now: float) -> float | None:
        """Run when the mailbox is empty. Return the time of the next wake-up, if any."""

    def _handle_wake_up(self, now: float) -> None:  # noqa: B027
        """React to a change that no command made, such as a disconnection or a timer's expiry."""

    def _get_due_command(self, now: float) -> CommandT | None:
        """Return the command that a timer has made due at `now`, if any."""
        return None

    @property
    def is_idle(self) -> bool:
        return not self._get_subscribers() and self._drain_task is None

    def submit(self, command: CommandT, idempotency_key: str, reply: Reply) -> None:
        """Queue `command`, which is applied at most once for a non-empty `idempotency_key`."""
        if self.closed:
            reply(RequestError(ErrorCode.ROOM_CLOSED))
            return
        self._mailbox.append((command, idempotency_key, reply))
        self._start_draining()

    async def execute(self, command: CommandT, idempotency_key: str = "") -> None:
        """Submit `command`, wait until it is applied, and raise its error, if any."""
        outcome: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self.submit(
            command, idempotency_key, lambda e: None if outcome.done() else outcome.set_result(e)
        )
        if error := await outcome:
            raise error

    def wake(self) -> None:
        if None not in self._mailbox:
            self._mailbox.append(None)
        self._start_draining()

    def close(self, reason: ErrorCode = ErrorCode.ROOM_CLOSED) -> None:
        """Unload the room. Its subscribers reconnect, which reloads it from the store."""
        if self.closed:
            return
        self.closed = True
        self.on_close()
        self._set_timer(None)
        for subscriber in list(self._get_subscribers()):
            subscriber.disconnect(RequestError(reason))
        while self._mailbox:
            if request := self._mailbox.popleft():
                _, _, reply = request
                reply(RequestError(ErrorCode.ROOM_CLOSED))

    async def shut_down(self, reason: ErrorCode = ErrorCode.ROOM_CLOSED) -> None:
        """Close the room, and wait until the in-flight change is stored."""
        self.close(reason)
        if self._drain_task is not None:
            await asyncio.wait([self._drain_task])

    def _check_open(self) -> None:
        if self.closed:
            raise RequestError(ErrorCode.ROOM_CLOSED)

    def _start_draining(self) -> None:
        self.last_used_at = self._now()
        if self._drain_task is None and not self.closed:
            self._drain_task = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        try:
            while not self.closed and await self._process_next():
                pass
        except ConflictError:
            _log.warning("table changed elsewhere", extra={"table": self.code})
            self.close()
        except Exception:
            _log.exception("table failed", extra={"table": self.code})
            self.close()
        finally:
            self._drain_task = None

    async def _process_next(self) -> bool:
        """Process a due command and a queued item. Return False if there is no more work."""
        now = self._now()
        due_command = self._get_due_command(now) if now >= self._retry_at else None
        if due_command is not None:
            try:
                await self._process_command(due_command, "", lambda _: None)
            except StorageError:
                self._retry_at = self._now() + RETRY_SECONDS
        if self._mailbox:
            if request := self._mailbox.popleft():
                await self._process_request(*request)
            else:
                self._handle_wake_up(self._now())
        elif due_command is None:
            retry_at = self._retry_at if self._retry_at > now else None
            deadlines = await self._run_idle_tasks(now), retry_at
            self._set_timer(min((time for time in deadlines if time is not None), default=None))
            return bool(self._mailbox)
        return True

    async def _process_request(self, command: CommandT, idempotency_key: str, reply: Reply) -> None:
        try:
            if idempotency_key in self._log.idempotency_keys:
                reply(None)
            else:
                await self._process_command(command, idempotency_key, reply)
        except (RequestError, LemontableError) as error:
            reply(error)
        except Exception:
            # The entry may have been stored, so the room closes and the client resends the command.
            reply(RequestError(ErrorCode.ROOM_CLOSED))
            raise

    def _validate(self, command: CommandT) -> list[EventT]:
        """Reject `command` if its handler fails: closing the room would invite endless retries."""
        try:
            return self._handle_command(command)
        except RequestError, LemontableError:
            raise
        except Exception:
            _log.exception("command failed", extra={"table": self.code})
            raise RequestError(ErrorCode.SERVER_FAULT) from None

    def _set_timer(self, deadline: float | None) -> None:
        # Keep an earlier timer: firing early is harmless, and most moves postpone the deadline.
        if self._timer is not None:
            if deadline is not None and self._timer_deadline <= deadline:
                return
            self._timer.cancel()
            self._timer = None
        if deadline is not None and not self.closed:
            delay, self._timer_deadline = max(deadline - self._now(), 0.001), deadline
            self._timer = asyncio.get_running_loop().call_later(delay, self._handle_timer)

    def _handle_timer(self) -> None:
        self._timer = None
        self.wake()
