"""Pure functions that return a changed `Seating` or raise `RequestError`."""

from collections.abc import Sequence

from msgspec.structs import replace

from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.tuples import put
from lemontable.table.events import Player, Seating
from lemontable.table.names import create_bot_player, make_unique_name


def get_player(seating: Seating, seat: int) -> Player:
    player = seating.seats[_validate_seat(seating, seat)]
    if player is None:
        raise RequestError(ErrorCode.SEAT_EMPTY)
    return player


def add_player(seating: Seating, token_hash: str, name: str) -> Seating:
    """Seat a human in the first empty seat, or else in the first bot's seat."""
    empty_seats, bot_seats = _find_free_seats(seating)
    if not empty_seats and not bot_seats:
        raise RequestError(ErrorCode.TABLE_FULL)
    return assign_seat(seating, (empty_seats or bot_seats)[0], token_hash, name)


def assign_seat(seating: Seating, seat: int, token_hash: str, name: str) -> Seating:
    others = put(seating.seats, _validate_seat(seating, seat), None)
    return _set_player(seating, seat, Player(make_unique_name(name, others), token_hash))


def seat_bot(seating: Seating, seat: int, level: str) -> Seating:
    player = seating.seats[_validate_seat(seating, seat)]
    if player is None:
        return _set_player(seating, seat, create_bot_player(level, seating.seats))
    if player.bot is None:
        raise RequestError(ErrorCode.SEAT_TAKEN)
    return _set_player(seating, seat, replace(player, bot=level))


def fill_with_bots(seating: Seating, level: str) -> Seating:
    for seat, player in enumerate(seating.seats):
        if player is None:
            seating = seat_bot(seating, seat, level)
    return seating


def remove_player(seating: Seating, seat: int, bot: str | None = None) -> Seating:
    """Empty `seat`, or give it to a bot if the level `bot` is set."""
    get_player(seating, seat)
    return _set_player(seating, seat, create_bot_player(bot, seating.seats) if bot else None)


def set_away(seating: Seating, seat: int, *, away: bool, left: bool = False) -> Seating:
    player = get_player(seating, seat)
    return _set_player(seating, seat, replace(player, away=away and player.bot is None, left=left))


def replace_departed_players(seating: Seating, requester_seat: int, bot: str) -> Seating:
    """Replace the players who left with bots, except the one who requested the rematch."""
    seating = set_away(seating, requester_seat, away=False)
    for seat, player in enumerate(seating.seats):
        if player and player.left:
            seating = remove_player(seating, seat, bot)
    return seating


def rename_player(seating: Seating, seat: int, name: str) -> Seating:
    player = get_player(seating, seat)
    name = make_unique_name(name, put(seating.seats, seat, None))
    return _set_player(seating, seat, replace(player, name=name))


def get_swapped_order(seating: Seating, seat: int, other: int) -> list[int]:
    order = list(range(len(seating.seats)))
    order[seat], order[other] = _validate_seat(seating, other), _validate_seat(seating, seat)
    return order


def resize_table(seating: Seating, player_count: int) -> Seating:
    retained = reorder_seats(seating, get_retained_seats(seating, player_count))
    return Seating(retained.seats + (None,) * (player_count - len(retained.seats)), retained.host)


def get_retained_seats(seating: Seating, player_count: int) -> list[int]:
    """Return the seats to retain. Empty seats are removed first, then bots, and never humans."""
    seats = range(len(seating.seats))
    empty_seats, bot_seats = _find_free_seats(seating)
    removable_seats = empty_seats[::-1] + bot_seats[::-1]
    if (human_count := len(seats) - len(removable_seats)) > player_count:
        raise RequestError(ErrorCode.TOO_MANY_PEOPLE, count=human_count)
    removed_seats = removable_seats[: max(0, len(seats) - player_count)]
    return [seat for seat in seats if seat not in removed_seats]


def _find_free_seats(seating: Seating) -> tuple[list[int], list[int]]:
    """Return the empty seats and the bots' seats."""
    empty_seats = [seat for seat, player in enumerate(seating.seats) if player is None]
    return empty_seats, [seat for seat, player in enumerate(seating.seats) if player and player.bot]


def _validate_seat(seating: Seating, seat: int) -> int:
    if not 0 <= seat < len(seating.seats):
        raise RequestError(ErrorCode.NO_SUCH_SEAT, last=len(seating.seats) - 1)
    return seat


def reorder_seats(seating: Seating, order: Sequence[int]) -> Seating:
    host = order.index(seating.host) if seating.host in order else 0
    return Seating(tuple(seating.seats[seat] for seat in order), host)


def _set_player(seating: Seating, seat: int, player: Player | None) -> Seating:
    """Put `player` in `seat`. If the host's seat has no human, the first human becomes host."""
    seats = put(seating.seats, seat, player)
    human_seats = [index for index, other in enumerate(seats) if other and other.token_hash]
    host = seating.host if seating.host in human_seats or not human_seats else human_seats[0]
    return Seating(seats, host)
