"""Drives a class over real sockets, as its teacher and as simulated pupils."""

import time

from tests.resending_player import ResendingPlayer

PLAY_TIMEOUT_SECONDS = 600


class LessonDriver:
    def __init__(self, server, game, table_size=4, **settings):
        self.server = server
        reply = server.post("api/classes", game=game, table_size=table_size, **settings)
        self.code, self.token = (reply.raise_for_status().json()[f] for f in ("code", "token"))

    def connect(self, token=None):
        """Connect as the pupil who has `token`, or as the teacher by default."""
        url = self.server.get_socket_url(self.code, "classes")
        return self.server.client_type(url, token or self.token)

    def join(self, beside=None, **fields):
        reply = self.server.post(f"api/classes/{self.code}/pupils", beside, **fields)
        return reply.raise_for_status().json()["token"]

    def send_command(self, type, **fields):
        with self.connect() as teacher:
            return teacher.request(type, **fields)

    def wait_for_board(self, predicate=lambda board: True):
        with self.connect() as teacher:
            return teacher.wait_for_message("board", predicate, timeout=120)

    def get_table_code(self, token):
        with self.connect(token) as pupil:
            return pupil.wait_for_message("place", lambda status: status["table"])["table"]

    def connect_to_table(self, token):
        return self.server.connect(self.get_table_code(token), token, table=True)

    def get(self, path, token=None):
        headers = {"authorization": f"Bearer {token or self.token}"}
        return self.server.http.get(path, headers=headers)


class SimulatedPupil(ResendingPlayer):
    """Joins the class and plays random moves to the end of the game.

    It reconnects once after `reloads_at` moves, and leaves permanently after `leaves_at` moves.
    """

    def __init__(self, lesson, name, *, reloads_at=None, leaves_at=None):
        super().__init__(seed=name, name=name)
        self.lesson, self.reloads_at, self.leaves_at = lesson, reloads_at, leaves_at
        self.acknowledged = []
        self.token = self.table = self.seat = self.result = None
        self._deadline = time.monotonic() + PLAY_TIMEOUT_SECONDS

    def is_done(self):
        assert time.monotonic() < self._deadline
        return self.result is not None or len(self.acknowledged) == self.leaves_at

    def choose_move(self, moves):
        return super().choose_move(moves[:12])

    def play_session(self):
        self.token = self.token or self.lesson.join(name=self.name)
        with self.lesson.connect(self.token) as class_client:
            status = class_client.wait_for_message("place", lambda status: status["table"])
            self.table = status["table"]
            with self.lesson.server.connect(self.table, self.token) as table_client:
                self.seat = table_client.state["seat"]
                while self._play_turn(table_client):
                    if len(self.acknowledged) in (self.reloads_at, self.leaves_at):
                        self.reloads_at = None
                        return

    def _play_turn(self, table_client):
        """Return False once the game is over."""
        if self.pending_request is None:
            state = table_client.wait_for_state(lambda state: state["moves"] or state["result"])
            self.result = state["result"]
            if self.result:
                return False
        if request := self.send_move(table_client):
            self.acknowledged.append(request["move"])
        return True


def join_pupils(lesson, pupils):
    """Start all `pupils` concurrently, and wait until the board shows them online."""
    for pupil in pupils:
        pupil.start()
    names = {pupil.name for pupil in pupils}
    lesson.wait_for_board(
        lambda board: names <= {p["name"] for p in board["pupils"] if p["online"]}
    )
    return pupils


def wait_for_pupils(pupils):
    for pupil in pupils:
        pupil.join(300)
        assert (pupil.is_alive(), pupil.failure) == (False, None)
