"""Checks on a request's origin and on whether it passed through a proxy."""

import ipaddress
import re
from collections.abc import Mapping
from urllib.parse import urlsplit

from lemontable.adapters.server.network.public_url import PublicUrl

_PROXY_HEADERS = ("forwarded", "via", "x-real-ip")
# The client has the same pattern. A tunnel that adds no header still forwards its own Host.
_LOCAL_HOST = re.compile(r"((.*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])(:\d+)?")


def is_trusted_origin(headers: Mapping[str, str], public_url: PublicUrl | None) -> bool:
    """Return False for a browser's cross-site request. Other clients send no Origin header."""
    origin = headers.get("origin")
    # A tunnel may rewrite the Host header to its target.
    if origin is None or (public_url and origin.lower() == public_url.origin):
        return True
    try:
        origin_host = urlsplit(origin).netloc.lower()
    except ValueError:
        return False
    server_hosts = (headers.get("host", ""), headers.get("x-forwarded-host", ""))
    return bool(origin_host) and origin_host in [
        re.sub(r":(80|443)$", "", host.lower()) for host in server_hosts
    ]


def is_proxied(headers: Mapping[str, str], public_url: PublicUrl | None) -> bool:
    """Return whether `headers` indicate a tunnel or a proxy. Some proxies are undetectable."""
    if public_url and headers.get("host", "").lower() == public_url.host:
        return True
    return any(name in _PROXY_HEADERS or name.startswith("x-forwarded-") for name in headers)


def is_direct_local_request(
    address: str, headers: Mapping[str, str], public_url: PublicUrl | None
) -> bool:
    host = headers.get("host", "").lower()
    if is_proxied(headers, public_url) or not _LOCAL_HOST.fullmatch(host):
        return False
    try:
        return ipaddress.ip_address(address).is_loopback
    except ValueError:
        return False
