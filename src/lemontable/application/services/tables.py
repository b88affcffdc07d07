"""Creates and imports tables, and reads their records."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from lemontable.application.codes import parse_code
from lemontable.application.dependencies import Dependencies
from lemontable.application.jobs.runner import run_job
from lemontable.application.migrations.logs import decode_table_log
from lemontable.application.ports import Priority
from lemontable.application.rooms.factory import RoomFactory
from lemontable.application.rooms.table_room import TableRoom
from lemontable.application.services.saved_table import are_logs_equal, sanitize_log
from lemontable.application.tokens import RoomCredentials, generate_token, hash_token
from lemontable.core.dealer import Deal, shuffle
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.game import Game, Setup
from lemontable.core.record import record_of, without_moves
from lemontable.games import find_game, read_match, set_up
from lemontable.games.packs import MAX_PACK_BYTES, parse_pack
from lemontable.table.events import DealKind, Player, Policy, Seating, Settings, TableEvent
from lemontable.table.names import clean_name, make_unique_name
from lemontable.table.opening import open_hosted_table, open_table, validate_bot_level
from lemontable.table.seat_history import extract_record


class TableService:
    """A job is charged to the caller's `address`."""

    def __init__(self, deps: Dependencies, factory: RoomFactory) -> None:
        self._deps, self._factory, self._limits = deps, factory, deps.limits

    async def set_up_game(
        self,
        address: str,
        name: str,
        player_count: int,
        options: dict[str, Any] | None,
        pack_text: str | None = None,
    ) -> Game:
        """Validate a custom pack in a job, so that only a bounded one reaches the event loop."""
        options = dict(options or {})
        pack = options.pop("pack", None)
        if pack is not None and not isinstance(pack, dict) and pack not in find_game(name).packs:
            raise RequestError(ErrorCode.PACK_PATH)
        if pack_text is None and not isinstance(pack, dict):
            return set_up(name, player_count, options, pack)
        if len(pack_text or "") > MAX_PACK_BYTES:
            raise RequestError(ErrorCode.TOO_BIG, most=MAX_PACK_BYTES)
        function = partial(_validate_setup, name, player_count, options, pack, pack_text)
        return set_up(*await run_job(self._deps, function, address))

    async def create_table(self, get_events: Callable[[str], list[TableEvent]]) -> RoomCredentials:
        """`get_events` receives the hash of the creator's token, and returns the first events."""
        token = generate_token()
        code = await self._factory.create_table(get_events(hash_token(token)))
        return RoomCredentials(code, token)

    async def create_hosted_table(
        self,
        game: Game,
        name: str,
        deal: Deal | None = None,
        deal_kind: DealKind = "fresh",
        money: str | None = None,
    ) -> RoomCredentials:
        return await self.create_table(
            lambda token_hash: open_hosted_table(
                game, name, token_hash, self._limits, deal=deal, deal_kind=deal_kind, money=money
            )
        )

    async def create_guided_table(self, game_name: str, name: str) -> RoomCredentials:
        if (guide := find_game(game_name).guide) is None:
            raise RequestError(ErrorCode.NOT_FOUND)
        game = set_up(game_name, guide.players, guide.options)
        deal = shuffle(game.rules.decks, 0, guide.stack)
        return await self.create_hosted_table(game, name, deal, "guided")

    async def create_replayed_table(self, address: str, record: str, name: str) -> RoomCredentials:
        setup, deal = await run_job(self._deps, partial(_read_setup_and_deal, record), address)
        return await self.create_hosted_table(set_up(*setup), name, deal, "replayed")

    async def create_rival_table(
        self, game: Game, name: str, rival_name: str, bot_level: str
    ) -> RoomCredentials:
        def get_events(token_hash: str) -> list[TableEvent]:
            host = Player(clean_name(name, self._limits.name_length), token_hash)
            bot_name = make_unique_name(clean_name(rival_name, self._limits.name_length), [host])
            seats = host, Player(bot_name, bot=validate_bot_level(game, bot_level))
            return open_table(game, Policy(), Settings(dict(game.options)), Seating(seats, 0))

        return await self.create_table(get_events)

    async def import_table(self, address: str, original_code: str, log: Sequence[str]) -> str:
        """Return the table's code, which is new if `log` has diverged from the stored log."""
        code = parse_code(original_code)
        if code and are_logs_equal(await self._deps.store.read(code, len(log)), log):
            return code
        function = partial(sanitize_log, log, self._limits)
        sanitized_log = await run_job(self._deps, function, address, Priority.REVIEW)
        return await self._factory.import_table(sanitized_log)

    async def export_record(self, room: TableRoom, game_number: int | None) -> tuple[str, str]:
        """Return the file's name and text. `game_number` is 1-based, or None for the latest."""
        state = room.table.state
        number = state.game_number if game_number is None else game_number
        if not 0 <= number <= state.game_number:
            raise RequestError(ErrorCode.NOT_FOUND)
        if not 0 < number <= state.finished_game_count:
            raise RequestError(ErrorCode.GAME_NOT_OVER)
        if not room.table.records_open:
            raise RequestError(ErrorCode.CLASS_NOT_OVER)
        if number == state.game_number and state.match is not None:
            text = record_of(state.match)
        else:
            text = extract_record(decode_table_log(await self._deps.store.read(room.code)), number)
        return f"{state.game.name}-{room.code}-{number}.jsonl", text


def _validate_setup(
    name: str, player_count: int, options: dict[str, Any], pack: Any, text: str | None
) -> Setup:
    return set_up(name, player_count, options, pack if text is None else parse_pack(text)).setup


def _read_setup_and_deal(record: str) -> tuple[Setup, Deal]:
    match = read_match(without_moves(record)).match
    return match.game.setup, match.deal
