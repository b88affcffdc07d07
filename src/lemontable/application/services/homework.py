"""Assigns homework, opens its tables, and verifies and accepts its submissions.

Selecting a name does not authenticate the pupil, so each attempt gets a new table and a token
that is valid only for that table.
"""

import datetime
from functools import partial

from msgspec.structs import replace

from lemontable.analysis.sums.choices import Sums
from lemontable.application import tokens
from lemontable.application.dependencies import Dependencies
from lemontable.application.jobs.runner import run_job
from lemontable.application.migrations.logs import decode_table_log
from lemontable.application.migrations.upgrades import upgrade_json
from lemontable.application.rooms.class_room import ClassRoom
from lemontable.application.rooms.resolver import RoomResolver
from lemontable.application.rooms.table_room import TableRoom
from lemontable.application.services.classes import ClassService
from lemontable.application.services.tables import TableService
from lemontable.classroom.homework import commands, files, messages, task_table
from lemontable.classroom.homework.assignees import find_pupil_by_name, list_assignees
from lemontable.classroom.homework.assignments import Task
from lemontable.classroom.homework.progress import build_homework_report, summarize_task
from lemontable.classroom.homework.verification import VerifiedGame, verify_submission
from lemontable.classroom.lessons.planning import clean_label
from lemontable.classroom.state import ClassState
from lemontable.core.dealer import shuffle
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.record import Header, header_of, read_record
from lemontable.games import find_game
from lemontable.table.events import Player
from lemontable.table.names import clean_name
from lemontable.table.opening import generate_bot_seed

_UNDELIVERABLE = ErrorCode.NO_SUCH_TABLE, ErrorCode.NO_SUCH_HOMEWORK, ErrorCode.HOMEWORK_CLOSED


