"""A waiting player who pings and reconnects on the timings of the client's `ReconnectingSocket`."""

import asyncio
import json
import random
from contextlib import suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from tests.deployment import PING_AFTER_FRACTION

_PING = '{"type":"ping"}'


class Seat:
    """`served` is set each time that a new socket has been sent the table."""

    def __init__(self, url: str, token: str, chance: random.Random) -> None:
        self.served = asyncio.Event()
        self._url, self._token, self._chance = url, token, chance
        self._failures = 0
        self._staying = asyncio.create_task(self._stay())

    async def leave(self) -> None:
        self._staying.cancel()
        await asyncio.wait([self._staying])

    async def _stay(self) -> None:
        while True:
            patience = 5 + min(self._failures, 10)
            with suppress(OSError, WebSocketException):
                socket = await connect(
                    self._url,
                    proxy=None,
                    compression=None,
                    ping_interval=None,
                    open_timeout=patience,
                )
                try:
                    await self._listen(socket, patience)
                finally:
                    socket.transport.abort()
            await asyncio.sleep(min(0.25 * 2**self._failures, 4) * self._chance.uniform(0.5, 1))
            self._failures += 1

    async def _listen(self, socket: ClientConnection, patience: float) -> None:
        await socket.send(json.dumps({"type": "hello", "token": self._token, "table": True}))
        await socket.send(_PING)
        quiet = patience
        while True:
            try:
                async with asyncio.timeout(quiet):
                    text = await socket.recv()
            except TimeoutError:
                await socket.send(_PING)
                async with asyncio.timeout(patience):
                    text = await socket.recv()
            message = json.loads(text)
            if message["type"] == "state":
                self.served.set()
            elif message["type"] == "pong":
                self._failures, quiet = 0, message["silence"] * PING_AFTER_FRACTION
                patience = message["silence"] - quiet
