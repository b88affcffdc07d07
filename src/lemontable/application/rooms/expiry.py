"""Deletes unused rooms in such a way that a wrong system date cannot lose data.

Ages are measured on an internal calendar that accepts only plausible steps of the wall clock. An
old room first expires, which a member undoes by opening it, and is deleted after `recover_days`.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Literal

import msgspec
from msgspec.structs import replace

from lemontable.application.dependencies import Dependencies
from lemontable.application.metadata import read_metadata, try_write_metadata, write_metadata
from lemontable.application.migrations.projections import LogType, read_log_type
from lemontable.application.ports import ConflictError, StorageError

SECONDS_PER_DAY = 24 * 60 * 60
# A longer step between sweeps may be a holiday or a wrong date, and is not counted.
MAX_STEP_DAYS = 10
# The wall clock has jumped if it drifts further than this from the monotonic clock.
MAX_DRIFT_SECONDS = 60
CALENDAR_KEY = "calendar"

_log = logging.getLogger(__name__)


class _Calendar(msgspec.Struct, frozen=True):
    """`day` is the number of days counted up to the timestamp `wall`."""

    day: float
    wall: float
    format: Literal[1] = 1


class _IdleRecord(msgspec.Struct, frozen=True):
    """`since` is the calendar day on which a room was first found unused."""

    kind: LogType
    since: float
    expired: float | None = None
    format: Literal[1] = 1


class ExpirySweeper:
    def __init__(
        self,
        deps: Dependencies,
        is_in_use: Callable[[str], bool],
        delete_room: Callable[[str], Awaitable[None]],
    ) -> None:
        self._store, self._clock, self._limits = deps.store, deps.clock, deps.limits
        self._is_in_use, self._delete_room = is_in_use, delete_room

    async def record_access(self, code: str) -> bool:
        """Return whether the room has expired. If it has not, reset its age."""
        record = await read_metadata(self._store, code, _IdleRecord)
        if record is not None and record.expired is None:
            await self.reset_age(code)
        return record is not None and record.expired is not None

    async def reset_age(self, code: str) -> None:
        # If this write fails, the next sweep finds the room in use and retries.
        await try_write_metadata(self._store, {code: None})

    async def run(self) -> None:
        clock = self._clock
        while True:
            started_at, wall_offset = clock.now(), clock.wall() - clock.now()
            while (remaining_seconds := started_at + self._limits.tidy_seconds - clock.now()) > 0:
                await asyncio.sleep(max(remaining_seconds, 0.001))
            if abs(clock.wall() - clock.now() - wall_offset) <= MAX_DRIFT_SECONDS:
                # The store logs the failure, and the next sweep retries.
                with suppress(StorageError, ConflictError):
                    await self._sweep()

    async def _sweep(self) -> None:
        wall = self._clock.wall()
        calendar = await read_metadata(self._store, CALENDAR_KEY, _Calendar) or _Calendar(0, wall)
        step = (wall - calendar.wall) / SECONDS_PER_DAY
        if jumped := abs(step) > MAX_STEP_DAYS:
            _log.warning("date jumped", extra={"days": round(step)})
        # Ignore small backward steps, or those days would be counted twice.
        if jumped or step >= 0:
            calendar = _Calendar(calendar.day + (0 if jumped else step), wall)
            await write_metadata(self._store, {CALENDAR_KEY: calendar})
        # Process rooms sequentially, so that moves can be written in between.
        for code in [] if jumped else await self._store.list_codes():
            await self._update_expiry(
                code, await read_metadata(self._store, code, _IdleRecord), calendar.day
            )

    async def _update_expiry(self, code: str, record: _IdleRecord | None, today: float) -> None:
        if record is None:
            if not self._is_in_use(code):
                # A log of unknown type gets a class's longer retention period.
                log_type = await read_log_type(self._store, code) or "class"
                await self._save_record(code, _IdleRecord(log_type, today))
            return
        limits = self._limits
        retention_days = {"table": limits.keep_days, "class": limits.keep_class_days}[record.kind]
        too_old = 0 < retention_days <= today - record.since
        if record.expired is None:
            is_due = too_old
        else:
            is_due = not too_old or today - record.expired >= limits.recover_days
        # The room may have been opened since `record` was read.
        if self._is_in_use(code):
            await self.reset_age(code)
        elif not is_due or not await self._store.get_metadata(code) or self._is_in_use(code):
            return
        elif record.expired is None or not too_old:
            await self._save_record(code, replace(record, expired=today if too_old else None))
            _log.info("table expired" if too_old else "table recovered", extra={"table": code})
        else:
            await self._delete_room(code)

    async def _save_record(self, code: str, record: _IdleRecord) -> None:
        await write_metadata(self._store, {code: record})
