"""Tracks who occupied each seat at each line of a game, to attribute its moves and its result."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from lemontable.core.match import Line
from lemontable.core.record import write_record
from lemontable.table import events as ev
from lemontable.table.events import Entry, Player, Start, TableEvent, iter_events


@dataclass(eq=False)
class _Occupant:
    """A human or bot, compared by identity. `player` is their latest state."""

    player: Player


class SeatHistory:
    """`periods` holds each seating of one game, with the lines that were played under it."""

    def __init__(self, seats: Iterable[Player | None]) -> None:
        self.periods = [(tuple(filter(None, seats)), list[Line]())]

    @property
    def players(self) -> tuple[Player, ...]:
        return self.periods[-1][0]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    def update_seats(self, seats: Sequence[Player | None]) -> None:
        players = tuple(filter(None, seats))
        if not len(players) == len(seats) == len(self.players):
            raise ValueError("`seats` must fill every seat of the game")
        self.periods.append((players, []))

    def record_line(self, line: Line) -> None:
        self.periods[-1][1].append(line)

    def attribute_lines(self, lines: Iterable[Line]) -> list[Line]:
        """Set `name` on each of the game's `lines` whose author no longer occupies the seat."""
        occupants_by_seat: list[list[_Occupant]] = [[] for _ in self.players]
        authors: list[_Occupant | None] = []
        for players, period_lines in self.periods:
            occupants = list(map(_identify_occupant, players, occupants_by_seat))
            authors += (
                None if line.seat is None else occupants[line.seat] for line in period_lines
            )
        return [
            replace(line, name=author.player.name) if author and author not in occupants else line
            for line, author in zip(lines, authors, strict=True)
        ]

    def find_played_seat(self, token_hash: str) -> int | None:
        """Return the seat in which the holder of `token_hash` took part, even if they later left.

        Return None if proxies made all their moves, or if the game ended before they took the
        seat, unless they are the same player on another device.
        """
        played_seat, players_at_last_move = None, self.periods[0][0]
        proxied_flags: list[bool] = []
        for players, lines in self.periods:
            seat = next((s for s, p in enumerate(players) if p.token_hash == token_hash), None)
            if lines:
                players_at_last_move = players
            if seat is not None and _is_same_player(players_at_last_move[seat], players[seat]):
                played_seat = seat
            if played_seat is not None:
                own_lines = (line for line in lines if line.seat == played_seat)
                proxied_flags += (bool(line.by) or seat is None for line in own_lines)
        return None if proxied_flags and all(proxied_flags) else played_seat


def split_games(entries: Iterable[Entry[TableEvent]]) -> list[tuple[Start, SeatHistory]]:
    """Return each game in a log without replaying it. A game lasts until the lobby or a rematch."""
    games: list[tuple[Start, SeatHistory]] = []
    seats: Sequence[Player | None] = ()
    history = None
    for event in iter_events(entries):
        match event:
            case ev.SeatingChanged(seating):
                seats = seating.seats
                if history:
                    history.update_seats(seats)
            case ev.GameStarted(start):
                games.append((start, history := SeatHistory(seats)))
            case ev.ReturnedToLobby():
                history = None
            case ev.LinePlayed() | ev.LinesPlayed() if history:
                for line in event.lines:
                    history.record_line(line)
    return games


def build_record(start: Start, history: SeatHistory) -> str:
    """Build a finished game's record, and drop from `history` the seatings after its last line."""
    while not history.periods[-1][1]:
        history.periods.pop()
    lines = history.attribute_lines(line for _, lines in history.periods for line in lines)
    return write_record(replace(start.header, names=history.names), lines)


def extract_record(entries: Iterable[Entry[TableEvent]], game_number: int) -> str:
    """Build the record of finished game `game_number`, which is 1-based."""
    return build_record(*split_games(entries)[game_number - 1])


def _identify_occupant(player: Player, seat_occupants: list[_Occupant]) -> _Occupant:
    """Update the latest of `seat_occupants` who is `player`, or else append a new one."""
    for occupant in reversed(seat_occupants):
        if _is_same_player(occupant.player, player):
            occupant.player = player
            return occupant
    seat_occupants.append(_Occupant(player))
    return seat_occupants[-1]


def _is_same_player(player: Player, other: Player) -> bool:
    """Compare two occupants of a seat. A human's name or token can change, but not both at once."""
    if player.token_hash is None or other.token_hash is None:
        return player.token_hash == other.token_hash
    return player.token_hash == other.token_hash or player.name == other.name
