"""The JSON messages between the page and its workers, from which the page's types are generated."""

from typing import Literal

from msgspec import Struct

# Bot moves and hints use the "play" slot, so that a review never delays them.
type SlotName = Literal["play", "study"]


# Messages from a tab. `id` identifies a request or a socket, and is unique across tabs.


class HttpRequest(Struct, frozen=True, tag="request"):
    id: str
    method: str
    path: str
    token: str | None = None
    body: str = ""


class SocketConnect(Struct, frozen=True, tag="connect"):
    id: str
    path: str


class SocketSend(Struct, frozen=True, tag="send"):
    id: str
    text: str


class Abort(Struct, frozen=True, tag="abort"):
    id: str


# Messages to a tab.


class HttpResponse(Struct, frozen=True, tag="response"):
    id: str
    status: int
    media_type: str
    content: bytes


class SocketConnected(Struct, frozen=True, tag="connected"):
    id: str


class SocketMessage(Struct, frozen=True, tag="message"):
    id: str
    text: str


class SocketClosed(Struct, frozen=True, tag="closed"):
    id: str
    code: int


# Requests from the host worker to the page. Each ends with a `RequestResult` of the same `number`.


class StorageRead(Struct, frozen=True, tag="read"):
    """Read the keys that start with `prefix`, in order, with their values unless `keys_only`."""

    number: int
    prefix: str
    limit: int | None
    keys_only: bool


class StorageWrite(Struct, frozen=True, tag="write"):
    """An atomic write.

    Keys in `added` must be new, a None in `changed` deletes its key, and `erased` lists key
    prefixes to delete.
    """

    number: int
    added: dict[str, str]
    changed: dict[str, str | None]
    erased: tuple[str, ...]


class RunJob(Struct, frozen=True, tag="run"):
    number: int
    slot: SlotName
    pickled: bytes


class ReplaceWorker(Struct, frozen=True, tag="replace"):
    """Terminate the worker in `slot`, even during a job, and start another."""

    number: int
    slot: SlotName


class JobProgress(Struct, frozen=True, tag="progress"):
    number: int
    fraction: float


class RequestResult(Struct, frozen=True, tag="done"):
    number: int
    found: dict[str, str] = {}
    pickled: bytes = b""
    problem: Literal["taken", "full", "failed"] | None = None


FromTab = HttpRequest | SocketConnect | SocketSend | Abort
ToTab = HttpResponse | SocketConnected | SocketMessage | SocketClosed
HostRequest = StorageRead | StorageWrite | RunJob | ReplaceWorker
HostResponse = JobProgress | RequestResult
