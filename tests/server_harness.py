"""A real `lemontable serve` process on loopback, and a synchronous client for it."""

import json
import os
import re
import subprocess
import sys
import uuid
from pathlib import Path

import httpx
import msgspec
from websockets.sync.client import connect

import lemontable
from lemontable.core.record import record_of
from lemontable.games import GAMES, set_up
from tests.programs import wait_until

FAST_LIMITS = {"bot_pace": 0, "countdown_seconds": 0, "messages_per_second": 10_000}
PROGRAM = [sys.executable, "-m", "lemontable"]
# The next seed is a file's size, so that it survives a restart and a test can reset it.
_SEEDED_SCRIPT = """
from lemontable.cli import main
from lemontable.application import tokens
def next_seed():
    with open({!r}, "ab", buffering=0) as seeds:
        seeds.write(b".")
        return seeds.tell()
tokens.generate_seed = next_seed
main()
"""


class Server:
    """A context manager. After `kill`, `start` restarts it on the same port and database."""

    # Under pytest, this is the file whose size seeds the deals and the bots.
    seeds = None

    def __init__(self, directory, *arguments, db=None, env=None, opens_browser=False, **limits):
        self.directory = Path(directory)
        self.db = db or self.directory / "tables.db"
        self.log = self.directory / "server.log"
        self.arguments = [*arguments, *([] if opens_browser else ["--no-browser"])]
        self.env = {**os.environ, **(env or {})}
        self.limits = {**FAST_LIMITS, **limits}
        self.program = PROGRAM
        if self.seeds:
            self.program = [sys.executable, "-c", _SEEDED_SCRIPT.format(str(self.seeds))]
        self.port = 0
        self.process = None

    def build_command(self):
        limits = [f"--limit={name}={value}" for name, value in self.limits.items()]
        options = [f"--port={self.port}", f"--db={self.db}"]
        return [*self.program, "serve", *options, *limits, *self.arguments]

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.build_command(), stdout=subprocess.PIPE, stderr=log, text=True, env=self.env
            )
        url_match = re.search(r"http://127\.0\.0\.1:(\d+)\S*", self.process.stdout.readline())
        assert url_match, self.log.read_text()
        self.url, self.port = url_match[0], int(url_match[1])
        self.http = httpx.Client(base_url=self.url, timeout=180, trust_env=False)
        return self

    def kill(self):
        self.process.kill()
        self._reap()

    def stop(self):
        self.process.terminate()
        return self._reap()

    def _reap(self):
        try:
            return self.process.wait(30)
        finally:
            self.process.kill()
            self.process.stdout.close()
            self.http.close()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()

    def post(self, path, token=None, **body):
        headers = {"authorization": f"Bearer {token}"} if token else {}
        return self.http.post(path, json=body, headers=headers)

    def create_table(self, game, players=2, *, people=1, bots="easy", start=True, **deal):
        """Return `(code, tokens)`. With `seed` or `stack`, the table replays that deal."""
        if "seed" in deal or "stack" in deal:
            record = record_of(lemontable.new_match(game, players, **({"seed": 0} | deal)))
            reply = self.post("api/replayed-tables", record=record, name="Ana")
        else:
            reply = self.post("api/tables", game=game, players=players, name="Ana", **deal)
        code, token = (reply.raise_for_status().json()[field] for field in ("code", "token"))
        tokens = [token]
        for name in ["Ben", "Cleo", "Dev", "Eva", "Finn", "Gia", "Hugo"][: people - 1]:
            join_reply = self.post(f"api/tables/{code}/seats", name=name)
            tokens.append(join_reply.raise_for_status().json()["token"])
        if start:
            self.post(f"api/tables/{code}/start", token, bots=bots).raise_for_status()
        return code, tokens

    def get_socket_url(self, code, resource="tables"):
        return f"{self.url.replace('http', 'ws', 1)}api/{resource}/{code}/socket"

    @property
    def client_type(self):
        return Client

    def connect(self, code, token=None, **hello):
        return self.client_type(self.get_socket_url(code), token, **hello)


class Client:
    """Keeps every message in `received`, and the latest of each type in `last`."""

    def __init__(self, url, token, **hello):
        self._connection = connect(url, proxy=None, max_size=None, max_queue=None, close_timeout=1)
        self.socket = self._connection.__enter__()
        self.received, self.last = [], {}
        self.send(type="hello", token=token, **hello)
        self.receive_until(
            lambda message: message["type"] in ("state", "refused", "board", "place")
        )

    @property
    def state(self):
        return self.last["state"]

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive_until(self, predicate, timeout=30):
        while True:
            message = json.loads(self.socket.recv(timeout))
            self.received.append(message)
            self.last[message["type"]] = message
            if predicate(message):
                return message

    def wait_for_message(self, type, predicate, timeout=30):
        if type not in self.last or not predicate(self.last[type]):
            self.receive_until(
                lambda message: message["type"] == type and predicate(message), timeout
            )
        return self.last[type]

    def wait_for_state(self, predicate):
        return self.wait_for_message("state", predicate)

    def drain_messages(self):
        self.send(type="ping")
        self.receive_until(lambda message: message["type"] == "pong")
        self.received.pop()

    def request(self, type, id=None, **fields):
        """Return the ack or the error, after bringing `state` up to date."""
        id = id or uuid.uuid4().hex
        self.send(type=type, id=id, **fields)
        response = self.receive_until(lambda message: message.get("id") == id)
        self.drain_messages()
        return response

    def move(self, move, **fields):
        return self.request("move", move=move, **fields)

    def choose_bot_move(self, game, players):
        """Return the move of the `medium` bot, using only what this socket received."""
        state, descriptor = self.state, GAMES[game]
        states = [m for m in self.received if m["type"] == "state"]
        raw_events = [
            e for m in states if m["game_number"] == state["game_number"] for e in m["events"]
        ]
        view = msgspec.convert(state["view"], descriptor.view_type)
        events = msgspec.convert(raw_events, tuple[descriptor.event_type, ...])
        observation = lemontable.Observation(state["seat"], view, events, tuple(state["moves"]))
        return lemontable.new_bot("medium", set_up(game, players, {}), seed=0).choose(observation)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._connection.__exit__(None, None, None)


def create_operator_server(directory, **settings):
    """Return a server whose `get_operator_url()` returns the URL opened in the browser."""
    browser_script, url_file = directory / "opener", directory / "opened"
    browser_script.write_text(
        f'#!/bin/sh\necho "$1" > {url_file}.draft && mv {url_file}.draft {url_file}\n'
    )
    browser_script.chmod(0o755)
    server = Server(directory, opens_browser=True, env={"BROWSER": str(browser_script)}, **settings)
    server.get_operator_url = lambda: wait_until(url_file.exists) and url_file.read_text().strip()
    return server
