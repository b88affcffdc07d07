"""Exports a class to a file, and imports one under a new code."""

from collections.abc import Sequence
from functools import partial

from lemontable.application.codes import make_class_table_code, parse_code
from lemontable.application.dependencies import Dependencies
from lemontable.application.jobs.analysis_cache import get_results_key
from lemontable.application.jobs.runner import run_job
from lemontable.application.migrations.logs import encode_class_entry
from lemontable.application.rooms.class_room import ClassRoom
from lemontable.application.rooms.factory import ClassContents, RoomFactory
from lemontable.application.rooms.resolver import RoomResolver
from lemontable.application.services.class_file import ClassFile, ExportedTable, encode_class_file
from lemontable.application.tokens import RoomCredentials, generate_token, hash_token
from lemontable.classroom.events import TeacherAdded
from lemontable.core.errors import RequestError
from lemontable.table.events import Entry


class ClassTransferService:
    def __init__(self, deps: Dependencies, factory: RoomFactory, resolver: RoomResolver) -> None:
        self._deps, self._store, self._factory, self._resolver = deps, deps.store, factory, resolver

    async def export_class(self, room: ClassRoom) -> bytes:
        # Read the class's log first, because a table that is ahead of it is reconciled on load.
        log, tables = await self._store.read(room.code), {}
        for serial in [serial for game in room.state.games for serial in game]:
            code = make_class_table_code(room.code, serial)
            if table_log := await self._store.read(code):
                metadata = await self._store.get_metadata(key := get_results_key(code))
                tables[serial] = ExportedTable(table_log, metadata.get(key))
        function = partial(encode_class_file, log, tables)
        return await run_job(self._deps, function, room.code, game_count=1)

    async def import_class(self, file: ClassFile) -> RoomCredentials:
        """Store the class under a new code. No existing class is modified."""
        teacher = hash_token(token := generate_token())
        log = [
            *file.log,
            encode_class_entry(Entry(self._deps.clock.now(), [TeacherAdded(teacher)])),
        ]
        code = await self._factory.import_class(log, teacher, partial(_get_contents, file))
        return RoomCredentials(code, token)

    async def find_copy(self, address: str, file: ClassFile, codes: Sequence[str]) -> str | None:
        """Return the first of `codes` whose class already has every entry of `file`."""
        for code in filter(None, map(parse_code, codes)):
            if await self._is_copy(address, file, code):
                return code
        return None

    async def _is_copy(self, address: str, file: ClassFile, code: str) -> bool:
        # Compare the first entry first: it is cheap to read and rules out most classes.
        table_logs, _ = _get_contents(file, code)
        for log_code, log in [(code, file.log[:1]), (code, file.log), *table_logs.items()]:
            if await self._store.read(log_code, len(log)) != log:
                return False
        try:
            await self._resolver.resolve_class(code, address)
        except RequestError:
            return False
        return True


def _get_contents(file: ClassFile, class_code: str) -> ClassContents:
    logs, metadata = {}, {}
    for serial, table in file.tables.items():
        code = make_class_table_code(class_code, serial)
        logs[code] = table.log
        if table.result:
            metadata[get_results_key(code)] = table.result
    return logs, metadata
