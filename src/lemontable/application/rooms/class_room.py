"""A class in memory: it executes the teacher's commands and broadcasts to its subscribers."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from lemontable.application import tokens
from lemontable.application.dependencies import Dependencies
from lemontable.application.log import Log, detect_corruption
from lemontable.application.migrations.logs import ClassLogDecoder, encode_class_entry
from lemontable.application.ports import ConflictError, StorageError
from lemontable.application.rooms.class_tables import ClassTables
from lemontable.application.rooms.past_games import PastGames
from lemontable.application.rooms.room import RETRY_SECONDS, Reply, Room
from lemontable.application.rooms.table_room import TableRoom
from lemontable.classroom import board, messages
from lemontable.classroom.command_handler import ClassCommand, ClassCommandHandler
from lemontable.classroom.debrief.results import ClassResults
from lemontable.classroom.events import ClassEvent, TablesChanged
from lemontable.classroom.state import ClassState
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.table.exercises.first_attempts import FirstAttempt
from lemontable.table.seat_records import SeatRecord

# Changes at the class's tables are batched over this interval into one broadcast.
BROADCAST_INTERVAL_SECONDS = 0.05


@dataclass(eq=False)
class ClassSubscriber:
    """The teacher's or a pupil's connection."""

    token_hash: str
    send: Callable[[messages.ClassServerMessage], None]
    disconnect: Callable[[RequestError], None]
    last_message: messages.ClassServerMessage | None = None


class ClassRoom(Room[ClassCommand, ClassEvent]):
    def __init__(self, deps: Dependencies, code: str, bodies: list[str]) -> None:
        self._decoder = ClassLogDecoder()
        entries = list(map(self._decoder.decode, bodies))
        super().__init__(deps, Log(deps, code, entries, encode_class_entry))
        self.state = state = ClassState(entries)
        self._command_handler = ClassCommandHandler(state, deps.limits, tokens.generate_seed)
        self.tables = ClassTables(deps, code, state, self._schedule_sync, self.close)
        self._past_games = PastGames(deps, code, state, self.tables.load_table)
        self._subscribers: list[ClassSubscriber] = []
        self._next_sync_at: float | None = None
        self._last_sync_at = float("-inf")

    @classmethod
    async def load(cls, deps: Dependencies, code: str, bodies: list[str]) -> ClassRoom:
        with detect_corruption(code):
            room = cls(deps, code, bodies)
        await room.tables.sync_rooms()
        return room

    @property
    def is_idle(self) -> bool:
        return super().is_idle and all(room.is_idle for room in self.tables.rooms.values())

    @property
    def phase(self) -> messages.ClassPhase:
        return self.tables.phase

    @property
    def finished_game_count(self) -> int:
        """The number of finished games across all the class's lessons."""
        return len(self.state.games) - (self.phase == "playing")

    def is_member(self, token_hash: str | None) -> bool:
        is_teacher = token_hash in self.state.teachers
        return is_teacher or self.state.find_pupil_by_token_hash(token_hash) is not None

    def get_table_room(self, code: str, token_hash: str | None) -> TableRoom:
        """Admit only seated players, since a table that is ahead would reveal the deal."""
        room = next((room for room in self.tables.rooms.values() if room.code == code), None)
        if room is None:
            raise RequestError(ErrorCode.NO_SUCH_TABLE)
        if not room.is_member(token_hash):
            raise RequestError(ErrorCode.CLASS_TABLE if token_hash is None else ErrorCode.BAD_TOKEN)
        return room

    def connect(self, subscriber: ClassSubscriber) -> None:
        self._check_open()
        if not self.is_member(subscriber.token_hash):
            raise RequestError(ErrorCode.BAD_TOKEN)
        max_tabs = self._deps.limits.tabs_per_seat
        tab_count = sum(other.token_hash == subscriber.token_hash for other in self._subscribers)
        if tab_count >= max_tabs:
            raise RequestError(ErrorCode.TOO_MANY_TABS, most=max_tabs)
        self._subscribers.append(subscriber)
        self._broadcast([subscriber])
        self._schedule_sync()

    def disconnect(self, subscriber: ClassSubscriber) -> None:
        self._subscribers.remove(subscriber)
        self._schedule_sync()

    async def execute_command(self, command: messages.TeacherRequest) -> None:
        if isinstance(command, messages.NextStep):
            await self.tables.release_step(command.step)
        elif isinstance(command, messages.MoveTableOn):
            await self.tables.force_advance(command)
        else:
            await self.execute(command, command.id)

    async def get_results(self) -> ClassResults:
        return await self._past_games.get_results(self.finished_game_count)

    async def get_first_attempts(self, table: str) -> list[FirstAttempt]:
        """Results for a current table are not cached, since exit questions may still be open."""
        settled = table not in self.tables.codes.values()
        return await self._past_games.get_first_attempts(table, settled=settled)

    async def get_seat_records(
        self, token_hash: str | None, after: int
    ) -> tuple[int, list[SeatRecord]]:
        """Return the finished game count, and the pupil's records from game index `after`."""
        count = self.finished_game_count
        return count, await self._past_games.get_seat_records(token_hash, range(after, count))

    def close(self, reason: ErrorCode = ErrorCode.ROOM_CLOSED) -> None:
        super().close(reason)
        for room in self.tables.rooms.values():
            room.close(reason)

    async def shut_down(self, reason: ErrorCode = ErrorCode.ROOM_CLOSED) -> None:
        await super().shut_down(reason)
        await asyncio.gather(*(room.shut_down(reason) for room in self.tables.rooms.values()))

    def _get_subscribers(self) -> Sequence[ClassSubscriber]:
        return self._subscribers

    def _handle_command(self, command: ClassCommand) -> list[ClassEvent]:
        events = self._command_handler.handle_command(command, self.phase)
        plans = (plan for e in events if isinstance(e, TablesChanged) for plan in e.tables)
        tables = self.tables.tables_by_serial
        for table in (tables[plan.serial] for plan in plans if plan.serial in tables):
            # A late pupil at a finished table would get a result that they took no part in.
            if table is None or table.state.phase == "over":
                raise RequestError(ErrorCode.GAME_OVER if table else ErrorCode.TABLE_DAMAGED)
        return events

    async def _process_command(
        self, command: ClassCommand, idempotency_key: str, reply: Reply
    ) -> None:
        if events := self._validate(command):
            body = await self._log.append(events, idempotency_key)
            # Apply the entry as a reload would decode it, since a migration can add events.
            self.state.apply(self._decoder.decode(body).events)
            await self._update_tables()
        reply(None)

    async def _update_tables(self) -> None:
        """Update the tables, which also schedules the class's broadcast."""
        try:
            await self.tables.sync_rooms()
        except ConflictError, StorageError:
            # The entry is already stored, and the next load opens its tables.
            self.close()
        # A pause or a removal must take effect before it is acknowledged.
        await self.tables.reconcile()

    async def _run_idle_tasks(self, now: float) -> float | None:
        if self._next_sync_at is not None and now >= self._next_sync_at:
            self._next_sync_at, self._last_sync_at = None, now
            if not await self.tables.reconcile():
                self._next_sync_at = now + RETRY_SECONDS
            self.tables.update_supervision()
            self._broadcast(self._subscribers)
        return self._next_sync_at

    def _schedule_sync(self) -> None:
        if self._next_sync_at is None:
            self._next_sync_at = self._last_sync_at + BROADCAST_INTERVAL_SECONDS
            self.wake()

    def _broadcast(self, subscribers: Sequence[ClassSubscriber]) -> None:
        tables = self.tables.tables_by_serial
        statuses = board.build_pupil_statuses(self.state, tables, self.tables.codes)
        for subscriber in subscribers:
            message: messages.ClassServerMessage | None = statuses.get(subscriber.token_hash)
            if subscriber.token_hash in self.state.teachers:
                online_hashes = {other.token_hash for other in self._subscribers}
                message = board.build_board(self.state, tables, online_hashes, self._now())
            if message is None:
                subscriber.disconnect(RequestError(ErrorCode.BAD_TOKEN))
            elif message != subscriber.last_message:
                subscriber.last_message = message
                subscriber.send(message)
