"""The host worker's channel to the page, which owns IndexedDB and the job workers."""

import asyncio
from collections.abc import Callable
from itertools import count

import msgspec

from lemontable.adapters.browser.messages import (
    HostRequest,
    HostResponse,
    JobProgress,
    RequestResult,
    ToTab,
)

type PostMessage = Callable[[str], object]
type OnProgress = Callable[[float], object]


class PageChannel:
    def __init__(self, post: PostMessage) -> None:
        self._post, self._request_numbers = post, count()
        self._pending: dict[int, tuple[asyncio.Future[RequestResult], OnProgress]] = {}

    def send_message(self, message: ToTab | HostRequest) -> None:
        self._post(msgspec.json.encode(message).decode())

    def send_request(
        self,
        build_request: Callable[[int], HostRequest],
        on_progress: OnProgress = lambda fraction: None,
    ) -> asyncio.Future[RequestResult]:
        """Send the request that `build_request` returns for the next request number."""
        number = next(self._request_numbers)
        future: asyncio.Future[RequestResult] = asyncio.get_running_loop().create_future()
        self._pending[number] = future, on_progress
        future.add_done_callback(lambda _: self._pending.pop(number))
        self.send_message(build_request(number))
        return future

    def handle_response(self, response: HostResponse) -> None:
        if response.number not in self._pending:
            return
        future, on_progress = self._pending[response.number]
        if isinstance(response, JobProgress):
            on_progress(response.fraction)
        elif not future.done():
            future.set_result(response)
