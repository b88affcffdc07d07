"""Routes that create, join, transfer and delete classes, and open their lessons."""

import datetime
from functools import partial

from lemontable._catalog import closest_language
from lemontable.api import schemas
from lemontable.api.context import RequestContext
from lemontable.api.routing import RawResponse, route
from lemontable.application.codes import parse_code
from lemontable.application.services.class_file import MAX_FILE_BYTES, decode_class_file
from lemontable.application.services.classes import LessonList, build_lesson_list
from lemontable.application.services.played_games import PlayedGames, list_class_games
from lemontable.application.tokens import RoomCredentials, generate_token, hash_token
from lemontable.classroom.commands import JoinClass, OpenLesson, ReleaseName
from lemontable.classroom.lessons.planning import LessonRequest
from lemontable.classroom.roster import Roster, read_roster
from lemontable.core.game import Game

# Base64 adds a third to the file's size, and the body may also list class codes.
_MAX_IMPORT_BYTES = MAX_FILE_BYTES * 4 // 3 + 10_000


@route(
    "POST", "/api/rosters", role="anyone", operation_id="ApiRostersReadClassList", read_only=True
)
async def read_class_list(context: RequestContext, body: schemas.RosterBody) -> Roster:
    """The names in a class list."""
    return await context.run_job(partial(read_roster, body.file, body, context.app.deps.limits))


@route("POST", "/api/classes", role="anyone", operation_id="ApiClassesCreateClass")
async def create_class(context: RequestContext, body: schemas.NewClass) -> RoomCredentials:
    """Open a class, as its teacher."""
    game, lesson = await _parse_lesson(context, body)
    classes, language = context.app.classes, closest_language(body.language)
    return await classes.create_class(game, lesson, body.name, language, body.names, body.naming)


@route("GET", "/api/classes/{code}", role="anyone", operation_id="ApiClassesCodeDescribeClass")
async def describe_class(context: RequestContext) -> schemas.ClassSummary:
    """A class's game, and the names still free to take."""
    room = await context.get_class()
    state, plan = room.state, room.state.lesson.plan
    return schemas.ClassSummary(
        code=room.code,
        game=plan.game,
        language=state.opening.language,
        door_open=state.settings.is_joining_allowed,
        free_names=tuple(schemas.FreeName(pupil.id, pupil.name) for pupil in state.unclaimed),
        naming=state.settings.naming,
        name=state.name,
        lesson=plan.id,
        way=plan.mode,
    )


@route(
    "GET",
    "/api/classes/{code}/lessons",
    role="teacher",
    operation_id="ApiClassesCodeLessonsListLessons",
)
async def list_lessons(context: RequestContext) -> LessonList:
    """A class's lessons and who came to each, for its teacher."""
    room = await context.get_class()
    return build_lesson_list(room.code, room.state, room.finished_game_count)


@route(
    "POST",
    "/api/classes/{code}/lessons",
    role="teacher",
    operation_id="ApiClassesCodeLessonsOpenLesson",
)
async def open_lesson(context: RequestContext, body: schemas.NewLesson) -> LessonList:
    """Open a new lesson, as the teacher. Every name is free to take again."""
    game, lesson = await _parse_lesson(context, body)
    room = await context.get_class()
    await room.execute(OpenLesson(game, lesson))
    return build_lesson_list(room.code, room.state, room.finished_game_count)


@route(
    "POST",
    "/api/classes/{code}/pupils",
    role="anyone",
    operation_id="ApiClassesCodePupilsJoinClass",
)
async def join_class(context: RequestContext, body: schemas.NewPupil) -> schemas.JoinResponse:
    """Join a class; with a pupil's token, on that pupil's device."""
    room, token = await context.get_class(), generate_token()
    name_or_id = body.name if body.pupil is None else body.pupil
    await room.execute(JoinClass(hash_token(token), name_or_id, context.token_hash))
    return schemas.JoinResponse(token)


@route(
    "DELETE",
    "/api/classes/{code}/pupils",
    role="pupil",
    operation_id="ApiClassesCodePupilsGiveNameBack",
)
async def release_name(context: RequestContext) -> None:
    """Give back a name, as the pupil who took it, unless it has a seat in the game."""
    room = await context.get_class()
    await room.execute(ReleaseName(context.token_hash))


@route(
    "DELETE", "/api/classes/{code}", role="class-owner", operation_id="ApiClassesCodeDeleteClass"
)
async def delete_class(context: RequestContext) -> None:
    """Delete a class and all its games, as its teacher."""
    await context.app.classes.delete_class(parse_code(context.parameters["code"]) or "")


@route("GET", "/api/classes/{code}/games", role="class-token", read_only=True)
async def list_games(context: RequestContext, query: schemas.PlayedGamesQuery) -> PlayedGames:
    room, deps = await context.get_class(), context.app.deps
    return await list_class_games(deps, context.address, room, context.token_hash, query.after)


@route("GET", "/api/classes/{code}/keys/pupil", role="anyone")
async def is_pupil(context: RequestContext) -> bool:
    """A browser checks the token in a private link before storing it."""
    return await context.has_role("pupil")


@route("GET", "/api/classes/{code}/keys/teacher", role="anyone")
async def is_teacher(context: RequestContext) -> bool:
    return await context.has_role("class-owner")


@route("GET", "/api/classes/{code}/file", role="teacher", read_only=True)
async def export_class(context: RequestContext) -> RawResponse:
    room = await context.get_class()
    content = await context.app.transfers.export_class(room)
    return RawResponse(content, "application/octet-stream", f"{room.code}.lemonclass")


@route("POST", "/api/class-files", role="anyone", max_body_bytes=_MAX_IMPORT_BYTES)
async def import_class(context: RequestContext, body: schemas.FileBody) -> RoomCredentials:
    file = await context.run_job(partial(decode_class_file, body.file, context.app.deps.limits))
    return await context.app.transfers.import_class(file)


@route("POST", "/api/saved-classes", role="anyone", max_body_bytes=_MAX_IMPORT_BYTES)
async def import_saved_class(
    context: RequestContext, body: schemas.SavedClass
) -> schemas.ImportedClass:
    """Import a class from a "Save everything" file, unless the caller already has all of it."""
    file = await context.run_job(partial(decode_class_file, body.file, context.app.deps.limits))
    if code := await context.app.transfers.find_copy(context.address, file, body.class_codes):
        return schemas.ImportedClass(code, None)
    credentials = await context.app.transfers.import_class(file)
    return schemas.ImportedClass(credentials.code, credentials.token)


@route("GET", "/api/own-classes", role="operator", read_only=True)
async def list_all_classes(context: RequestContext) -> list[LessonList]:
    return await context.app.classes.list_classes()


@route("POST", "/api/own-classes/{code}/keys", role="operator")
async def issue_teacher_token(context: RequestContext) -> RoomCredentials:
    return await context.app.classes.issue_teacher_token(context.parameters["code"])


@route("DELETE", "/api/own-classes/{code}", role="operator")
async def delete_any_class(context: RequestContext) -> None:
    await context.app.classes.require_class(code := context.parameters["code"])
    await context.app.classes.delete_class(code)


async def _parse_lesson(
    context: RequestContext, body: schemas.NewLesson
) -> tuple[Game, LessonRequest]:
    game = await context.app.tables.set_up_game(
        context.address, body.game, body.table_size, body.options, body.pack_text
    )
    date = body.date or datetime.date.fromtimestamp(context.app.deps.clock.wall())
    return game, LessonRequest(
        date=date, title=body.title, mode=body.way, preset=body.preset, settings=body.settings
    )
