"""Routes that create, join and start tables, and serve their finished games."""

from lemontable.analysis.sums.worksheet import Worksheets
from lemontable.api import schemas
from lemontable.api.context import RequestContext
from lemontable.api.routing import RawResponse, route
from lemontable.application.services.played_games import PlayedGames, list_table_games
from lemontable.application.tokens import RoomCredentials, generate_token, hash_token
from lemontable.classroom.debrief.worksheets import build_table_worksheets
from lemontable.table.commands import ClaimSeat, JoinTable, PlayerCommand, StartGame


@route("POST", "/api/tables", role="anyone", operation_id="ApiTablesCreateTable")
async def create_table(context: RequestContext, body: schemas.NewTable) -> RoomCredentials:
    """Open a table, seated as its host."""
    tables, address = context.app.tables, context.address
    game = await tables.set_up_game(address, body.game, body.players, body.options, body.pack_text)
    return await tables.create_hosted_table(game, body.name, money=body.money)


@route("POST", "/api/guided-tables", role="anyone", operation_id="ApiGuidedTablesCreateGuidedTable")
async def create_guided_table(
    context: RequestContext, body: schemas.NewGuidedTable
) -> RoomCredentials:
    """Open a guided first game."""
    return await context.app.tables.create_guided_table(body.game, body.name)


@route(
    "POST",
    "/api/replayed-tables",
    role="anyone",
    operation_id="ApiReplayedTablesCreateReplayedTable",
)
async def create_replayed_table(
    context: RequestContext, body: schemas.NewReplayedTable
) -> RoomCredentials:
    """Open a table on a record's deal, marked as replayed."""
    return await context.app.tables.create_replayed_table(context.address, body.record, body.name)


@route("POST", "/api/rival-tables", role="anyone")
async def create_rival_table(
    context: RequestContext, body: schemas.NewRivalTable
) -> RoomCredentials:
    game = await context.app.tables.set_up_game(context.address, body.game, 2, body.options)
    return await context.app.tables.create_rival_table(game, body.name, body.rival, body.level)


@route("POST", "/api/saved-tables", role="anyone")
async def import_table(context: RequestContext, body: schemas.SavedTable) -> schemas.ImportedTable:
    code = await context.app.tables.import_table(context.address, body.code, body.entries)
    return schemas.ImportedTable(code)


@route("GET", "/api/tables/{code}", role="anyone", operation_id="ApiTablesCodeDescribeTable")
async def describe_table(context: RequestContext) -> schemas.TableSummary:
    """A table's game, cards and seats."""
    room = await context.get_table()
    game, money = room.table.state.game, room.table.state.opening.money
    message = room.table.build_table_message(context.app.deps.clock.now())
    return schemas.TableSummary(room.code, game.name, game.pack, message, money)


@route("POST", "/api/tables/{code}/seats", role="anyone", operation_id="ApiTablesCodeSeatsTakeSeat")
async def take_seat(context: RequestContext, body: schemas.NewSeat) -> schemas.JoinResponse:
    """Take a free seat."""
    room, token = await context.get_table(), generate_token()
    await room.execute(JoinTable(hash_token(token), body.name))
    return schemas.JoinResponse(token)


@route(
    "POST", "/api/tables/{code}/claims", role="anyone", operation_id="ApiTablesCodeClaimsClaimSeat"
)
async def claim_seat(context: RequestContext, body: schemas.NewClaim) -> schemas.JoinResponse:
    """Ask the host for a taken seat; the token watches until the host answers."""
    room, token = await context.get_table(), generate_token()
    await room.execute(ClaimSeat(hash_token(token), body.seat, body.name))
    return schemas.JoinResponse(token)


@route(
    "POST",
    "/api/tables/{code}/start",
    role="table-token",
    operation_id="ApiTablesCodeStartStartTable",
)
async def start_table(context: RequestContext, body: schemas.StartBody) -> None:
    """Start, as the host.

    The table's command handler checks for the host, as it does for the same command on a socket.
    """
    room = await context.get_table()
    await room.execute(PlayerCommand(context.token_hash, StartGame("", body.bots)))


@route(
    "GET",
    "/api/tables/{code}/record",
    role="anyone",
    operation_id="ApiTablesCodeRecordDownloadRecord",
)
async def download_record(context: RequestContext, query: schemas.GameQuery) -> RawResponse:
    """A finished game's record."""
    filename, text = await context.app.tables.export_record(await context.get_table(), query.game)
    return RawResponse(text.encode(), "application/x-ndjson", filename)


@route("GET", "/api/tables/{code}/games", role="table-token", read_only=True)
async def list_games(context: RequestContext, query: schemas.PlayedGamesQuery) -> PlayedGames:
    room, token_hash = await context.get_table(), context.token_hash or ""
    return await list_table_games(context.app.deps, context.address, room, token_hash, query.after)


@route("POST", "/api/tables/{code}/worksheets", role="anyone", read_only=True)
async def create_worksheets(context: RequestContext, body: schemas.WorksheetsBody) -> Worksheets:
    return build_table_worksheets((await context.get_table()).table.state, body.sums)


@route("GET", "/api/tables/{code}/keys/seat", role="anyone")
async def is_seated(context: RequestContext) -> bool:
    """A browser checks the token in a private link before storing it."""
    return await context.has_role("seat")
