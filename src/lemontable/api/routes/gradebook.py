"""Routes that report a class's work to its teacher: debriefs, worksheets and the gradebook."""

from lemontable.analysis.sums.worksheet import Worksheets
from lemontable.api.context import RequestContext
from lemontable.api.routing import RawResponse, route
from lemontable.api.schemas import GameQuery, WorksheetsBody
from lemontable.classroom.debrief.report import Debrief, DebriefPending
from lemontable.classroom.gradebook.export import ExportQuery
from lemontable.classroom.gradebook.grades import Gradebook

# A request waits this long for pending analyses before it responds with their progress.
POLL_TIMEOUT_SECONDS = 1
# After this timeout, the export omits the coach's columns for tables that have no analysis yet.
EXPORT_TIMEOUT_SECONDS = 600

_XLSX_MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@route(
    "GET",
    "/api/classes/{code}/debrief",
    role="teacher",
    operation_id="ApiClassesCodeDebriefReadDebrief",
    read_only=True,
)
async def poll_debrief(context: RequestContext, query: GameQuery) -> Debrief | DebriefPending:
    """A game's debrief, or how near it is."""
    room = await context.get_class()
    return await context.app.debriefs.poll_debrief(room, query.game, POLL_TIMEOUT_SECONDS)


@route("POST", "/api/classes/{code}/worksheets", role="teacher", read_only=True)
async def create_class_worksheets(
    context: RequestContext, body: WorksheetsBody, query: GameQuery
) -> Worksheets:
    room = await context.get_class()
    return await context.app.debriefs.create_worksheets(room, query.game, body.sums)


@route("GET", "/api/classes/{code}/gradebook", role="teacher", read_only=True)
async def get_gradebook(context: RequestContext) -> Gradebook:
    return await context.app.gradebooks.get_gradebook(await context.get_class())


@route(
    "GET",
    "/api/classes/{code}/export/{file}",
    role="teacher",
    operation_id="ApiClassesCodeExportFileReadExport",
    read_only=True,
)
async def export_spreadsheet(context: RequestContext, query: ExportQuery) -> RawResponse:
    """The gradebook, or every finished game, as a spreadsheet."""
    room, gradebooks = await context.get_class(), context.app.gradebooks
    filename, content = await gradebooks.export_spreadsheet(room, query, EXPORT_TIMEOUT_SECONDS)
    media_type = _XLSX_MEDIA_TYPE if filename.endswith(".xlsx") else "text/csv"
    return RawResponse(content, media_type, filename)
