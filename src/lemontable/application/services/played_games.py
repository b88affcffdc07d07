"""Lists the finished games that were played with a token, for a player's progress."""

from functools import partial

from msgspec import Struct

from lemontable.application.dependencies import Dependencies
from lemontable.application.jobs.runner import run_job
from lemontable.application.migrations.logs import decode_table_log
from lemontable.application.ports import Priority
from lemontable.application.rooms.class_room import ClassRoom
from lemontable.application.rooms.table_room import TableRoom
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.games import read_match
from lemontable.table.seat_records import SeatRecord, get_seat_records


class PlayedGame(Struct, frozen=True):
    """`bots` lists the level of each bot. `fresh` is whether no player could know the deal."""

    id: str
    game: str
    seat: int
    names: tuple[str, ...]
    winners: tuple[int, ...]
    record: str
    scores: tuple[int, ...]
    bots: tuple[str, ...]
    fresh: bool


class PlayedGames(Struct, frozen=True):
    """`finished` counts all players' games. Pass it as `after` in the next request."""

    finished: int
    games: tuple[PlayedGame, ...]


async def list_table_games(
    deps: Dependencies, address: str, room: TableRoom, token_hash: str, after: int
) -> PlayedGames:
    if not room.table.records_open:
        raise RequestError(ErrorCode.CLASS_NOT_OVER)
    finished_count = room.table.state.finished_game_count
    if not (game_numbers := range(after + 1, finished_count + 1)):
        return PlayedGames(finished_count, ())
    log = await deps.store.read(room.code)
    function = partial(_find_played_games, log, room.code, token_hash, game_numbers)
    # The result screen waits for this response, so the job must not queue behind a review.
    return PlayedGames(finished_count, await run_job(deps, function, address, Priority.TEACHER))


async def list_class_games(
    deps: Dependencies, address: str, room: ClassRoom, token_hash: str | None, after: int
) -> PlayedGames:
    finished_count, records = await room.get_seat_records(token_hash, after)
    if not records:
        return PlayedGames(finished_count, ())
    function = partial(_describe_games, records)
    return PlayedGames(finished_count, await run_job(deps, function, address, Priority.REVIEW))


def _find_played_games(
    log: list[str], code: str, token_hash: str, game_numbers: range
) -> tuple[PlayedGame, ...]:
    return _describe_games(get_seat_records(decode_table_log(log), code, token_hash, game_numbers))


def _describe_games(records: list[SeatRecord]) -> tuple[PlayedGame, ...]:
    games = []
    for id, seat, record, bots, fresh in records:
        match = read_match(record).match
        name, scores = match.game.name, match.standings().scores
        winners = match.result.winners if match.result else ()
        games.append(PlayedGame(id, name, seat, match.names, winners, record, scores, bots, fresh))
    return tuple(games)
