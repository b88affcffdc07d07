"""Four-player tables of real games, played at random through real sockets."""

import asyncio
import itertools
import random
import time
from dataclasses import dataclass, field

import msgspec
from websockets.asyncio.client import ClientConnection, connect

_ids = map(str, itertools.count())


class _Heard(msgspec.Struct):
    type: str
    view: msgspec.Raw = msgspec.Raw()
    moves: list[str] = []
    result: object = None


@dataclass
class Tally:
    delays: list[float] = field(default_factory=list)
    view_bytes: list[int] = field(default_factory=list)


class DrivenTable:
    def __init__(self, sockets: list[ClientConnection], states: list[_Heard], seed: int) -> None:
        self._sockets, self._states, self._chance = sockets, states, random.Random(seed)

    @classmethod
    async def sit(cls, url: str, tokens: list[str], seed: int) -> DrivenTable:
        sockets, states = [], []
        for token in tokens:
            socket = await connect(url, proxy=None, compression=None, ping_interval=None)
            hello = {"type": "hello", "token": token, "table": True}
            await socket.send(msgspec.json.encode(hello), text=True)
            sockets.append(socket)
            states.append(await _next("state", socket))
        return cls(sockets, states, seed)

    async def play(self, start: float, interval: float, moves: int, tally: Tally) -> None:
        """On a fixed timetable, and timed from it, so that a stall cannot hide by slowing us."""
        for number in range(moves):
            due = start + number * interval
            await self._rematch()
            await asyncio.sleep(due - time.perf_counter())
            await self.move()
            tally.delays.append(time.perf_counter() - due)
            tally.view_bytes.append(len(self._states[0].view))

    async def move(self) -> float:
        """The seconds until its ack. It returns once everyone has their update."""
        await self._rematch()
        seat = self._chance.choice([s for s, state in enumerate(self._states) if state.moves])
        # Everyone must get an update, and these two are secret or wait out a grace.
        shown = [m for m in self._states[seat].moves if not m.startswith(("dollar", "catch"))]
        return await self._ask(seat, type="move", move=self._chance.choice(shown))

    async def leave(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    async def _rematch(self) -> None:
        if self._states[0].result is not None:
            await self._ask(0, type="rematch")

    async def _ask(self, seat: int, **request: str) -> float:
        message, began = msgspec.json.encode({"id": next(_ids), **request}), time.perf_counter()
        await self._sockets[seat].send(message, text=True)
        await _next("ack", self._sockets[seat])
        until_ack = time.perf_counter() - began
        self._states = [await _next("state", socket) for socket in self._sockets]
        return until_ack


async def _next(kind: str, socket: ClientConnection) -> _Heard:
    while True:
        data = await socket.recv(decode=False)
        heard = msgspec.json.decode(data, type=_Heard)
        if heard.type == "refused":
            raise RuntimeError(data)
        if heard.type == kind:
            return heard
