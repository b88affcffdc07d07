"""A test adapter with an in-memory store, inline jobs and virtual time."""

import asyncio
import json
import selectors
from functools import wraps
from itertools import count
from unittest.mock import patch

from lemontable.api import sockets
from lemontable.api.context import RequestContext
from lemontable.api.routes import ROUTES
from lemontable.api.routing import find_route
from lemontable.application import tokens
from lemontable.application.application import Application
from lemontable.application.codes import CODE_LENGTH
from lemontable.application.dependencies import Dependencies
from lemontable.application.ports import ConflictError
from lemontable.core.limits import Limits

DAY = 24 * 60 * 60
OPERATOR_TOKEN = "operator"


class _VirtualTimeSelector(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "deadlock: no task is runnable and no timer is scheduled"
        self.now += timeout
        return []


class VirtualTimeLoop(asyncio.SelectorEventLoop):
    """Advances its clock to the next timer instead of sleeping."""

    def __init__(self):
        self.clock = _VirtualTimeSelector()
        super().__init__(self.clock)

    def time(self):
        return self.clock.now


def with_virtual_time(test):
    """Run the async `test` in virtual time, with deterministic deals and bots."""

    @wraps(test)
    def wrapper(*args, **kwargs):
        entropy_patch = patch.object(tokens, "generate_seed", count(7).__next__)
        with entropy_patch, asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
            runner.run(test(*args, **kwargs))

    return wrapper


class LoopClock:
    """`epoch` is the wall-clock time at which the loop started."""

    def __init__(self):
        self.now, self.epoch = asyncio.get_running_loop().time, 1_800_000_000

    def wall(self):
        return self.epoch + self.now()


class MemoryStore:
    def __init__(self):
        self.logs, self.metadata = {}, {}

    async def create(self, code, at, body):
        await self.append(code, 0, at, body)

    async def append(self, code, number, at, body):
        await asyncio.sleep(0)
        if number != len(self.logs.setdefault(code, [])):
            raise ConflictError
        self.logs[code].append(body)

    async def read(self, code, limit=None):
        return self.logs.get(code, [])[:limit]

    async def list_codes(self):
        return [code for code in self.logs if len(code) == CODE_LENGTH]

    async def delete(self, code):
        self.logs = {other: log for other, log in self.logs.items() if not other.startswith(code)}
        self.metadata = {
            key: value for key, value in self.metadata.items() if not key.startswith(code)
        }

    async def get_metadata(self, key=None):
        return {other: value for other, value in self.metadata.items() if key in (None, other)}

    async def put_metadata(self, changes):
        self.metadata = {
            key: value for key, value in (self.metadata | changes).items() if value is not None
        }


class InlineJobs:
    """Each job sleeps for `duration`, and then calls `before_run`, which may raise."""

    def __init__(self):
        self.duration, self.started, self.running = 0, [], []
        self.before_run = lambda job: None

    async def run(self, job):
        self.started.append(job)
        self.running.append(job)
        try:
            await asyncio.sleep(self.duration)
            self.before_run(job)
            return job.work()
        finally:
            self.running.remove(job)


class AppHarness:
    def __init__(self, clock=None, **limits):
        self.store, self.jobs, self.clock = MemoryStore(), InlineJobs(), clock or LoopClock()
        self.app = Application(Dependencies(self.store, self.clock, self.jobs, Limits(**limits)))

    async def restart(self, clock=None, **limits):
        await self.app.close()
        self.clock = clock or self.clock
        limits = Limits(**limits) if limits else self.app.deps.limits
        self.app = Application(Dependencies(self.store, self.clock, self.jobs, limits))

    async def fetch_response(self, method, path, token=None, **body):
        route, parameters = find_route(ROUTES, method, path)
        token_hash, is_operator = token and tokens.hash_token(token), token == OPERATOR_TOKEN
        context = RequestContext(self.app, parameters, token_hash, is_operator=is_operator)
        return await route.handle_request(context, json.dumps(body).encode())

    async def fetch(self, method, path, token=None, **body):
        """Return the response, including an error, as parsed JSON, text or bytes."""
        response = await self.fetch_response(method, path, token, **body)
        if response.media_type.endswith(("octet-stream", "spreadsheetml.sheet")):
            return response.content
        text = response.content.decode("utf-8-sig")
        return json.loads(text) if response.media_type == "application/json" else text

    async def start_table(self, game, players=2, human_count=1, bots="easy", **overrides):
        """Start a game. Return the table's code and a connected client for each human."""
        credentials = await self.fetch(
            "POST", "/api/tables", game=game, players=players, name="A", **overrides
        )
        code, seat_tokens = credentials["code"], [credentials["token"]]
        for name in "BCD"[: human_count - 1]:
            seat_tokens.append(
                (await self.fetch("POST", f"/api/tables/{code}/seats", name=name))["token"]
            )
        seats = [await self.connect(code, token) for token in seat_tokens]
        await seats[0].request("start", bots=bots)
        return code, seats

    async def start_lesson(self, game, names, table_size=2, **overrides):
        """Start a class's game. Return its code, the teacher's client and the pupils' clients."""
        credentials = await self.fetch(
            "POST", "/api/classes", game=game, table_size=table_size, **overrides
        )
        code, seats = credentials["code"], []
        join_responses = [
            await self.fetch("POST", f"/api/classes/{code}/pupils", name=n) for n in names
        ]
        teacher = await self.connect(code, credentials["token"], "classes")
        await teacher.request("start")
        for token in (pupil["token"] for pupil in join_responses):
            pupil_status = (await self.connect(code, token, "classes")).last["place"]
            seats.append(await self.connect(pupil_status["table"], token))
        return code, teacher, seats

    async def connect(self, code, token=None, collection="tables", **hello):
        client = Client(token)
        client.harness, client.table = self, code
        path = sockets.PATH_PATTERN.fullmatch(f"/api/{collection}/{code}/socket")
        client.session_task = asyncio.create_task(sockets.handle_socket(self.app, path, client))
        client.send_to_app(type="hello", token=token, table=True, **hello)
        await client.wait_until(lambda: client.last.keys() & {"state", "board", "place", "refused"})
        return client


class Client:
    """A socket client. `last` holds the latest message for each type and each request id."""

    address = ""
    _request_ids = map(str, count())

    def __init__(self, token):
        self.token, self.last = token, {}
        self._inbox, self._message_received = asyncio.Queue(), asyncio.Event()

    async def receive(self):
        return await self._inbox.get()

    def send(self, data):
        message = json.loads(data)
        self.last[message["type"]] = self.last[message.get("id")] = message
        self._message_received.set()

    def close(self, code=1000, reason=""):
        self.session_task.cancel()

    def send_to_app(self, **message):
        self._inbox.put_nowait(json.dumps(message).encode())

    async def wait_until(self, predicate):
        async with asyncio.timeout(3600):
            while not predicate():
                self._message_received.clear()
                await self._message_received.wait()

    async def request(self, type, id=None, **fields):
        id = id or next(self._request_ids)
        self.last.pop(id, None)
        self.send_to_app(type=type, id=id, **fields)
        await self.wait_until(lambda: id in self.last)
        return self.last[id]

    @property
    def state(self):
        return self.last["state"]

    async def play_out(self, choose=lambda moves: moves[-1]):
        while True:
            await self.wait_until(lambda: self.state["moves"] or self.state["result"])
            if self.state["result"]:
                return self.state["result"]
            await self.request("move", move=choose(self.state["moves"]))
