"""A table in memory, with its viewers and its bots' tasks."""

import asyncio
import logging
from collections.abc import Callable, Sequence

from lemontable.analysis.review import Hint
from lemontable.application import tokens
from lemontable.application.codes import get_root_code
from lemontable.application.dependencies import Dependencies
from lemontable.application.events import GameFinished, MovePlayed, RoundFinished
from lemontable.application.jobs.bots import BotRunner
from lemontable.application.log import Log, detect_corruption
from lemontable.application.migrations.logs import decode_table_log, encode_table_entry
from lemontable.application.rooms.room import Reply, Room
from lemontable.core.error_codes import ErrorCode
from lemontable.table import events as ev
from lemontable.table.commands import Attention, RecordHint, TableCommand
from lemontable.table.events import TableEvent, find_latest_start_index, is_durable
from lemontable.table.pacing import BotTurn
from lemontable.table.state import TableState
from lemontable.table.table import Table, Viewer

# Replay yields to the event loop after this many entries, so it does not block other tables.
REPLAY_BATCH_SIZE = 50

_log = logging.getLogger(__name__)


class TableRoom(Room[TableCommand, TableEvent]):
    def __init__(self, deps: Dependencies, log: Log[TableEvent], state: TableState) -> None:
        super().__init__(deps, log)
        self.table = Table(state, deps.limits, tokens.generate_seed, self._now())
        self.on_change: Callable[[], None] = lambda: None
        self._bots = BotRunner(deps, get_root_code(self.code))
        self._bot_tasks: set[asyncio.Task[None]] = set()
        self._last_broadcast_at = 0.0

    @classmethod
    async def load(cls, deps: Dependencies, code: str, bodies: list[str]) -> TableRoom:
        with detect_corruption(code):
            entries = decode_table_log(bodies)
            replay_index = find_latest_start_index(entries) + 1
            state = TableState(entries[:replay_index])
            for replayed_count, entry in enumerate(entries[replay_index:], 1):
                state.apply(entry.events)
                if replayed_count % REPLAY_BATCH_SIZE == 0:
                    await asyncio.sleep(0)
            return cls(deps, Log(deps, code, entries, encode_table_entry), state)

    async def _process_command(
        self, command: TableCommand, idempotency_key: str, reply: Reply
    ) -> None:
        """The whole path of a move, or of any other command: validate, append, apply, broadcast."""
        events = self._validate(command)
        if is_durable(events):
            await self._log.append(events, idempotency_key)
        now = self._now()
        self.table.apply(events, now)
        reply(None)
        self._broadcast(now, move_only=len(events) == 1 and isinstance(events[0], ev.LinePlayed))
        self._publish_events(events)
        if self._mailbox:
            # Otherwise a steady stream of requests would starve the bots.
            self._start_bot_tasks(now)

    def is_member(self, token_hash: str | None) -> bool:
        return self.table.state.find_seat(token_hash) is not None

    def connect(self, viewer: Viewer) -> None:
        self._check_open()
        self.table.connect(viewer, self._now())
        self.table.broadcast(self._now())
        self.wake()

    def set_attention(self, viewer: Viewer, attention: Attention) -> None:
        self.table.set_attention(viewer, attention, self._now())
        self.wake()

    def disconnect(self, viewer: Viewer) -> None:
        self.table.disconnect(viewer, self._now())
        self.wake()

    async def request_hint(self, token_hash: str | None) -> Hint:
        """Store the hint's entry before returning it, so that a crash cannot hide its use."""
        command_handler, state = self.table.command_handler, self.table.state
        seat, observation = command_handler.get_hint_context(token_hash)
        record_hint = RecordHint(token_hash, state.get_seq(seat))
        hint = await self._bots.get_hint(state.game, observation)
        await self.execute(record_hint)
        return hint

    def close(self, reason: ErrorCode = ErrorCode.ROOM_CLOSED) -> None:
        super().close(reason)
        for task in self._bot_tasks:
            task.cancel()

    def _get_subscribers(self) -> Sequence[Viewer]:
        return self.table.viewers

    def _handle_command(self, command: TableCommand) -> list[TableEvent]:
        return self.table.command_handler.handle_command(command, self._now())

    def _get_due_command(self, now: float) -> TableCommand | None:
        return self.table.get_due_command(now)

    def _handle_wake_up(self, now: float) -> None:
        self._broadcast(now)

    async def _run_idle_tasks(self, now: float) -> float | None:
        self._start_bot_tasks(now)
        self.on_change()
        return self.table.get_next_deadline(self._last_broadcast_at)

    def _broadcast(self, now: float, *, move_only: bool = False) -> None:
        self.table.broadcast(now, move_only=move_only)
        if not move_only:
            self._last_broadcast_at = now

    def _publish_events(self, events: Sequence[TableEvent]) -> None:
        for event in events:
            match event:
                case ev.LinePlayed() | ev.LinesPlayed():
                    for _ in event.lines:
                        self._deps.events.publish(MovePlayed(self.code))
                    self._publish_progress()
                case ev.StepReleased():
                    # The dealer's last card can end a game too.
                    self._publish_progress()
                case ev.GameStarted(start):
                    _log.info("game started", extra={"table": self.code, "game": start.header.game})

    def _publish_progress(self) -> None:
        state, publish = self.table.state, self._deps.events.publish
        assert state.match is not None
        if state.match.result is not None:
            _log.info("game over", extra={"table": self.code, "game": state.game.name})
            publish(GameFinished(self.code, state.match, state.game_number))
        elif state.awaits_release:
            publish(RoundFinished(self.code, state.match))

    def _start_bot_tasks(self, now: float) -> None:
        for turn in self.table.create_bot_turns(now) if not self.closed else ():
            task = asyncio.create_task(self._run_bot_turn(turn))
            self._bot_tasks.add(task)
            task.add_done_callback(self._bot_tasks.discard)

    async def _run_bot_turn(self, turn: BotTurn) -> None:
        self.table.pacing.schedule_bot_move(turn, await self._bots.choose_move(turn))
        self.wake()
