"""Resolves a user-supplied code to a table or a class, with rate limiting."""

from lemontable.application.codes import get_root_code, parse_code
from lemontable.application.dependencies import Dependencies
from lemontable.application.guards import LookupRateLimiter
from lemontable.application.rooms.class_room import ClassRoom
from lemontable.application.rooms.registry import AnyRoom, RoomRegistry
from lemontable.application.rooms.table_room import TableRoom
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError


class RoomResolver:
    def __init__(self, deps: Dependencies, registry: RoomRegistry) -> None:
        self._registry = registry
        self._rate_limiter = LookupRateLimiter(deps.limits.wrong_codes_per_minute, deps.clock)

    async def resolve_table(
        self, raw_code: str, address: str, token_hash: str | None = None
    ) -> TableRoom:
        code, room = await self._look_up(raw_code, address, token_hash)
        if isinstance(room, TableRoom):
            if code != room.code:
                raise RequestError(ErrorCode.NO_SUCH_TABLE)
            return room
        if code == room.code:
            raise RequestError(ErrorCode.CLASS_CODE)
        return room.get_table_room(code, token_hash)

    async def resolve_class(
        self, raw_code: str, address: str, token_hash: str | None = None
    ) -> ClassRoom:
        code, room = await self._look_up(raw_code, address, token_hash)
        if not isinstance(room, ClassRoom) or code != room.code:
            raise RequestError(ErrorCode.NO_SUCH_TABLE)
        return room

    async def _look_up(
        self, raw_code: str, address: str, token_hash: str | None
    ) -> tuple[str, AnyRoom]:
        """A rate-limited `address` can resolve only the rooms that recognize `token_hash`."""
        registry, blocked = self._registry, self._rate_limiter.is_blocked(address)
        code = None if blocked and token_hash is None else parse_code(raw_code)
        room = await registry.get_room(get_root_code(code)) if code else None
        if blocked and (room is None or not room.is_member(token_hash)):
            raise RequestError(ErrorCode.TOO_MANY_GUESSES)
        if (
            code is None
            or room is None
            or (registry.has_expired(room) and not room.is_member(token_hash))
        ):
            self._rate_limiter.record_failure(address)
            raise RequestError(ErrorCode.NO_SUCH_TABLE)
        await registry.touch_room(room)
        return code, room
