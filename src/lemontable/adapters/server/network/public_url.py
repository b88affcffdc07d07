"""The URL at which a tunnel or a reverse proxy exposes this server."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from lemontable.core.errors import SetupError, quoted

PLAIN_PATH = re.compile(r"(/[\w.~-]+)*", re.ASCII)

_HOST = re.compile(r"[\w.-]+|[\da-f:]+", re.ASCII)
_DEFAULT_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class PublicUrl:
    """`host` is in the form of a Host header, and `path` has no trailing slash."""

    scheme: str
    host: str
    path: str

    @property
    def origin(self) -> str:
        return f"{self.scheme}://{self.host}"

    def __str__(self) -> str:
        return f"{self.origin}{self.path}/"


def parse_public_url(text: str) -> PublicUrl:
    if "@" in text:
        raise SetupError("--public-url is shown to everyone, so it cannot hold a name or password.")
    error = SetupError(
        f"--public-url must be a plain address such as https://games.example, not {quoted(text)}."
    )
    try:
        url = urlsplit(text.strip())
        name, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise error from None
    path = url.path.rstrip("/")
    is_plain = (
        _HOST.fullmatch(name) and PLAIN_PATH.fullmatch(path) and not (url.query or url.fragment)
    )
    if url.scheme not in _DEFAULT_PORTS or not is_plain:
        raise error
    host = f"[{name}]" if ":" in name else name
    is_default_port = port in (None, _DEFAULT_PORTS[url.scheme])
    return PublicUrl(url.scheme, host if is_default_port else f"{host}:{port}", path)
