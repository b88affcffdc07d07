"""The socket handlers. An adapter calls `handle_socket` for paths matching `PATH_PATTERN`."""

import re

from lemontable.api.sockets.classroom import handle_class_socket
from lemontable.api.sockets.connection import Connection, Peer
from lemontable.api.sockets.table import handle_table_socket
from lemontable.application.application import Application
from lemontable.classroom.messages import ClassClientMessage
from lemontable.core.errors import LemontableError, RequestError
from lemontable.table.commands import ClientMessage

_HANDLERS = {
    "tables": (handle_table_socket, ClientMessage),
    "classes": (handle_class_socket, ClassClientMessage),
}
PATH_PATTERN = re.compile(rf"/api/(?P<kind>{'|'.join(_HANDLERS)})/(?P<code>[^/]+)/socket/?")


async def handle_socket(app: Application, path: re.Match[str], peer: Peer) -> None:
    """Serve `peer` until the task is cancelled or an error disconnects it."""
    handler, message_type = _HANDLERS[path["kind"]]
    connection = Connection(app.deps, peer, message_type)
    try:
        await handler(app.resolver, path["code"], connection)
    except (RequestError, LemontableError) as error:
        connection.disconnect(error)
