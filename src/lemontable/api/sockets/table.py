"""Handles the messages on a table's socket."""

import asyncio
import logging
from functools import partial

from lemontable.api.sockets.connection import Connection
from lemontable.application.rooms.resolver import RoomResolver
from lemontable.application.rooms.table_room import TableRoom
from lemontable.application.tokens import hash_token
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import LemontableError, RequestError
from lemontable.table import commands, messages
from lemontable.table.table import Viewer

_log = logging.getLogger(__name__)


async def handle_table_socket(resolver: RoomResolver, code: str, connection: Connection) -> None:
    hello = await connection.receive_hello()
    token_hash = hash_token(hello.token) if hello.token else None
    room = await resolver.resolve_table(code, connection.address, token_hash)
    shared_token_hashes = frozenset(map(hash_token, hello.sharing))
    viewer = Viewer(
        token_hash,
        hello.table,
        connection.send,
        connection.disconnect,
        hello.watch,
        hello.attention,
        shared_token_hashes,
    )
    room.connect(viewer)
    key_prefix = (token_hash or "")[:12]
    hint_task: asyncio.Task[None] | None = None
    try:
        while True:
            match message := await connection.receive_request():
                case commands.SetAttention(attention):
                    room.set_attention(viewer, attention)
                case commands.PreviewRequest(id, move):
                    try:
                        outcome = room.table.command_handler.preview_move(token_hash, move)
                        connection.send(messages.Preview(id, outcome))
                    except (RequestError, LemontableError) as error:
                        connection.send_error(error, id)
                case commands.HintRequest(id) if hint_task is None or hint_task.done():
                    # A separate task lets moves and pings proceed while the hint is computed.
                    hint_task = asyncio.create_task(_send_hint(room, token_hash, id, connection))
                case commands.HintRequest(id):
                    connection.send_error(RequestError(ErrorCode.BUSY), id)
                case _:
                    reply, key = (
                        partial(connection.send_reply, message.id),
                        f"{key_prefix}:{message.id}",
                    )
                    room.submit(commands.PlayerCommand(token_hash, message), key, reply)
    finally:
        room.disconnect(viewer)
        if hint_task is not None:
            hint_task.cancel()


async def _send_hint(
    room: TableRoom, token_hash: str | None, request_id: str, connection: Connection
) -> None:
    try:
        connection.send(messages.HintMessage(request_id, await room.request_hint(token_hash)))
    except (RequestError, LemontableError) as error:
        connection.send_error(error, request_id)
    except Exception:
        _log.exception("hint failed", extra={"table": room.code})
        connection.send_error(RequestError(ErrorCode.SERVER_FAULT), request_id)
