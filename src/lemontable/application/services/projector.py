"""Shows a projector lesson's table, and plays the moves that the teacher enters for its teams."""

from lemontable.application.rooms.class_room import ClassRoom
from lemontable.application.rooms.table_room import TableRoom
from lemontable.classroom.commands import CreateKeySecret
from lemontable.classroom.lessons.reconciliation import get_held_match
from lemontable.classroom.projector import messages
from lemontable.classroom.projector.card_keys import generate_card_key
from lemontable.classroom.projector.slips import SlipDryRun, get_hand_letters, list_asides
from lemontable.classroom.projector.teams import require_projector_lesson
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.match import Line
from lemontable.table.commands import PlayLines
from lemontable.table.gated_match import GatedMatch


def get_stage(room: ClassRoom) -> messages.ProjectorState:
    table_room, teams = _get_table_room(room), []
    match = get_held_match(table_room.table)
    for seat, name in enumerate(table_room.table.state.seat_history.names):
        cards, asides = (
            get_hand_letters(match, room.state.key_secret, seat),
            list_asides(match, seat),
        )
        teams.append(messages.ProjectorTeam(name, seat in match.waiting, cards, asides))
    return messages.ProjectorState(
        game_id=table_room.code,
        round=match.step,
        moves=len(match.history),
        options=dict(match.game.options),
        pack=match.game.pack,
        teams=tuple(teams),
        view=match.view(None),
        events=match.events(None),
        result=match.result,
    )


def dry_run_slips(room: ClassRoom, request: messages.SlipsRequest) -> SlipDryRun:
    return SlipDryRun(_get_current_match(room, request), room.state.key_secret, request.slips)


async def play_slips(room: ClassRoom, request: messages.SlipsRequest) -> None:
    """Play a whole round, or nothing."""
    dry_run = dry_run_slips(room, request)
    for error in dry_run.errors.values():
        raise error
    if dry_run.match.waiting:
        raise RequestError(ErrorCode.SLIPS_MISSING)
    await _get_table_room(room).execute(PlayLines(tuple(dry_run.lines), request.moves))


async def play_extra_move(room: ClassRoom, request: messages.SlipsRequest) -> None:
    match = _get_current_match(room, request)
    slip = request.slips[0] if len(request.slips) == 1 else None
    if slip is None or slip.seat is None or slip.move not in list_asides(match, slip.seat):
        raise RequestError(ErrorCode.SLIP_NOT_AWAITED)
    await _get_table_room(room).execute(PlayLines((Line(slip.seat, slip.move),), request.moves))


async def create_card_keys(room: ClassRoom) -> messages.CardKeys:
    require_projector_lesson(room.state)
    await room.execute(CreateKeySecret())
    game = room.state.set_up_game(room.state.settings.table_size)
    keys = (generate_card_key(game, room.state.key_secret, seat) for seat in range(game.players))
    return messages.CardKeys(game.pack, tuple(keys))


def _get_table_room(room: ClassRoom) -> TableRoom:
    require_projector_lesson(room.state)
    return room.tables.get_only_room()


def _get_current_match(room: ClassRoom, request: messages.SlipsRequest) -> GatedMatch:
    table_room = _get_table_room(room)
    match = get_held_match(table_room.table)
    is_current = (request.game_id, request.moves) == (table_room.code, len(match.history))
    if not is_current or not match.waiting:
        raise RequestError(ErrorCode.STALE)
    return match
