"""The file beside the database by which a second start finds the running server."""

import http.client
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec

from lemontable.adapters.server.network.lan import LOOPBACK

_REQUEST_TIMEOUT_SECONDS = 10


class ServerInstance(msgspec.Struct, frozen=True):
    """`token` is the operator's, and `settings` is a fingerprint of the server's options."""

    port: int
    url: str
    token: str
    settings: str
    # Every release's launcher must find every other's server, so fields may only be added.
    format: int = 1

    @property
    def operator_url(self) -> str:
        """Open this URL, but never print it. The token is in the fragment, which no server logs."""
        return f"{self.url}#operator={self.token}"


class _ServerInfo(msgspec.Struct):
    operator: bool


@contextmanager
def publish_instance(database: Path, instance: ServerInstance) -> Iterator[None]:
    """The caller must hold the database's lock. The file is as private as the database."""
    path = _get_instance_path(database)
    path.unlink(missing_ok=True)
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
        file.write(msgspec.json.encode(instance))
    try:
        yield
    finally:
        # Windows cannot delete the file while another process reads it. A stale file is harmless.
        with suppress(OSError):
            path.unlink()


def find_instance(database: Path) -> ServerInstance | None:
    """A killed server leaves a stale file, so check that the server still accepts the token."""
    try:
        instance = msgspec.json.decode(
            _get_instance_path(database).read_bytes(), type=ServerInstance
        )
        # urllib would send the token through any configured proxy.
        connection = http.client.HTTPConnection(
            LOOPBACK, instance.port, timeout=_REQUEST_TIMEOUT_SECONDS
        )
        with closing(connection):
            connection.request(
                "GET", "/api/server", None, {"authorization": f"Bearer {instance.token}"}
            )
            info = msgspec.json.decode(connection.getresponse().read(), type=_ServerInfo)
    except OSError, http.client.HTTPException, msgspec.DecodeError:
        return None
    return instance if info.operator else None


def _get_instance_path(database: Path) -> Path:
    return Path(f"{database.expanduser().resolve()}.running")
