"""Routes that serve a projector lesson's screen and accept its teams' moves."""

from lemontable.api.context import RequestContext
from lemontable.api.errors import to_error_message
from lemontable.api.routing import route
from lemontable.application.services import projector
from lemontable.classroom.projector.messages import (
    CardKeys,
    ProjectorState,
    SlipsPreview,
    SlipsRequest,
)


@route("GET", "/api/classes/{code}/stage", role="teacher", read_only=True)
async def get_stage(context: RequestContext) -> ProjectorState:
    return projector.get_stage(await context.get_class())


@route("POST", "/api/classes/{code}/stage/try", role="teacher", read_only=True)
async def validate_slips(context: RequestContext, body: SlipsRequest) -> SlipsPreview:
    dry_run = projector.dry_run_slips(await context.get_class(), body)
    errors, match = map(dry_run.errors.get, range(len(body.slips))), dry_run.match
    faults = tuple(to_error_message(error) if error else None for error in errors)
    return SlipsPreview(faults, match.waiting, match.view(None), match.events(None))


@route("POST", "/api/classes/{code}/stage/play", role="teacher")
async def play_slips(context: RequestContext, body: SlipsRequest) -> None:
    await projector.play_slips(await context.get_class(), body)


@route("POST", "/api/classes/{code}/stage/aside", role="teacher")
async def play_extra_move(context: RequestContext, body: SlipsRequest) -> None:
    await projector.play_extra_move(await context.get_class(), body)


@route("POST", "/api/classes/{code}/stage/keys", role="teacher")
async def create_card_keys(context: RequestContext) -> CardKeys:
    return await projector.create_card_keys(await context.get_class())
