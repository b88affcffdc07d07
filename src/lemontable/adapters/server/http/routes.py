"""The routes that only a server has, which it serves beside the API's `ROUTES`."""

import asyncio
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

import prometheus_client
import segno

from lemontable.adapters.server.http.context import ServerContext
from lemontable.adapters.server.network.origins import is_direct_local_request, is_proxied
from lemontable.adapters.storage.backups import create_backup
from lemontable.adapters.storage.location import DatabaseLocation
from lemontable.api.routes.catalog import list_games
from lemontable.api.routing import RawResponse, collect_routes, route
from lemontable.api.schemas import QrBody, QrCode, ServerInfo
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import LemontableError, RequestError


@route("GET", "/healthz", role="anyone", operation_id="HealthzHealth")
async def check_health(context: ServerContext) -> dict[str, str]:
    """200 when the server can use its database."""
    await context.server.store.check_health()
    return {"status": "ok"}


@route("GET", "/metrics", role="anyone", operation_id="MetricsReportMetrics")
async def get_metrics(context: ServerContext) -> RawResponse:
    """Prometheus metrics."""
    public_url = context.server.config.public_url
    # A tunnel, unlike a reverse proxy, cannot be configured to block this path.
    if public_url and is_proxied(context.headers, public_url):
        raise RequestError(ErrorCode.NOT_FOUND)
    return RawResponse(prometheus_client.generate_latest(), "text/plain; version=0.0.4")


@route("GET", "/api/server", role="anyone", operation_id="ApiServerDescribeServer")
async def get_server_info(context: ServerContext) -> ServerInfo:
    """The games on offer, and where phones can connect."""
    return await _build_server_info(context)


@route("POST", "/api/lan", role="operator", operation_id="ApiLanOpenLan")
async def enable_lan(context: ServerContext) -> ServerInfo:
    """Let phones join, from the browser that `serve` opened."""
    context.server.lan.enable()
    return await _build_server_info(context)


@route("POST", "/api/stop", role="operator")
async def stop_server(context: ServerContext) -> None:
    context.server.stop()


@route("POST", "/api/backup", role="operator")
async def download_backup(context: ServerContext) -> RawResponse:
    try:
        async with context.server.backup_lock:
            file = await asyncio.to_thread(_create_anonymous_backup, context.server.config.database)
    except (LemontableError, OSError) as error:
        raise RequestError(ErrorCode.BACKUP_FAILED, problem=str(error)) from None
    return RawResponse(b"", "application/vnd.sqlite3", file=file)


@route("GET", "/lemontable.html", role="anyone")
async def download_take_home(context: ServerContext) -> RawResponse:
    if (path := await _find_take_home(context)) is None:
        raise RequestError(ErrorCode.NOT_FOUND)
    file = await asyncio.to_thread(lambda: path.open("rb"))
    return RawResponse(b"", "text/html", "lemontable.html", file=file)


@route("POST", "/api/qr", role="anyone", operation_id="ApiQrMakeQr")
async def create_qr_code(context: ServerContext, body: QrBody) -> QrCode:
    """A QR code's modules.

    The text is in the body and not the query, because it may be a private link.
    """
    # A fixed mask skips the slow search for the best one. Every mask is scannable.
    matrix = segno.make_qr(body.text, error="m", mask=2).matrix
    return QrCode(tuple("".join(map(str, row)) for row in matrix))


async def _build_server_info(context: ServerContext) -> ServerInfo:
    config = context.server.config
    # A remote client already has a working address, so only local ones get the LAN URLs.
    is_local = is_direct_local_request(context.address, context.headers, config.public_url)
    return ServerInfo(
        list_games(),
        config.limits.name_length,
        lan=context.server.lan.refresh_urls() if is_local else [],
        operator=context.is_operator,
        public_url=str(config.public_url) if config.public_url else None,
        take_home=await _find_take_home(context) is not None,
    )


async def _find_take_home(context: ServerContext) -> Path | None:
    """Check on each call, in a thread, because the file may be on a removable drive."""
    path = context.server.config.take_home
    exists = path is not None and await asyncio.to_thread(path.is_file)
    return path if exists else None


def _create_anonymous_backup(database: DatabaseLocation) -> IO[bytes]:
    """Back up to an anonymous file, which the OS deletes however the download ends."""
    with TemporaryDirectory() as directory:
        create_backup(database, path := Path(directory, "backup.db"))
        backup_file = TemporaryFile()  # noqa: SIM115
        with path.open("rb") as file:
            shutil.copyfileobj(file, backup_file)
    backup_file.seek(0)
    return backup_file


SERVER_ROUTES = collect_routes(sys.modules[__name__])
