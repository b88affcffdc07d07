"""A bot in a seat: messages become observations, and its answers become moves."""

import random
import time
import uuid
from collections.abc import Iterator
from typing import Any

import msgspec

from lemontable.core.bot import Bot, Observation
from lemontable.core.errors import LemontableError, quoted
from lemontable.core.game import Game
from lemontable.core.match import Stopped
from lemontable.core.notation import words_of
from lemontable.core.rules import Over
from lemontable.games import find_game, set_up
from lemontable.lab.arena.entrants import Entrant, describe, load
from lemontable.lab.race import WAIT
from lemontable.lab.remote.link import CONNECTED, Link, Message

# After a `wait`, or a refusal that only time will lift, such as a catch's grace.
RETRY_SECONDS = 0.25


def game_at(summary: Message, table: Message) -> Game:
    """The host may change the seats and options between games, but never the cards."""
    descriptor = find_game(summary["game"])
    as_sent = {
        name: msgspec.json.decode(msgspec.json.encode(descriptor.built_in_pack(name)))
        for name in descriptor.packs
    }
    pack = next((name for name in as_sent if as_sent[name] == summary["pack"]), summary["pack"])
    return set_up(descriptor.name, len(table["seats"]), table["options"], pack)


class RemoteSeat:
    """`pace` scales the pause that the table's own bots take over a move."""

    def __init__(
        self, link: Link, summary: Message, entrant: Entrant, seed: int, pace: float
    ) -> None:
        self._link, self._summary, self._entrant, self._pace = link, summary, entrant, pace
        self._seeds, self._make = random.Random(seed), load(entrant)
        self._table: Message = summary["table"]
        self._state: Message = {}
        self._place: tuple[int, int] | None = None
        self._events: list[Message] = []
        self._read: tuple[Any, ...] = ()
        self._unanswered: Message | None = None
        # An ack comes before the state that shows its move, so the one in hand is out of date.
        self._spent_seq = self._sent_on = -1
        self._not_before = 0.0
        self.game = game_at(summary, self._table)
        # A bot that cannot even be made should fail before it takes anybody's seat.
        self._bot: Bot | None = self._new_bot()

    def results(self) -> Iterator[tuple[int, Over]]:
        """Play on, giving this seat and the result at each game's end."""
        told = None
        while True:
            state = self._state
            if state.get("result") and state["game_number"] != told:
                told = state["game_number"]
                yield state["seat"], msgspec.convert(state["result"], Over)
            ready = state.get("moves") and state["seq"] > self._spent_seq and not self._unanswered
            wait = max(0.0, self._not_before - time.monotonic()) if ready else None
            if not self._listen(wait) and ready:
                self._move()

    def _listen(self, timeout: float | None) -> bool:
        message = self._link.receive(timeout)
        if message is None:
            return False
        if message["type"] == CONNECTED:
            self._state, self._events, self._read = {}, [], ()
            if self._unanswered is not None:
                # Its id applies once, whether or not the first copy arrived.
                self._link.send(**self._unanswered)
        elif message["type"] == "table":
            self._table = message
        elif message["type"] == "state":
            self._follow(message)
        elif self._unanswered is not None and message.get("id") == self._unanswered["id"]:
            self._answered(message)
        return True

    def _follow(self, state: Message) -> None:
        place = state["game_number"], state["seat"]
        if state["view"] is None or place != self._place:
            self._events, self._read, self._bot = [], (), None
        self._place, self._state = place, state
        self._events += state["events"]

    def _answered(self, answer: Message) -> None:
        if answer["type"] == "refused":
            self._not_before = time.monotonic() + RETRY_SECONDS
        else:
            self._spent_seq = self._sent_on
        self._unanswered = None

    def _move(self) -> None:
        state, asked_at = self._state, time.monotonic()
        move = self._choose()
        if move == WAIT:
            self._not_before = time.monotonic() + RETRY_SECONDS
            return
        descriptor = self.game.descriptor
        due = asked_at + self._pace * descriptor.level(descriptor.usual_level).pace(move)
        while self._listen(max(0.0, due - time.monotonic())):
            pass
        now = self._state
        if now.get("game_number") == state["game_number"] and move in now["moves"]:
            sent = {"type": "move", "id": uuid.uuid4().hex, "move": move, "seq": state["seq"]}
            self._unanswered, self._sent_on = sent, now["seq"]
            self._link.send(**sent)

    def _choose(self) -> str:
        if self._bot is None:
            self.game = game_at(self._summary, self._table)
            self._bot = self._new_bot()
        observation, label = self._observation(), self._entrant.label
        try:
            answer = self._bot.choose(observation)
        except (Exception, SystemExit) as error:
            # A policy's usual trouble is a table unlike the one that it was trained at.
            problem = describe(error, self._entrant)
            raise LemontableError(f"{label} crashed at {self.game}: {problem}") from None
        if not isinstance(answer, str):
            raise LemontableError(f"{label} returned {quoted(answer)}, not the text of a move.")
        if answer == WAIT and self.game.descriptor.real_time:
            return WAIT
        move = self.game.rules.read(words_of(answer))
        if move is None or move not in observation.moves:
            raise LemontableError(f"{label} played {quoted(answer)}, which is not among its moves.")
        return move

    def _observation(self) -> Observation[Any]:
        descriptor, state = self.game.descriptor, self._state
        kind: Any = descriptor.event_type | Stopped
        try:
            fresh = self._events[len(self._read) :]
            self._read += tuple([msgspec.convert(event, kind) for event in fresh])
            view = msgspec.convert(state["view"], descriptor.view_type)
        except msgspec.ValidationError as error:
            raise LemontableError(f"The server has another version of this game: {error}") from None
        return Observation(state["seat"], view, self._read, tuple(state["moves"]))

    def _new_bot(self) -> Bot:
        try:
            return self._make(self.game, self._seeds.getrandbits(31))
        except (Exception, SystemExit) as error:
            problem = describe(error, self._entrant)
            raise LemontableError(f"{self._entrant.label} could not be made: {problem}") from None
