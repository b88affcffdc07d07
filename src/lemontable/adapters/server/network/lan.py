"""Listening sockets, and the URLs at which other devices can reach them."""

import errno
import os
import socket
from collections.abc import Callable

from lemontable.adapters.server.network.addresses import get_lan_addresses
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import LemontableError, RequestError

LOOPBACK = "127.0.0.1"
ALL_INTERFACES = "0.0.0.0"


def create_listener(address: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((address, port), backlog=2048)
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", None)):
            cause = "another program is using it"
        else:
            cause = os.strerror(error.errno or 0).lower()
        raise LemontableError(
            f"Cannot listen on port {port}: {cause}. Choose another with --port."
        ) from None
    # Connections inherit these options, which bound the memory that a stalled client can hold.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 128 * 1024)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    return listener


class LanAccess:
    """Controls whether, and on which addresses, other devices can connect."""

    def __init__(
        self,
        port: int,
        root_path: str,
        *,
        all_interfaces: bool,
        on_listener: Callable[[socket.socket], None],
    ) -> None:
        self._port, self._root_path = port, root_path
        self._all_interfaces, self._on_listener = all_interfaces, on_listener
        self._enabled = all_interfaces
        self._bound_addresses: set[str] = set()

    def format_url(self, address: str) -> str:
        return f"http://{address}:{self._port}{self._root_path}/"

    def refresh_urls(self) -> list[str]:
        """Look up the addresses, and listen on any new one, because a laptop changes networks."""
        addresses = get_lan_addresses() if self._enabled else []
        return [self.format_url(address) for address in addresses if self._ensure_listener(address)]

    def enable(self) -> None:
        self._enabled = True
        if not self.refresh_urls():
            self._enabled = self._all_interfaces
            raise RequestError(ErrorCode.NO_NETWORK)

    def _ensure_listener(self, address: str) -> bool:
        # Bind each address, because the wildcard cannot be bound while loopback holds the port.
        if not self._all_interfaces and address not in self._bound_addresses:
            try:
                listener = create_listener(address, self._port)
            except LemontableError:
                return False
            self._bound_addresses.add(address)
            self._on_listener(listener)
        return True
