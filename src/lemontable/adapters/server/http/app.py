"""The ASGI application, with its error handling and the headers common to all responses."""

from functools import partial
from importlib.metadata import version
from typing import Any

from litestar import Litestar, Response, get
from litestar.config.compression import CompressionConfig
from litestar.enums import ScopeType
from litestar.exceptions import HTTPException
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme, Server
from litestar.types import ASGIApp, Receive, Scope, Send

from lemontable.adapters.server.http.context import AnyRequest, ServerState, build_context
from lemontable.adapters.server.http.handlers import build_response, create_handler
from lemontable.adapters.server.http.pages import create_page_router
from lemontable.adapters.server.http.routes import SERVER_ROUTES, download_take_home
from lemontable.adapters.server.network.origins import is_trusted_origin
from lemontable.adapters.server.sockets import serve_socket
from lemontable.api.routes import ROUTES
from lemontable.api.routing import make_error_response
from lemontable.application.application import Application
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError

_SECURITY_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        b"font-src 'self'; connect-src 'self'; base-uri 'self'; form-action 'self'; "
        b"media-src data:; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


def create_asgi_app(server: ServerState) -> ASGIApp:
    config, routes = server.config, (*ROUTES, *SERVER_ROUTES)

    async def reject_cross_site_request(request: AnyRequest) -> None:
        if request.method != "GET" and not is_trusted_origin(request.headers, config.public_url):
            raise RequestError(ErrorCode.OTHER_SITE)

    asgi_app = Litestar(
        [
            *(create_handler(route, partial(build_context, server)) for route in routes),
            create_page_router(config.root_path),
            _reject_missing_upgrade,
        ],
        before_request=reject_cross_site_request,
        exception_handlers={Exception: partial(_handle_exception, server.app)},
        request_max_body_size=config.limits.body_bytes,
        # Compressing the take-home file's megabytes for a whole class would stall play.
        compression_config=CompressionConfig(
            "gzip", gzip_compress_level=5, exclude=f"^{download_take_home.path}"
        ),
        logging_config=None,
        openapi_config=OpenAPIConfig(
            "Lemontable",
            version("lemontable"),
            description="The socket's messages are described in docs/bot-writers/protocol.md.",
            servers=[Server(config.root_path or "/")],
            components=Components(
                security_schemes={"token": SecurityScheme("http", scheme="bearer")}
            ),
            path="/api/schema",
            render_plugins=[JsonRenderPlugin()],
        ),
    )
    return _mount_app(asgi_app, server)


def _mount_app(asgi_app: ASGIApp, server: ServerState) -> ASGIApp:
    """Serve under `root_path` whether or not the proxy strips it, and add the security headers."""
    root_path = server.config.root_path

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if root_path and (scope["path"] + "/").startswith(root_path + "/"):
            scope["path"] = scope["path"].removeprefix(root_path) or "/"

        async def send_with_headers(message: Any) -> None:
            if message["type"] == "http.response.start":
                headers = [*message["headers"], *_SECURITY_HEADERS]
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store"))
                message["headers"] = headers
            await send(message)

        if scope["type"] == ScopeType.HTTP:
            await asgi_app(scope, receive, send_with_headers)
        else:
            await serve_socket(server.app, server.config.public_url, scope, receive, send)

    return serve


@get(["/api/tables/{code:str}/socket", "/api/classes/{code:str}/socket"], include_in_schema=False)
async def _reject_missing_upgrade() -> None:
    """A proxy that drops the Upgrade header turns a WebSocket handshake into this plain request."""
    raise RequestError(ErrorCode.SOCKETS_BLOCKED)


def _handle_exception(app: Application, request: AnyRequest, error: Exception) -> Response[bytes]:
    match error:
        case HTTPException(status_code=404):
            error = RequestError(ErrorCode.NOT_FOUND)
        case HTTPException(status_code=405):
            error = RequestError(ErrorCode.WRONG_METHOD)
        case HTTPException(status_code=413):
            max_bytes = request.route_handler.resolve_request_max_body_size() or 0
            error = RequestError(ErrorCode.TOO_BIG, most=max_bytes)
        case HTTPException() if error.status_code < 500:
            error = RequestError(ErrorCode.BAD_REQUEST, problem=error.detail[:200])
    return build_response(make_error_response(app, error))
