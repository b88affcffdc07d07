"""Serves the API's WebSockets as plain ASGI."""

import asyncio
from typing import Any

from lemontable.adapters.server import metrics
from lemontable.adapters.server.network.origins import is_trusted_origin
from lemontable.adapters.server.network.public_url import PublicUrl
from lemontable.adapters.server.sockets.peer import SocketPeer
from lemontable.api import sockets
from lemontable.api.sockets.connection import POLICY_VIOLATION
from lemontable.application.application import Application
from lemontable.application.events import RequestRejected
from lemontable.core.error_codes import ErrorCode

# How long a disconnected client gets to read the reason.
CLOSE_TIMEOUT_SECONDS = 20


async def serve_socket(
    app: Application, public_url: PublicUrl | None, scope: Any, receive: Any, send: Any
) -> None:
    await receive()
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    path = sockets.PATH_PATTERN.fullmatch(scope["path"])
    if path is None or not is_trusted_origin(headers, public_url):
        app.deps.events.publish(
            RequestRejected(ErrorCode.OTHER_SITE if path else ErrorCode.NOT_FOUND)
        )
        await send({"type": "websocket.close", "code": POLICY_VIOLATION})
        return
    await send({"type": "websocket.accept"})
    peer = SocketPeer(scope, receive, send, app.deps.limits.unread_bytes)
    session_task = asyncio.create_task(sockets.handle_socket(app, path, peer))
    with metrics.SOCKETS.track_inprogress():
        try:
            await asyncio.wait((session_task, peer.closed), return_when=asyncio.FIRST_COMPLETED)
            if session_task.done():
                session_task.result()
                await asyncio.wait([peer.closed], timeout=CLOSE_TIMEOUT_SECONDS)
        finally:
            session_task.cancel()
            peer.abort()
