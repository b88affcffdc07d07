"""Creates, lists and deletes classes. Listing and deleting also work on corrupt logs."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from lemontable.application.codes import CODE_LENGTH, parse_code
from lemontable.application.dependencies import Dependencies
from lemontable.application.log import CorruptLogError, detect_corruption
from lemontable.application.metadata import make_teacher_key, read_teacher_hash
from lemontable.application.migrations import projections
from lemontable.application.migrations.logs import decode_class_log
from lemontable.application.ports import ConflictError
from lemontable.application.rooms.class_room import ClassRoom
from lemontable.application.rooms.factory import RoomFactory
from lemontable.application.rooms.registry import RoomRegistry
from lemontable.application.tokens import RoomCredentials, generate_token, hash_token
from lemontable.classroom.command_handler import open_class
from lemontable.classroom.commands import AddTeacher
from lemontable.classroom.events import NamingPolicy
from lemontable.classroom.lessons.planning import LessonRequest, summarize_lessons
from lemontable.classroom.messages import LessonSummary
from lemontable.classroom.state import ClassState
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.game import Game


class LessonList(Struct, frozen=True):
    """`lessons` is ordered oldest first. `pupils` counts the pupils who are not removed."""

    code: str
    name: str
    pupils: int
    lessons: tuple[LessonSummary, ...]


def build_lesson_list(code: str, state: ClassState, finished_count: int) -> LessonList:
    pupil_count = sum(not pupil.removed for pupil in state.pupils.values())
    return LessonList(code, state.name, pupil_count, summarize_lessons(state, finished_count))


class ClassService:
    """A method's `code` is trusted: its lookup is neither authorized nor rate-limited."""

    def __init__(self, deps: Dependencies, factory: RoomFactory, registry: RoomRegistry) -> None:
        self._store, self._limits = deps.store, deps.limits
        self._factory, self._registry = factory, registry

    async def create_class(
        self,
        game: Game,
        lesson: LessonRequest,
        name: str,
        language: str,
        pupil_names: Sequence[str],
        naming: NamingPolicy,
    ) -> RoomCredentials:
        teacher = hash_token(token := generate_token())
        limits = self._limits
        events = open_class(game, language, pupil_names, teacher, limits, lesson, naming, name)
        return RoomCredentials(await self._factory.create_class(events, teacher), token)

    async def get_class(self, code: str) -> ClassRoom:
        """Load the class, and restore it if it has expired.

        Call this again after a job, because the room may have been unloaded meanwhile.
        """
        room = await self._registry.get_room(code)
        if not isinstance(room, ClassRoom):
            raise RequestError(ErrorCode.NO_SUCH_TABLE)
        await self._registry.touch_room(room)
        return room

    async def list_classes(self) -> list[LessonList]:
        """List the classes without loading their tables. A damaged class has no lessons."""
        lesson_lists = []
        for code in [code for code in await self._store.list_codes() if await self._is_class(code)]:
            lesson_list, log = LessonList(code, "", 0, ()), await self._store.read(code)
            with suppress(CorruptLogError), detect_corruption(code):
                state = ClassState(decode_class_log(log))
                lesson_list = build_lesson_list(code, state, len(state.games))
            lesson_lists.append(lesson_list)
        return lesson_lists

    async def issue_teacher_token(self, code: str) -> RoomCredentials:
        """Existing tokens remain valid."""
        await self.require_class(code)
        room, token = await self.get_class(code), generate_token()
        await room.execute(AddTeacher(hash_token(token)))
        return RoomCredentials(code, token)

    async def read_owner_hashes(self, code: str) -> set[str]:
        """Return the teachers' token hashes that can be read even if the class's log is corrupt."""
        copied_hash = await read_teacher_hash(self._store, code)
        first_hash = await projections.read_first_teacher_hash(self._store, code)
        return set(filter(None, [copied_hash, first_hash]))

    async def delete_class(self, code: str) -> None:
        try:
            # A homework table's code is not prefixed by its class's.
            for table in await projections.read_homework_table_codes(self._store, code):
                target = await projections.read_submission_target(self._store, table)
                # An imported class can refer to tables that belong to another class.
                if target and target.collector_code == code:
                    await self._registry.delete_room(table)
            await self._registry.delete_room(code)
        except ConflictError:
            raise RequestError(ErrorCode.ROOM_CLOSED) from None

    async def require_class(self, code: str) -> None:
        if not await self._is_class(code):
            raise RequestError(ErrorCode.NO_SUCH_TABLE)

    async def _is_class(self, code: str) -> bool:
        if len(code) != CODE_LENGTH or parse_code(code) != code:
            return False
        if log_type := await projections.read_log_type(self._store, code):
            return log_type == "class"
        return bool(await self._store.get_metadata(make_teacher_key(code)))