class HomeworkService:
    def __init__(
        self,
        deps: Dependencies,
        resolver: RoomResolver,
        tables: TableService,
        classes: ClassService,
    ) -> None:
        self._deps, self._limits, self._resolver = deps, deps.limits, resolver
        self._tables, self._classes = tables, classes

    async def assign_homework(
        self, address: str, room: ClassRoom, request: messages.NewHomework
    ) -> messages.ClassHomework:
        if request.lesson is None:
            game = await self._tables.set_up_game(
                address, request.game, request.players, request.options, request.pack_text
            )
            header = header_of(game, shuffle(game.rules.decks, tokens.generate_seed()), ())
        else:
            header = await _read_lesson_header(room, request.lesson)
        room = await self._classes.get_class(room.code)
        task = self._build_task(room.state, header, request)
        await room.execute(commands.AssignHomework(task, request.lesson))
        return build_homework_report(room.state)

    async def start_from_class(
        self, room: ClassRoom, id: int, pupil: int
    ) -> tokens.RoomCredentials:
        homework = room.state.homework.get_homework(id)
        commands.check_can_start(room.state, homework, pupil)
        name = room.state.get_pupil(pupil).name
        credentials = await self._create_table(homework.plan.task, name, room.code)
        await room.execute(commands.StartHomework(id, pupil, credentials.code))
        return credentials

    async def preview_task(self, address: str, upload: messages.TaskUpload) -> messages.TaskPreview:
        file = await run_job(self._deps, partial(_parse_task, upload), address)
        return messages.TaskPreview(file.class_name, summarize_task(file.task))

    async def start_from_file(
        self, address: str, upload: messages.TaskUpload
    ) -> tokens.RoomCredentials:
        name = clean_name(upload.name, self._limits.name_length)
        file = await run_job(self._deps, partial(_parse_task, upload), address)
        return await self._create_table(file.task, name, "")

    async def submit_table(
        self, address: str, room: TableRoom, token_hash: str | None, day: datetime.date
    ) -> messages.SubmissionReceipt:
        """Submit to the class if it is stored here and accepts, and always return a file too."""
        state, target = room.table.state, room.table.state.opening.submission_target
        if target is None or state.find_seat(token_hash) != task_table.PUPIL_SEAT:
            raise RequestError(ErrorCode.NOT_SEATED)
        if state.match is None or state.phase != "over" or state.get_pending_exercises():
            raise RequestError(ErrorCode.GAME_NOT_OVER)
        name = state.match.names[task_table.PUPIL_SEAT]
        steps = task_table.extract_steps(decode_table_log(await self._deps.store.read(room.code)))
        file, delivered = files.make_submission_file(target.task_id, name, day, steps), False
        try:
            if target.collector_code:
                class_room = await self._resolver.resolve_class(target.collector_code, address)
                delivered = await self._deliver_submission(class_room, room.code, file)
        except RequestError as error:
            if error.code not in _UNDELIVERABLE:
                raise
        return messages.SubmissionReceipt(delivered, name, files.encode_file(file))

    async def import_submission(
        self, address: str, room: ClassRoom, upload: messages.SubmissionUpload
    ) -> messages.UploadResult:
        function = partial(files.decode_file, upload.file, files.SubmissionFile)
        file = await run_job(self._deps, function, address)
        if (homework := room.state.homework.find_by_task_id(file.task_id)) is None:
            raise RequestError(ErrorCode.HOMEWORK_OF_OTHERS)
        game = await self._verify_submission(room.code, homework.plan.task, file)
        room = await self._classes.get_class(room.code)
        state, homework = room.state, room.state.homework.get_homework(homework.plan.id)

        if (pupil := upload.pupil) is None:
            pupil, assignees = find_pupil_by_name(state, file.name), list_assignees(state, homework)
            if pupil is None or all(assignee.id != pupil for assignee in assignees):
                return messages.UploadResult(
                    "whose", file.name[: self._limits.name_length], assignees
                )
        name = state.get_pupil(pupil).name
        if homework.find_submission(pupil, game.record):
            return messages.UploadResult("known", name)
        await room.execute(commands.SubmitFile(homework.plan.id, pupil, game, file.day))
        graded = homework.get_graded_submissions().get(pupil)
        if graded and graded.record == game.record:
            return messages.UploadResult("counts", name)
        return messages.UploadResult("odd" if game.odd_moves else "spare", name)

    def _build_task(self, state: ClassState, header: Header, request: messages.NewHomework) -> Task:
        if request.lesson is None:
            bots, exercises = find_game(header.game).usual_level, request.exercises or Sums()
            # A plan's preview would reveal the answers to multiplication exercises.
            previews = not exercises.on or exercises.level == "adding"
        else:
            settings = state.get_lesson(request.lesson).settings
            bots, previews = settings.bots, settings.previews
            exercises = request.exercises or settings.exercises
        return Task(
            task_id=f"{tokens.generate_seed() % 2**64:x}",
            header=replace(header, names=()),
            bots=request.bots or bots,
            bot_seed=generate_bot_seed(tokens.generate_seed),
            exercises=exercises,
            due=request.due,
            title=clean_label(request.title, self._limits),
            previews=previews,
            money=state.settings.money,
        )

    async def _create_table(self, task: Task, name: str, class_code: str) -> tokens.RoomCredentials:
        return await self._tables.create_table(
            lambda token_hash: task_table.open_task_table(
                task, Player(name, token_hash), class_code, self._limits, self._deps.clock.now()
            )
        )

    async def _deliver_submission(
        self, room: ClassRoom, table_code: str, file: files.SubmissionFile
    ) -> bool:
        homework = room.state.homework.find_by_task_id(file.task_id)
        if homework is None or table_code not in homework.begun:
            return False
        if table_code not in homework.submitted_tables:
            game = await self._verify_submission(room.code, homework.plan.task, file)
            room = await self._classes.get_class(room.code)
            today = datetime.date.fromtimestamp(self._deps.clock.wall())
            await room.execute(commands.SubmitTable(homework.plan.id, table_code, game, today))
        return True

    async def _verify_submission(
        self, class_code: str, task: Task, file: files.SubmissionFile
    ) -> VerifiedGame:
        function = partial(verify_submission, task, file, self._limits)
        # The replay recomputes every bot's moves, so the budget scales with the player count.
        return await run_job(self._deps, function, class_code, game_count=task.header.players)


async def _read_lesson_header(room: ClassRoom, lesson: int) -> Header:
    """Return the record header of the first table in the first game of `lesson`."""
    number, results = room.state.get_lesson_number(lesson), await room.get_results()
    for occasion, tables in zip(results.occasions, results.games, strict=True):
        if occasion.lesson == number and tables:
            return read_record(tables[0].record_header).header
    raise RequestError(ErrorCode.MAKE_UP_NO_GAME)


def _parse_task(upload: messages.TaskUpload) -> files.TaskFile:
    data = files.decode_link(upload.link) if upload.link else upload.file
    file = files.decode_file(data, files.TaskFile, upgrade_json)
    task_table.set_up_task_game(file.task)
    return file
