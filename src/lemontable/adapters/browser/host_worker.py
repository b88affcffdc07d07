"""The host worker's entry point, which serves the routes and sockets to every tab."""

import asyncio
from collections.abc import Callable, Coroutine

import msgspec

from lemontable.adapters.browser import messages
from lemontable.adapters.browser.jobs import BrowserJobRunner
from lemontable.adapters.browser.page_channel import PageChannel, PostMessage
from lemontable.adapters.browser.store import IndexedDbStore
from lemontable.api import sockets
from lemontable.api.context import RequestContext
from lemontable.api.routes import ROUTES
from lemontable.api.routing import RawResponse, find_route, make_error_response
from lemontable.api.sockets.connection import POLICY_VIOLATION
from lemontable.application.application import Application
from lemontable.application.clock import SteadyClock
from lemontable.application.dependencies import Dependencies
from lemontable.application.tokens import hash_token
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.limits import Limits

# The budgets are generous because an old tablet is slow, and no other user shares its CPU.
LIMITS = Limits(think_seconds=60, review_seconds=300)

_decode = msgspec.json.Decoder(messages.FromTab | messages.HostResponse).decode


def start(post: PostMessage) -> Callable[[str], None]:
    """Return the handler for messages from the page."""
    return _MessageDispatcher(PageChannel(post)).receive


class _TabSocket:
    address = ""

    def __init__(self, page: PageChannel, id: str, on_close: Callable[[str], None]) -> None:
        self._page, self._id, self._on_close = page, id, on_close
        self.inbox: asyncio.Queue[bytes] = asyncio.Queue()

    async def receive(self) -> bytes:
        return await self.inbox.get()

    def send(self, data: bytes) -> None:
        self._page.send_message(messages.SocketMessage(self._id, data.decode()))

    def close(self, code: int, reason: str) -> None:
        self._page.send_message(messages.SocketClosed(self._id, code))
        self._on_close(self._id)


class _MessageDispatcher:
    def __init__(self, page: PageChannel) -> None:
        self._page, clock = page, SteadyClock()
        deps = Dependencies(IndexedDbStore(page), clock, BrowserJobRunner(page, clock), LIMITS)
        self._app = Application(deps)
        self._sockets: dict[str, _TabSocket] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def receive(self, text: str) -> None:
        match message := _decode(text):
            case messages.HttpRequest():
                self._start_task(message.id, self._handle_request(message))
            case messages.SocketConnect():
                self._start_task(message.id, self._serve_socket(message))
            case messages.SocketSend():
                if socket := self._sockets.get(message.id):
                    socket.inbox.put_nowait(message.text.encode())
            case messages.Abort():
                self._abort(message.id)
            case _:
                self._page.handle_response(message)

    def _start_task(self, id: str, coroutine: Coroutine[None, None, None]) -> None:
        self._tasks[id] = asyncio.create_task(coroutine)
        self._tasks[id].add_done_callback(lambda _: self._tasks.pop(id))

    def _abort(self, id: str) -> None:
        if task := self._tasks.get(id):
            task.cancel()

    async def _handle_request(self, request: messages.HttpRequest) -> None:
        response = await self._route_request(request)
        self._page.send_message(
            messages.HttpResponse(
                request.id, response.status, response.media_type, response.content
            )
        )

    async def _route_request(self, request: messages.HttpRequest) -> RawResponse:
        try:
            route, parameters = find_route(ROUTES, request.method, f"/{request.path}")
        except RequestError as error:
            return make_error_response(self._app, error)
        token_hash = hash_token(request.token) if request.token else None
        context = RequestContext(self._app, parameters, token_hash)
        response = route.handle_request(context, request.body.encode())
        return await (response if route.read_only else asyncio.shield(response))

    async def _serve_socket(self, request: messages.SocketConnect) -> None:
        socket = self._sockets[request.id] = _TabSocket(self._page, request.id, self._abort)
        try:
            if path := sockets.PATH_PATTERN.fullmatch(f"/{request.path}"):
                self._page.send_message(messages.SocketConnected(request.id))
                await sockets.handle_socket(self._app, path, socket)
            else:
                socket.close(POLICY_VIOLATION, ErrorCode.NOT_FOUND)
        finally:
            del self._sockets[request.id]
