"""Routes with which a teacher assigns and collects homework, and a pupil plays and submits it."""

from msgspec import Struct

from lemontable.api.context import RequestContext
from lemontable.api.routing import route
from lemontable.application.tokens import RoomCredentials
from lemontable.classroom.homework import files, messages
from lemontable.classroom.homework.commands import UpdateHomework
from lemontable.classroom.homework.progress import build_homework_listing, build_homework_report


class HomeworkQuery(Struct, frozen=True):
    id: int


@route("GET", "/api/classes/{code}/homework", role="teacher")
async def list_homework(context: RequestContext) -> messages.ClassHomework:
    return build_homework_report((await context.get_class()).state)


@route("POST", "/api/classes/{code}/homework", role="teacher")
async def assign_homework(
    context: RequestContext, body: messages.NewHomework
) -> messages.ClassHomework:
    room = await context.get_class()
    return await context.app.homework.assign_homework(context.address, room, body)


@route("POST", "/api/classes/{code}/homework/{id}", role="teacher")
async def update_homework(
    context: RequestContext, query: HomeworkQuery, body: messages.ChangeHomework
) -> messages.ClassHomework:
    room = await context.get_class()
    await room.execute(UpdateHomework(query.id, body))
    return build_homework_report(room.state)


@route("GET", "/api/classes/{code}/homework/{id}/task", role="teacher")
async def export_task(context: RequestContext, query: HomeworkQuery) -> messages.TaskDownload:
    state = (await context.get_class()).state
    file = files.make_task_file(state.name, state.homework.get_homework(query.id).plan.task)
    return messages.TaskDownload(files.encode_file(file), files.encode_link(file))


@route("POST", "/api/classes/{code}/hand-ins", role="teacher")
async def import_submission(
    context: RequestContext, body: messages.SubmissionUpload
) -> messages.UploadResult:
    room = await context.get_class()
    return await context.app.homework.import_submission(context.address, room, body)


@route("GET", "/api/classes/{code}/open-homework", role="anyone")
async def list_open_homework(context: RequestContext) -> messages.OpenHomework:
    state = (await context.get_class()).state
    return build_homework_listing(state, state.opening.language)


@route("POST", "/api/classes/{code}/homework/{id}/tables", role="anyone")
async def start_from_class(
    context: RequestContext, query: HomeworkQuery, body: messages.StartHomework
) -> RoomCredentials:
    room = await context.get_class()
    return await context.app.homework.start_from_class(room, query.id, body.pupil)


@route("POST", "/api/homework-tasks", role="anyone", read_only=True)
async def preview_task(context: RequestContext, body: messages.TaskUpload) -> messages.TaskPreview:
    return await context.app.homework.preview_task(context.address, body)


@route("POST", "/api/homework-tables", role="anyone")
async def start_from_file(context: RequestContext, body: messages.TaskUpload) -> RoomCredentials:
    return await context.app.homework.start_from_file(context.address, body)


@route("POST", "/api/tables/{code}/hand-in", role="seat")
async def submit_table(
    context: RequestContext, body: messages.FinishHomework
) -> messages.SubmissionReceipt:
    room, token_hash = await context.get_table(), context.token_hash
    return await context.app.homework.submit_table(context.address, room, token_hash, body.day)
