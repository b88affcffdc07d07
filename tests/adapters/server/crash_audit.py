"""Kills a server repeatedly during play, and audits the moves that it acknowledged."""

import json
import random
import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from functools import partial

from lemontable.games import GAMES
from tests.programs import wait_until
from tests.resending_player import ResendingPlayer


class RandomPlayer(ResendingPlayer):
    """Plays until `stop_event`. After each reconnect it also resends its last acknowledged move."""

    def __init__(self, connect, seed, stop_event):
        super().__init__(seed)
        self.connect, self.stop_event = connect, stop_event
        self.acknowledged = defaultdict(list)
        self.last_request = self.pending_game_number = None
        self.highest_seq, self.abandoned = 0, False

    def is_done(self):
        return self.abandoned or (self.stop_event.is_set() and not self.pending_request)

    def play_session(self):
        with self.connect() as client:
            self._play(client)

    def _play(self, client):
        assert client.state["seq"] >= self.highest_seq, "a broadcast state was rolled back"
        if self.last_request:
            assert client.move(**self.last_request)["type"] == "ack"
        while not self.is_done():
            state = client.state
            self.highest_seq = state["seq"]
            if not self.pending_request:
                self.pending_game_number = state["game_number"]
            if self.pending_request or state["moves"]:
                if request := self.send_move(client):
                    self.acknowledged[self.pending_game_number].append(request["move"])
                    self.last_request = request
            elif state["result"] and state["seat"] == 0:
                client.request("rematch")
            time.sleep(0.02)
            client.drain_messages()

    @property
    def move_count(self):
        return sum(map(len, list(self.acknowledged.values())))


def crash_repeatedly(server, kill_count, seed):
    """Return the number of acknowledged moves that were audited."""
    rng = random.Random(seed)
    with audit_play(server, seed) as players:
        for _ in range(kill_count):
            wait_for_play_at_every_table(players)
            time.sleep(rng.uniform(0, 0.3))
            server.kill()
            server.start()
    return sum(player.move_count for player in players.values())


@contextmanager
def audit_play(server, seed):
    """Play each game with two players and a bot. The records must match the acknowledged moves."""
    rng, stop_event = random.Random(seed), threading.Event()
    tables = [server.create_table(game, 3, people=2) for game in GAMES]
    players = {
        (code, seat): RandomPlayer(partial(server.connect, code, token), rng.random(), stop_event)
        for code, tokens in tables
        for seat, token in enumerate(tokens)
    }
    for player in players.values():
        player.start()
    try:
        yield players
        stop_event.set()
        for player in players.values():
            player.join(60)
            assert not player.is_alive()
            assert player.failure is None, player.failure
    finally:
        # A test's timeout does not stop threads, which would retry a closed port forever.
        stop_event.set()
        for player in players.values():
            player.abandoned = True

    for code, tokens in tables:
        with server.connect(code, tokens[0]) as host:
            host.request("stop")
            for number in range(1, host.state["game_number"] + 1):
                record = server.http.get(f"api/tables/{code}/record?game={number}")
                lines = [json.loads(row) for row in record.raise_for_status().text.splitlines()]
                for seat in (0, 1):
                    stored = [line["move"] for line in lines if line.get("seat") == seat]
                    assert stored == players[code, seat].acknowledged[number]


def wait_for_play_at_every_table(players):
    before = {seat_key: player.move_count for seat_key, player in players.items()}

    def has_every_table_resumed():
        assert [player.failure for player in players.values() if player.failure] == []
        active_codes = {
            code for (code, seat), p in players.items() if p.move_count > before[code, seat]
        }
        return len(active_codes) == len(GAMES)

    wait_until(has_every_table_resumed, 90)
