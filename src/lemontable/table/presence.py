"""Tracks who is connected. Nothing is stored, so a restart resets every absence timer."""

import math
from collections import Counter, deque
from collections.abc import Collection, Iterable
from itertools import count
from typing import NamedTuple, get_args

from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.limits import Limits
from lemontable.table.commands import Attention
from lemontable.table.messages import SeatClaim
from lemontable.table.state import TableState

MAX_CLAIMS = 8
ATTENTION_BY_PRIORITY: tuple[Attention, ...] = get_args(Attention)


class Supervision(NamedTuple):
    """The state set by a table's supervisor. `attended` means that others wait for the table."""

    paused: bool = False
    attended: bool = False
    records_open: bool = False


class Presence:
    """Players are identified by token hash. A spectator's token hash is None."""

    def __init__(self, state: TableState, limits: Limits, now: float) -> None:
        self._state, self._limits, self._loaded_at = state, limits, now
        self._tab_counts: Counter[tuple[str | None, Attention]] = Counter()
        self._active_counts: Counter[str | None] = Counter()
        self._last_seen_at: dict[str | None, float] = {}
        self._overdue_since: dict[str | None, float] = {}
        self._claim_ids = count(int(now))
        self.claims: dict[str, SeatClaim] = {}
        self._denied_hashes: deque[str] = deque(maxlen=MAX_CLAIMS)
        # Each item holds the token hashes of one connected, shared device.
        self.shared_devices: list[Collection[str]] = []
        self.supervision = Supervision()
        self.track_overdue_players(now)

    @property
    def spectator_count(self) -> int:
        return self._active_counts[None]

    def check_capacity(self, token_hash: str | None) -> None:
        tab_count = sum(self._tab_counts[token_hash, item] for item in ATTENTION_BY_PRIORITY)
        if token_hash is None and tab_count >= self._limits.spectators:
            raise RequestError(ErrorCode.TOO_MANY_SPECTATORS, most=self._limits.spectators)
        if token_hash is not None and tab_count >= self._limits.tabs_per_seat:
            raise RequestError(ErrorCode.TOO_MANY_TABS, most=self._limits.tabs_per_seat)

    def add_connection(self, token_hash: str | None, attention: Attention, now: float) -> None:
        self._tab_counts[token_hash, attention] += 1
        if attention == "elsewhere":
            return
        seats = range(len(self._state.seats))
        if token_hash and not self.supervision.attended and not any(map(self.is_online, seats)):
            self.reset_absence_timers(now)
        self._active_counts[token_hash] += 1
        self._overdue_since.pop(token_hash, None)

    def reset_absence_timers(self, now: float) -> None:
        """Reset the timers, so that after an outage bots do not replace the players at once."""
        self._loaded_at, self._last_seen_at, self._overdue_since = now, {}, {}
        self.track_overdue_players(now)

    def remove_connection(self, token_hash: str | None, attention: Attention, now: float) -> None:
        self._tab_counts[token_hash, attention] -= 1
        if attention != "elsewhere":
            self._active_counts[token_hash] -= 1
            self.start_absence_timer(token_hash, now)
            self.track_overdue_players(now)

    def start_absence_timer(self, token_hash: str | None, now: float) -> None:
        self._last_seen_at[token_hash] = now
        self._overdue_since.pop(token_hash, None)

    def track_overdue_players(self, now: float) -> None:
        """Start an offline player's stand-in timer only on their turn, since phones sleep."""
        match = self._state.match
        for token_hash in self._get_offline_hashes(match.waiting if match else ()):
            self._overdue_since.setdefault(token_hash, now)

    def is_authorized(self, token_hash: str | None) -> bool:
        is_seated = self._state.find_seat(token_hash) is not None
        return token_hash is None or token_hash in self.claims or is_seated

    def is_online(self, seat: int) -> bool:
        token_hash = self._get_token_hash(seat)
        return token_hash is not None and self._active_counts[token_hash] > 0

    def get_attention(self, seat: int) -> Attention | None:
        if token_hash := self._get_token_hash(seat):
            for attention in ATTENTION_BY_PRIORITY:
                if self._tab_counts[token_hash, attention]:
                    return attention
        return None

    def get_queued_seats(self, waiting_seats: Collection[int]) -> set[int]:
        """Return the seats that must wait for an earlier seat on the same shared device."""
        queued_seats: set[int] = set()
        for token_hashes in self.shared_devices:
            seats = (seat for seat in map(self._state.find_seat, token_hashes) if seat is not None)
            queued_seats.update(sorted({seat for seat in seats if seat in waiting_seats})[1:])
        return queued_seats

    def get_sharing_seats(self, seat: int) -> set[int | None]:
        """Return `seat` and any seats that share its device."""
        devices = (set(map(self._state.find_seat, hashes)) for hashes in self.shared_devices)
        return next((seats for seats in devices if seat in seats), {seat})

    def get_acting_host(self, now: float) -> int:
        """Return the host's seat or, while the host is absent, the first active seat."""
        host_seat = self._state.seating.host
        if not self._is_host_absent(host_seat, now):
            return host_seat
        return next(iter(self._get_active_seats()), host_seat)

    def has_stand_in(self, seat: int, now: float) -> bool:
        """Return whether a bot plays for `seat`. A timeout counts only if someone is waiting."""
        player = self._state.seats[seat]
        if player is None or player.token_hash is None or self._state.match is None:
            return False
        overdue_since = self._overdue_since.get(player.token_hash, math.inf)
        if now < overdue_since + self._limits.stand_in_seconds:
            return player.away
        return player.away or self.supervision.attended or bool(self._get_active_seats())

    def get_deadlines(self) -> list[float]:
        """Return the times at which absence timers expire."""
        offline_hashes = self._get_offline_hashes(range(len(self._state.seats)))
        return [
            *map(self._get_absence_deadline, offline_hashes),
            *(time + self._limits.stand_in_seconds for time in self._overdue_since.values()),
        ]

    def add_claim(self, token_hash: str, seat: int, name: str) -> None:
        if len(self.claims) >= MAX_CLAIMS:
            del self.claims[next(iter(self.claims))]
        self.claims[token_hash] = SeatClaim(next(self._claim_ids), seat, name)

    def deny_claim(self, token_hash: str) -> None:
        del self.claims[token_hash]
        self._denied_hashes.append(token_hash)

    def create_token_error(self, token_hash: str | None) -> RequestError:
        if token_hash in self._denied_hashes:
            return RequestError(ErrorCode.BAD_TOKEN, denied=1)
        return RequestError(ErrorCode.BAD_TOKEN)

    def _get_token_hash(self, seat: int) -> str | None:
        player = self._state.seats[seat]
        return player.token_hash if player else None

    def _get_offline_hashes(self, seats: Iterable[int]) -> list[str]:
        token_hashes = map(self._get_token_hash, seats)
        return [item for item in token_hashes if item and not self._active_counts[item]]

    def _get_absence_deadline(self, token_hash: str) -> float:
        return self._last_seen_at.get(token_hash, self._loaded_at) + self._limits.host_away_seconds

    def _get_active_seats(self) -> list[int]:
        return [seat for seat in self._state.present_seats if self.is_online(seat)]

    def _is_host_absent(self, seat: int, now: float) -> bool:
        player = self._state.seats[seat]
        if player is None or player.token_hash is None or player.away:
            return True
        return not self.is_online(seat) and now >= self._get_absence_deadline(player.token_hash)
