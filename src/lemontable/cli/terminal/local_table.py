"""A table for one person and bots, kept in memory, so that races run just as on a server."""

import random
import time
from functools import partial

from msgspec.structs import replace

from lemontable.core.dealer import shuffle
from lemontable.core.game import Game
from lemontable.core.limits import Limits
from lemontable.core.match import Match
from lemontable.table import commands
from lemontable.table.events import Entry, LinePlayed
from lemontable.table.opening import open_hosted_table
from lemontable.table.state import TableState
from lemontable.table.table import Table, Viewer

SEAT = 0
_TOKEN_HASH = "terminal"


class LocalTable:
    def __init__(self, game: Game, name: str, bots: str, seed: int) -> None:
        self._real_time = game.descriptor.real_time
        limits = Limits(bot_pace=1 if self._real_time else 0, countdown_seconds=0)
        deal, now = shuffle(game.rules.decks, seed), time.monotonic()
        first = Entry(now, open_hosted_table(game, name, _TOKEN_HASH, limits, deal=deal))
        entropy = partial(random.Random(seed).getrandbits, 64)
        self._table = Table(TableState([first]), limits, entropy, now)
        self._table.connect(Viewer(_TOKEN_HASH, False, lambda _: None, lambda _: None), now)
        self._send(commands.StartGame("", bots))

    @property
    def match(self) -> Match:
        assert self._table.state.match is not None
        return self._table.state.match

    @property
    def moves_made(self) -> int:
        return self._table.state.move_count

    def move(self, text: str) -> None:
        self._send(commands.Move("", text))

    def stop(self) -> None:
        self._send(commands.StopGame(""))

    def run_bots(self) -> float | None:
        """Make every bot's move that is due, and return the seconds until the next could be."""
        table = self._table
        while True:
            now = time.monotonic()
            if command := table.get_due_command(now):
                self._execute(command)
            elif bot_turns := table.create_bot_turns(now):
                for turn in bot_turns:
                    bot = turn.game.new_bot(turn.level, turn.seed)
                    table.pacing.schedule_bot_move(turn, bot.choose(turn.observation))
            else:
                deadline = table.get_next_deadline(now)
                return None if deadline is None else deadline - now

    def _send(self, command: commands.AnyCommand) -> None:
        self._execute(commands.PlayerCommand(_TOKEN_HASH, command))

    def _execute(self, command: commands.TableCommand) -> None:
        now = time.monotonic()
        events = self._table.command_handler.handle_command(command, now)
        match events:
            case [LinePlayed(line)] if not self._real_time:
                # Without timestamps, the same seed and moves give an identical record.
                events = [LinePlayed(replace(line, at=None))]
        self._table.apply(events, now)
