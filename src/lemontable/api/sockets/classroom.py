"""Handles the messages on a class's socket."""

from lemontable.api.sockets.connection import Connection
from lemontable.application.rooms.class_room import ClassSubscriber
from lemontable.application.rooms.resolver import RoomResolver
from lemontable.application.tokens import hash_token
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import LemontableError, RequestError


async def handle_class_socket(resolver: RoomResolver, code: str, connection: Connection) -> None:
    token_hash = hash_token((await connection.receive_hello()).token or "")
    room = await resolver.resolve_class(code, connection.address, token_hash)
    subscriber = ClassSubscriber(token_hash, connection.send, connection.disconnect)
    room.connect(subscriber)
    try:
        while True:
            message = await connection.receive_request()
            try:
                if token_hash not in room.state.teachers:
                    raise RequestError(ErrorCode.TEACHER_ONLY)
                await room.execute_command(message)
                connection.send_reply(message.id, None)
            except (RequestError, LemontableError) as error:
                connection.send_reply(message.id, error)
    finally:
        room.disconnect(subscriber)
