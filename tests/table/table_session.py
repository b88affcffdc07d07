"""A test harness for a table, with a fake clock and no sockets or storage."""

import itertools
from contextlib import contextmanager

import msgspec
import pytest

from lemontable.application.migrations.logs import decode_table_log, encode_table_entry
from lemontable.core.dealer import shuffle
from lemontable.core.errors import IllegalMove, RequestError
from lemontable.core.limits import Limits
from lemontable.games import set_up
from lemontable.table import commands, messages
from lemontable.table.events import Entry, LinePlayed, is_durable, iter_events
from lemontable.table.opening import open_hosted_table
from lemontable.table.state import TableState
from lemontable.table.table import Table, Viewer

PLAYER_TOKEN_HASHES = ("ana", "ben", "cleo", "dev")


@contextmanager
def expect_error(code):
    with pytest.raises((RequestError, IllegalMove)) as exception_info:
        yield
    assert exception_info.value.code == code


def assert_round_trips(entry):
    """Compare as JSON, because decoding turns an option's list into a tuple or the reverse."""
    [decoded] = decode_table_log([encode_table_entry(entry)])
    assert msgspec.json.encode(decoded) == msgspec.json.encode(entry)


class FakeClient:
    def __init__(self, token_hash):
        self.messages, self.disconnect_code = [], None
        self.viewer = Viewer(token_hash, True, self.messages.append, self._disconnect)

    def _disconnect(self, error):
        self.disconnect_code = error.code

    def _get_last_message(self, message_type):
        return next(
            message for message in reversed(self.messages) if isinstance(message, message_type)
        )

    @property
    def state(self):
        return self._get_last_message(messages.StateMessage)

    @property
    def table(self):
        return self._get_last_message(messages.TableMessage)


class TableSession:
    """Each token hash is a lowercase name. All players start connected, and Ana is the host."""

    def __init__(self, game, players=2, people=2, options=None, stack=None, **limits):
        self.now, self.limits = 1000.0, Limits(**limits)
        self._ids, self._entropy = itertools.count(), itertools.count(1).__next__
        configured_game = set_up(game, players, options or {})
        deal = {} if stack is None else {"deal": shuffle(configured_game.rules.decks, 0, stack)}
        events = open_hosted_table(configured_game, "Ana", "ana", self.limits, **deal)
        self.log = [Entry(self.now, events)]
        self.restart()
        for token_hash in PLAYER_TOKEN_HASHES[1:people]:
            self.execute(commands.JoinTable(token_hash, token_hash.title()))
        for token_hash in PLAYER_TOKEN_HASHES[:people]:
            self.connect(token_hash)

    def restart(self):
        entries = decode_table_log([*map(encode_table_entry, self.log)])
        self.table = Table(TableState(entries), self.limits, self._entropy, self.now)
        self.clients = {}

    def __getitem__(self, token_hash) -> FakeClient:
        return self.clients[token_hash]

    @property
    def lines(self):
        return [event.line for event in iter_events(self.log) if isinstance(event, LinePlayed)]

    def join(self, token_hash, name):
        self.execute(commands.JoinTable(token_hash, name))
        self.connect(token_hash)

    def connect(self, token_hash) -> FakeClient:
        client = self.clients[token_hash] = FakeClient(token_hash)
        self.table.connect(client.viewer, self.now)
        self._run_until_idle()
        return client

    def disconnect(self, token_hash):
        self.table.disconnect(self.clients[token_hash].viewer, self.now)
        self._run_until_idle()

    def send_command(self, token_hash, message_type, *fields, **keyword_fields):
        command = message_type(str(next(self._ids)), *fields, **keyword_fields)
        self.execute(commands.PlayerCommand(token_hash, command))
        self._run_until_idle()

    def start(self, bots="easy") -> TableSession:
        self.send_command("ana", commands.StartGame, bots)
        return self

    def play_moves(self, token_hash, *moves):
        for move in moves:
            self.send_command(token_hash, commands.Move, move)

    def advance_time(self, seconds):
        """Wake the table only at the deadlines that it reports, as the server does."""
        end_time = self.now + seconds
        while (deadline := self.table.get_next_deadline(self.now)) and deadline <= end_time:
            self.now = deadline
            self._run_until_idle()
        self.now = end_time

    def execute(self, command):
        events = self.table.command_handler.handle_command(command, self.now)
        if is_durable(events):
            self.log.append(entry := Entry(self.now, events))
            assert_round_trips(entry)
        self.table.apply(events, self.now)
        self.table.broadcast(self.now, move_only=[*map(type, events)] == [LinePlayed])
        expected = self.table.build_table_message(self.now)
        assert all(viewer.last_table_message == expected for viewer in self.table.viewers)

    def _run_until_idle(self):
        self.table.broadcast(self.now)
        while True:
            if command := self.table.get_due_command(self.now):
                self.execute(command)
            elif bot_turns := self.table.create_bot_turns(self.now):
                for turn in bot_turns:
                    bot = turn.game.new_bot(turn.level, turn.seed)
                    self.table.pacing.schedule_bot_move(turn, bot.choose(turn.observation))
            else:
                break
