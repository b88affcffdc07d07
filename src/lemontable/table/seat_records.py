"""Finds the finished games at a table that a player took part in, even if they later left."""

from collections.abc import Sequence
from typing import NamedTuple

from lemontable.table.events import Entry, TableEvent
from lemontable.table.seat_history import build_record, split_games

# This equals the number of games that a browser stores.
MAX_GAMES = 20


class SeatRecord(NamedTuple):
    """`id` is `<table code>-<game number>`."""

    id: str
    seat: int
    record: str
    bots: tuple[str, ...] = ()
    fresh: bool = True


def get_seat_records(
    entries: Sequence[Entry[TableEvent]], code: str, token_hash: str, game_numbers: range
) -> list[SeatRecord]:
    played_games = [
        (number, seat, start, history)
        for number, (start, history) in enumerate(split_games(entries), 1)
        if number in game_numbers and (seat := history.find_played_seat(token_hash)) is not None
    ]
    records = []
    for number, seat, start, history in played_games[-MAX_GAMES:]:
        initial_players, _ = history.periods[0]
        bots = tuple(player.bot for player in initial_players if player.bot)
        record = build_record(start, history)
        records.append(SeatRecord(f"{code}-{number}", seat, record, bots, start.kind == "fresh"))
    return records
