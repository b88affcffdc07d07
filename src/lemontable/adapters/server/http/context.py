"""What the server adds to a request's context, including who its operator is."""

import asyncio
import hmac
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from litestar import Request

from lemontable.adapters.server.config import ServerConfig
from lemontable.adapters.server.network.lan import LanAccess
from lemontable.adapters.server.network.origins import is_direct_local_request, is_trusted_origin
from lemontable.adapters.storage.sql_store import SqlStore
from lemontable.api.context import RequestContext
from lemontable.application.application import Application
from lemontable.application.tokens import generate_token, hash_token

AnyRequest = Request[Any, Any, Any]


@dataclass(frozen=True)
class ServerState:
    config: ServerConfig
    app: Application
    store: SqlStore
    lan: LanAccess
    stop: Callable[[], None]
    # The operator is the browser that `serve` opened with this token.
    operator_token: str = field(default_factory=generate_token)
    backup_lock: asyncio.Lock = field(default_factory=asyncio.Lock)


@dataclass(frozen=True, kw_only=True)
class ServerContext(RequestContext):
    server: ServerState
    headers: Mapping[str, str]


def build_context(server: ServerState, request: AnyRequest) -> ServerContext:
    headers, address = request.headers, request.client.host if request.client else ""
    scheme, _, token = headers.get("authorization", "").partition(" ")
    token_hash = hash_token(token.strip()) if scheme.lower() == "bearer" and token.strip() else None
    # A loopback address proves nothing, because requests from any website or from a tunnel also
    # have one. The address and origin checks only stop a leaked token from working.
    is_operator = (
        hmac.compare_digest(token_hash or "", hash_token(server.operator_token))
        and is_direct_local_request(address, headers, server.config.public_url)
        # The public URL's origin is trusted for players, but not for the operator.
        and is_trusted_origin(headers, None)
    )
    parameters = {**request.query_params, **request.path_params}
    return ServerContext(
        server.app, parameters, token_hash, address, is_operator, server=server, headers=headers
    )
