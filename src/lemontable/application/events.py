"""The application's events, and an in-process bus that publishes them."""

import logging
from collections.abc import Callable
from typing import Any, NamedTuple

from lemontable.core.match import Match

_log = logging.getLogger(__name__)


class RoundFinished(NamedTuple):
    """Published only when `Policy.holds_rounds` is set. `match` is live and keeps changing."""

    table: str
    match: Match


class GameFinished(NamedTuple):
    """Published after the last line is stored. `number` is the 1-based game number."""

    table: str
    match: Match
    number: int


class RoomDeleted(NamedTuple):
    code: str


class EntryStored(NamedTuple):
    seconds: float


class MovePlayed(NamedTuple):
    table: str


class RequestRejected(NamedTuple):
    code: str


class EventBus:
    def __init__(self) -> None:
        self._handlers: dict[type, list[Callable[[Any], object]]] = {}

    def subscribe[Event](self, event_type: type[Event], handler: Callable[[Event], object]) -> None:
        self._handlers.setdefault(event_type, []).append(handler)

    def publish(self, event: object) -> None:
        for handler in self._handlers.get(type(event), ()):
            try:
                handler(event)
            except Exception:
                # The change is already stored, so a failing handler must not stop the table.
                _log.exception("event handler failed")
