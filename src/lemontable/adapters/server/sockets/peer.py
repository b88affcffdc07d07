"""A WebSocket whose `send` never blocks. A client that stops reading is dropped."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any

from lemontable.adapters.server import metrics


class SocketPeer:
    """`closed` resolves when the socket closes or is aborted."""

    def __init__(self, scope: Any, receive: Any, send: Any, max_buffered_bytes: int) -> None:
        self.address: str = scope["client"][0] if scope["client"] else ""
        self.closed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._receive, self._send, self._free_bytes = receive, send, max_buffered_bytes
        self._send_queue: deque[tuple[dict[str, Any], int]] = deque()
        self._write_task: asyncio.Task[None] | None = None
        self._closing = False

    async def receive(self) -> bytes:
        event = await self._receive()
        if event["type"] != "websocket.receive":
            self.abort()
        if self._closing:
            await asyncio.Future()
        text = event.get("text")
        return text.encode() if text is not None else event.get("bytes") or b""

    def send(self, data: bytes) -> None:
        if self._free_bytes < 0 and not self._closing:
            metrics.DROPPED_SOCKETS.inc()
            self.abort()
        self._enqueue({"type": "websocket.send", "text": data.decode()}, len(data))

    def close(self, code: int, reason: str) -> None:
        self._enqueue({"type": "websocket.close", "code": code, "reason": reason}, 0)
        self._closing = True

    def abort(self) -> None:
        self._closing = True
        if not self.closed.done():
            self.closed.set_result(None)
        if self._write_task is not None:
            self._write_task.cancel()

    def _enqueue(self, event: dict[str, Any], size: int) -> None:
        if not self._closing:
            self._send_queue.append((event, size))
            self._free_bytes -= size
            self._write_task = self._write_task or asyncio.create_task(self._drain_queue())

    async def _drain_queue(self) -> None:
        # The client may have disconnected.
        with suppress(OSError, RuntimeError):
            while self._send_queue:
                event, size = self._send_queue[0]
                await self._send(event)
                self._send_queue.popleft()
                self._free_bytes += size
        self._write_task = None
        if self._closing or self._send_queue:
            self.abort()
