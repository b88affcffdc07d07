"""The transport-independent part of a socket: limits, pings and error replies."""

import asyncio
from typing import Any, Protocol

import msgspec

from lemontable.api.errors import get_http_status, to_error_message
from lemontable.application.dependencies import Dependencies
from lemontable.application.events import RequestRejected
from lemontable.application.guards import TokenBucket, decode_json
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import LemontableError, RequestError
from lemontable.table import commands, messages

HELLO_TIMEOUT_SECONDS = 20
BURST_SECONDS = 5
POLICY_VIOLATION = 1008
TRY_AGAIN_LATER = 1013

_encode = msgspec.json.Encoder().encode


class Peer(Protocol):
    """The remote end. `send` and `close` must not block, or a slow client would stall its room."""

    address: str

    async def receive(self) -> bytes:
        """The adapter cancels the handler's task when either end closes."""

    def send(self, data: bytes) -> None: ...

    def close(self, code: int, reason: str) -> None:
        """Close after flushing the data already passed to `send`."""


class _HasId(msgspec.Struct):
    id: commands.RequestId | None = None


class Connection:
    """`message_type` is the union of the messages that the connection accepts."""

    def __init__(self, deps: Dependencies, peer: Peer, message_type: Any) -> None:
        self.address = peer.address
        self._deps, self._peer, self._message_type = deps, peer, message_type
        rate = deps.limits.messages_per_second
        self._token_bucket = TokenBucket(BURST_SECONDS * rate, rate, deps.clock)

    def send(self, message: object) -> None:
        self._peer.send(_encode(message))

    async def receive_hello(self) -> commands.Hello:
        try:
            async with asyncio.timeout(HELLO_TIMEOUT_SECONDS):
                while not isinstance(message := await self._receive_message(), commands.Hello):
                    request_id = getattr(message, "id", None)
                    self.send_error(RequestError(ErrorCode.HELLO_FIRST), request_id)
                return message
        except TimeoutError:
            raise RequestError(ErrorCode.HELLO_FIRST) from None

    async def receive_request(self) -> Any:
        while isinstance(message := await self._receive_message(), commands.Hello):
            self.send_error(RequestError(ErrorCode.HELLO_TWICE))
        return message

    def send_error(
        self, error: RequestError | LemontableError, request_id: str | None = None
    ) -> None:
        message = to_error_message(error, request_id)
        self._deps.events.publish(RequestRejected(message.code))
        self.send(message)

    def send_reply(self, request_id: str, error: RequestError | LemontableError | None) -> None:
        if error is None:
            self.send(messages.Ack(request_id))
        elif isinstance(error, RequestError) and error.code == ErrorCode.ROOM_CLOSED:
            # The change may have been stored. The client resends it after reconnecting.
            self.disconnect(error)
        else:
            self.send_error(error, request_id)

    def disconnect(self, error: RequestError | LemontableError) -> None:
        """Send `error`, and close with a code that tells the client whether to reconnect."""
        self.send_error(error)
        code = to_error_message(error).code
        is_temporary = get_http_status(code) in (429, 503)
        self._peer.close(TRY_AGAIN_LATER if is_temporary else POLICY_VIOLATION, code)

    async def _receive_message(self) -> Any:
        """Return the next valid message, replying to pings and invalid messages meanwhile."""
        limits = self._deps.limits
        while True:
            data = await self._peer.receive()
            allowed = self._token_bucket.try_consume()
            try:
                if len(data) > limits.message_bytes:
                    raise RequestError(ErrorCode.TOO_BIG, most=limits.message_bytes)
                if not allowed:
                    raise RequestError(ErrorCode.TOO_FAST, most=limits.messages_per_second)
                message = decode_json(data, self._message_type, limits.nesting)
            except RequestError as error:
                self.send_error(error, _extract_request_id(data))
                # Buffered messages arrive without suspending, so yield to the event loop.
                await asyncio.sleep(0)
                continue
            if not isinstance(message, commands.Ping):
                return message
            self.send(messages.Pong(message.sent, self._deps.clock.now(), limits.silence_seconds))


def _extract_request_id(data: bytes) -> str | None:
    try:
        return msgspec.json.decode(data, type=_HasId).id
    except ValueError, RecursionError, msgspec.DecodeError:
        return None
