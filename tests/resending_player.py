"""A thread that plays over a real socket, and reconnects and resends as a browser does."""

import random
import threading
import time
import uuid

from websockets.exceptions import WebSocketException

CONNECTION_ERRORS = (OSError, EOFError, WebSocketException)
RECONNECT_DELAY_SECONDS = 0.1


class ResendingPlayer(threading.Thread):
    """A subclass defines `is_done` and `play_session`. An unexpected error is kept in `failure`."""

    def __init__(self, seed, name=None):
        super().__init__(daemon=True, name=name)
        self.rng = random.Random(seed)
        self.pending_request = self.failure = None

    def run(self):
        try:
            while not self.is_done():
                try:
                    self.play_session()
                except CONNECTION_ERRORS:
                    time.sleep(RECONNECT_DELAY_SECONDS)
        except Exception as error:
            self.failure = error

    def choose_move(self, moves):
        return self.rng.choice(moves)

    def send_move(self, client):
        """Resend the unanswered request, or else send a new one. Return it if it is accepted."""
        if self.pending_request is None:
            move, seq = self.choose_move(client.state["moves"]), client.state["seq"]
            self.pending_request = {"id": uuid.uuid4().hex, "move": move, "seq": seq}
        response = client.move(**self.pending_request)
        request, self.pending_request = self.pending_request, None
        return request if response["type"] == "ack" else None
