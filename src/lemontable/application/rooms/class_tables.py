"""Opens the rooms of a class's current tables, and reconciles them with the class's log."""

import asyncio
from collections.abc import Callable

from lemontable.application import tokens
from lemontable.application.codes import make_class_table_code
from lemontable.application.dependencies import Dependencies
from lemontable.application.log import CorruptLogError, detect_corruption
from lemontable.application.migrations.logs import encode_table_entry
from lemontable.application.ports import StorageError
from lemontable.application.rooms.table_room import TableRoom
from lemontable.classroom import board, messages
from lemontable.classroom.events import ClassTable
from lemontable.classroom.lessons import reconciliation
from lemontable.classroom.state import ClassState
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.table.commands import ForceAdvance
from lemontable.table.events import Entry
from lemontable.table.presence import Supervision
from lemontable.table.table import Table


class ClassTables:
    def __init__(
        self,
        deps: Dependencies,
        code: str,
        state: ClassState,
        on_change: Callable[[], None],
        on_close: Callable[[], None],
    ) -> None:
        self._deps, self._code, self._state = deps, code, state
        self._now, self._on_change, self._on_close = deps.clock.now, on_change, on_close
        # Rooms are keyed by serial. The value is None if the table's log is corrupt.
        self._rooms: dict[int, TableRoom | None] = {}

    @property
    def rooms(self) -> dict[int, TableRoom]:
        return {serial: room for serial, room in self._rooms.items() if room is not None}

    @property
    def codes(self) -> dict[int, str]:
        return {serial: room.code for serial, room in self.rooms.items()}

    @property
    def tables_by_serial(self) -> reconciliation.LoadedTables:
        return {serial: room.table if room else None for serial, room in self._rooms.items()}

    @property
    def phase(self) -> messages.ClassPhase:
        return board.get_class_phase(self._state, self.tables_by_serial)

    def get_only_room(self) -> TableRoom:
        """Return the room of a lesson in which the whole class plays at one table."""
        if not self._rooms:
            raise RequestError(ErrorCode.NOT_STARTED)
        if (room := next(iter(self._rooms.values()))) is None:
            raise RequestError(ErrorCode.TABLE_DAMAGED)
        return room

    async def load_table(self, plan: ClassTable) -> Table | None:
        """Return the table for `plan`, which may belong to a past game."""
        code = make_class_table_code(self._code, plan.serial)
        room = self._rooms.get(plan.serial)
        room = room or await self._load_room(code, await self._deps.store.read(code))
        return room.table if room else None

    async def sync_rooms(self) -> None:
        """Load the current game's tables, creating any that are planned but have no log yet."""
        plans = {plan.serial: plan for plan in self._state.tables}
        for serial in self._rooms.keys() - plans.keys():
            if room := self._rooms.pop(serial):
                room.on_close = lambda: None
                await room.shut_down()
        openings = (self._open_room(plans[serial]) for serial in plans if serial not in self._rooms)
        for error in await asyncio.gather(*openings, return_exceptions=True):
            if error is not None:
                raise error
        self.update_supervision()
        self._on_change()

    async def reconcile(self) -> bool:
        """Return False if any correction failed with `StorageError`."""
        step = reconciliation.get_class_step(self._state, self.tables_by_serial)
        return await self._reconcile_to_step(step)

    async def release_step(self, step: int) -> None:
        if step == reconciliation.get_next_step(self._state, self.tables_by_serial):
            await self._reconcile_to_step(step)

    async def force_advance(self, command: messages.MoveTableOn) -> None:
        plans = dict(enumerate(self._state.tables))
        room = self._rooms.get(plans[command.table].serial) if command.table in plans else None
        if room is None:
            raise RequestError(ErrorCode.NO_SUCH_TABLE)
        await room.execute(ForceAdvance(), f"teacher:{command.id}")

    def update_supervision(self) -> None:
        rooms, finished = self.rooms.values(), self.phase == "over"
        attended = any(room.table.has_active_viewers for room in rooms)
        # A finished game has no Resume button, and a pause would cover its results.
        supervision = Supervision(self._state.settings.paused and not finished, attended, finished)
        for room in rooms:
            if room.table.presence.supervision != supervision:
                room.table.set_supervision(supervision, self._now())
                room.wake()

    async def _open_room(self, plan: ClassTable) -> None:
        deps, code = self._deps, make_class_table_code(self._code, plan.serial)
        if not (bodies := await deps.store.read(code)):
            limits, now = deps.limits, self._now()
            events = reconciliation.open_class_table(
                self._state, plan, limits, tokens.generate_seed, now
            )
            bodies = [encode_table_entry(Entry(now, events))]
            await deps.store.append(code, 0, deps.clock.wall(), bodies[0])
        room = self._rooms[plan.serial] = await self._load_room(code, bodies)
        if room is not None:
            room.on_change, room.on_close = self._on_change, self._on_close

    async def _load_room(self, code: str, bodies: list[str]) -> TableRoom | None:
        try:
            room = await TableRoom.load(self._deps, code, bodies)
            with detect_corruption(code):
                reconciliation.validate_table(room.table)
            return room
        except CorruptLogError:
            return None

    async def _reconcile_to_step(self, step: int) -> bool:
        changes = []
        for plan in self._state.tables:
            if room := self._rooms.get(plan.serial):
                command = reconciliation.build_reconcile_command(self._state, plan, step)
                # Submitting to a table that needs no correction would trigger another sync.
                if room.table.command_handler.handle_command(command, self._now()):
                    changes.append(room.execute(command))
        outcomes = await asyncio.gather(*changes, return_exceptions=True)
        return not any(isinstance(outcome, StorageError) for outcome in outcomes)
