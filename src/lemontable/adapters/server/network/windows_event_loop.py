"""The event loop for Windows, where uvloop is unavailable.

With the proactor loop, asyncio's server closes its listener permanently if a connection is reset
during accept (CPython issue 93821). The selector loop does not, but is limited to 512 sockets. This
loop therefore accepts connections itself.
"""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable
from typing import Any

if sys.platform == "win32":
    _BaseLoop = asyncio.ProactorEventLoop
else:
    _BaseLoop = asyncio.SelectorEventLoop

# Windows error codes for a lost peer: network error, name deleted, timeout and not connected.
_DISCONNECT_ERROR_CODES = (59, 64, 121, 10057)
_RETRY_DELAY_SECONDS = 1

_log = logging.getLogger(__name__)

type ProtocolFactory = Callable[[], asyncio.Protocol]


class WindowsEventLoop(_BaseLoop):
    async def create_server(  # type: ignore[override]
        self, protocol_factory: ProtocolFactory, *, sock: socket.socket, **_: object
    ) -> _Acceptor:
        """`sock` must already be listening. TLS is not supported."""
        return _Acceptor(self, sock, protocol_factory)

    def default_exception_handler(self, context: dict[str, Any]) -> None:
        if not _is_disconnect(context.get("exception")):
            super().default_exception_handler(context)


class _Acceptor:
    """Implements the part of `asyncio.Server` that is needed to stop one."""

    def __init__(
        self, loop: WindowsEventLoop, listener: socket.socket, protocol_factory: ProtocolFactory
    ) -> None:
        self._loop, self._listener, self._protocol_factory = loop, listener, protocol_factory
        listener.setblocking(False)
        self._accept_task = loop.create_task(self._accept_forever())

    def close(self) -> None:
        self._accept_task.cancel()

    async def wait_closed(self) -> None:
        await asyncio.wait([self._accept_task])

    async def _accept_forever(self) -> None:
        with self._listener:
            while True:
                try:
                    await self._accept_connection()
                except OSError as error:
                    if not _is_disconnect(error):
                        _log.error("cannot accept a connection", exc_info=error)
                        await asyncio.sleep(_RETRY_DELAY_SECONDS)

    async def _accept_connection(self) -> None:
        connection, _ = await self._loop.sock_accept(self._listener)
        try:
            # Disable Nagle's algorithm, which delays a small update until the last is acknowledged.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        except OSError:
            connection.close()
            raise
        await self._loop.connect_accepted_socket(self._protocol_factory, connection)


def _is_disconnect(error: BaseException | None) -> bool:
    """Phones disconnect routinely, so these errors are not logged."""
    windows_code = getattr(error, "winerror", None)
    return isinstance(error, ConnectionError) or windows_code in _DISCONNECT_ERROR_CODES
