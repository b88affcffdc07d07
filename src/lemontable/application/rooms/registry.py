"""The registry of rooms in memory, which loads them on demand and evicts idle ones."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from lemontable.application.dependencies import Dependencies
from lemontable.application.events import RoomDeleted
from lemontable.application.log import detect_corruption
from lemontable.application.migrations.projections import LogType, get_log_type
from lemontable.application.ports import ConflictError
from lemontable.application.rooms.class_room import ClassRoom
from lemontable.application.rooms.expiry import ExpirySweeper
from lemontable.application.rooms.table_room import TableRoom
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError

AnyRoom = TableRoom | ClassRoom

_LOADERS: dict[LogType, Callable[[Dependencies, str, list[str]], Awaitable[AnyRoom]]] = {
    "table": TableRoom.load,
    "class": ClassRoom.load,
}

_log = logging.getLogger(__name__)


class RoomRegistry:
    """Holds only root codes. A class's tables belong to its `ClassRoom`."""

    def __init__(self, deps: Dependencies) -> None:
        self._deps, self._store, self._leases = deps, deps.store, deps.leases
        self._rooms: dict[str, AnyRoom] = {}
        self._expired_codes: set[str] = set()
        self._load_tasks: dict[str, asyncio.Task[AnyRoom | None]] = {}
        if self._leases:
            self._leases.on_lost = self._handle_lease_lost
        delete_if_unused = partial(self.delete_room, only_if_unused=True)
        self._expiry = ExpirySweeper(deps, self._is_in_use, delete_if_unused)
        self._background_tasks = [
            asyncio.create_task(self._evict_idle_rooms()),
            asyncio.create_task(self._expiry.run()),
        ]

    def __len__(self) -> int:
        return len(self._rooms)

    async def get_room(self, code: str) -> AnyRoom | None:
        if room := self._rooms.get(code):
            return room
        if code not in self._load_tasks:
            self._load_tasks[code] = asyncio.create_task(self._load_from_store(code))
        return await asyncio.shield(self._load_tasks[code])

    def has_expired(self, room: AnyRoom) -> bool:
        return room.code in self._expired_codes

    async def touch_room(self, room: AnyRoom) -> None:
        """Update `room.last_used_at`, and restore the room if it has expired."""
        if self.has_expired(room):
            await self._expiry.reset_age(room.code)
            self._expired_codes.discard(room.code)
        room.last_used_at = self._deps.clock.now()

    async def load_room(self, code: str, bodies: list[str]) -> AnyRoom:
        """The returned room is closed if another server took its lease during loading."""
        with detect_corruption(code):
            load = _LOADERS[get_log_type(bodies[0])]
        room = await load(self._deps, code, bodies)
        if code in self._rooms or (self._leases and not self._leases.is_held(code)):
            room.close()
        if not room.closed:
            self._rooms[code], room.on_close = room, partial(self._unregister, code)
        return self._rooms.get(code, room)

    async def delete_room(self, code: str, *, only_if_unused: bool = False) -> None:
        """`only_if_unused` spares a room that is loading, or that any server opened recently."""
        while code in self._load_tasks:
            if only_if_unused:
                return
            await asyncio.wait([self._load_tasks[code]])
        # Register the deletion as the load task, so that the room cannot be loaded meanwhile.
        self._load_tasks[code] = asyncio.create_task(self._delete_from_store(code, only_if_unused))
        await asyncio.shield(self._load_tasks[code])

    async def close(self) -> None:
        for task in self._background_tasks:
            task.cancel()
        await asyncio.gather(*(room.shut_down() for room in list(self._rooms.values())))

    async def _load_from_store(self, code: str) -> AnyRoom | None:
        try:
            if self._leases:
                await self._leases.acquire(code)
            if not (bodies := await self._store.read(code)):
                return None
            if await self._expiry.record_access(code):
                self._expired_codes.add(code)
            return await self.load_room(code, bodies)
        except ConflictError:
            raise RequestError(ErrorCode.ROOM_CLOSED) from None
        finally:
            del self._load_tasks[code]
            if code not in self._rooms:
                self._unregister(code)

    async def _delete_from_store(self, code: str, only_if_unused: bool) -> None:
        try:
            if room := self._rooms.get(code):
                await room.shut_down(ErrorCode.CLASS_DELETED)
            if not self._leases or await self._leases.acquire(code, only_if_stale=only_if_unused):
                await self._store.delete(code)
                self._deps.events.publish(RoomDeleted(code))
                _log.info("table deleted", extra={"table": code})
        finally:
            del self._load_tasks[code]
            self._unregister(code)

    def _unregister(self, code: str) -> None:
        self._rooms.pop(code, None)
        self._expired_codes.discard(code)
        if self._leases:
            self._leases.release(code)

    def _handle_lease_lost(self, code: str, reason: ErrorCode) -> None:
        if room := self._rooms.get(code):
            _log.info("table given up", extra={"table": code, "cause": reason})
            room.close(reason)

    def _is_in_use(self, code: str) -> bool:
        return (code in self._rooms or code in self._load_tasks) and code not in self._expired_codes

    async def _evict_idle_rooms(self) -> None:
        idle_seconds = self._deps.limits.idle_seconds
        while True:
            idle_cutoff = self._deps.clock.now() - idle_seconds
            for room in list(self._rooms.values()):
                if room.is_idle and room.last_used_at < idle_cutoff:
                    room.close()
            await asyncio.sleep(min(max(idle_seconds / 4, 0.05), 30))
