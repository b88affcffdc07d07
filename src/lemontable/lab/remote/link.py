"""The way to one table on some server: its routes, and a socket that comes back when it is lost."""

import ipaddress
import json
import re
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from contextlib import ExitStack, suppress
from http.client import HTTPException
from typing import Any
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from lemontable.core.errors import LemontableError, SetupError, quoted

Message = dict[str, Any]

# Not the server's: the first thing that `receive` gives on each new connection.
CONNECTED = "connected"
ANSWER_SECONDS = 10
_FOR_GOOD = 1008


class Link:
    """`patience` is how many seconds the server may stay out of reach."""

    def __init__(self, url: str, patience: float, tell: Callable[[str], None]) -> None:
        found = re.fullmatch(r"(https?://[^\s?#]+)/t/([a-z0-9]+)/?([?#].*)?", url.strip(), re.I)
        try:
            self._direct = _is_near(urlsplit(url.strip()).hostname or "")
        except ValueError:
            found = None
        if found is None:
            example = "http://127.0.0.1:8000/t/CODE"
            raise SetupError(f"Give a table's link, like {example}, not {quoted(url, 80)}.")
        self._server, self._address = found[1], f"{found[1]}/api/tables/{found[2]}"
        self._patience, self._tell = patience, tell
        self._token: str | None = None
        self._socket: ClientConnection | None = None
        self._open = ExitStack()
        self._lost_at: float | None = None
        self._parting = "The table closed the connection."

    def describe(self) -> Message:
        return self._call("", None, "table")

    def take_seat(self, name: str) -> None:
        self._token = self._call("/seats", json.dumps({"name": name}).encode(), "token")["token"]

    def send(self, **message: object) -> None:
        """It may be lost, and then `receive` reports a new connection."""
        if self._socket is not None:
            with suppress(ConnectionClosed):
                self._socket.send(json.dumps(message))

    def receive(self, timeout: float | None) -> Message | None:
        """None if nothing came in time."""
        if self._socket is not None:
            try:
                return self._noted(json.loads(self._socket.recv(timeout)))
            except TimeoutError:
                return None
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code == _FOR_GOOD:
                    raise LemontableError(self._parting) from None
            self.close()
            if self._lost_at is None:
                self._lost_at = time.monotonic()
                self._tell("The connection was lost. Trying again.")
        self._connect()
        return {"type": CONNECTED}

    def leave(self) -> None:
        """Tell the table if it can be told, so that nobody waits for this seat."""
        request = f"leave-{time.time_ns()}"
        self.send(type="leave", id=request)
        with suppress(ConnectionClosed, TimeoutError):
            while self._socket and json.loads(self._socket.recv(2)).get("id") != request:
                pass
        self.close()

    def close(self) -> None:
        self._open.close()
        self._socket = None

    def _noted(self, message: Message) -> Message:
        if message["type"] == "refused" and message["id"] is None:
            self._parting = message["reason"]
        elif self._lost_at is not None:
            self._lost_at = None
            self._tell("Connected again.")
        return message

    def _connect(self) -> None:
        address = f"ws{self._address[4:]}/socket"
        while self._socket is None:
            if self._lost_at is not None:
                lost_for = time.monotonic() - self._lost_at
                if lost_for >= self._patience:
                    raise LemontableError(f"{self._server} has not answered for {lost_for:.0f} s.")
                time.sleep(min(0.1 + lost_for / 4, 3))
            try:
                # With no limit on the queue, pings are answered while the bot thinks.
                opening = connect(
                    address,
                    proxy=None if self._direct else True,
                    open_timeout=ANSWER_SECONDS,
                    ping_interval=ANSWER_SECONDS / 2,
                    ping_timeout=ANSWER_SECONDS,
                    close_timeout=1,
                    max_size=None,
                    max_queue=None,
                )
                self._socket = self._open.enter_context(opening)
            except OSError, WebSocketException:
                self._lost_at = self._lost_at or time.monotonic()
        self.send(type="hello", token=self._token, table=True)

    def _call(self, path: str, body: bytes | None, wanted: str) -> Message:
        request = urllib.request.Request(
            self._address + path, body, {"content-type": "application/json"}
        )
        opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({} if self._direct else None)
        )
        try:
            try:
                reply = opener.open(request, timeout=ANSWER_SECONDS)
            except urllib.error.HTTPError as refusal:
                reply = refusal
            with reply:
                text = reply.read()
        except (OSError, HTTPException, ValueError) as error:
            cause = getattr(error, "reason", error)
            raise LemontableError(f"{self._server} cannot be reached: {cause}.") from None
        answer = None
        with suppress(ValueError):
            answer = json.loads(text)
        if not isinstance(answer, dict) or not {wanted, "reason"} & answer.keys():
            raise LemontableError(f"{self._server} does not answer as a Lemontable server does.")
        if wanted not in answer:
            raise LemontableError(str(answer["reason"]))
        return answer


def _is_near(host: str) -> bool:
    """A school's proxy cannot reach this computer, or the one across the room."""
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return "." not in host or host.endswith(".local")
