"""A live table: it takes commands and the time, and produces events, messages and deadlines.

The caller gets events from `command_handler`, stores them, and then calls `apply` and `broadcast`.
No viewer sees a change that a crash could undo.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import asdict

from lemontable.core.errors import RequestError
from lemontable.core.limits import Limits
from lemontable.table import events as ev
from lemontable.table import messages
from lemontable.table.command_handler import CommandHandler
from lemontable.table.commands import Attention, TimerFired
from lemontable.table.events import Player, TableEvent, is_durable
from lemontable.table.exercises.messages import ExercisesMessage
from lemontable.table.exercises.view import build_exercises_message
from lemontable.table.opening import Entropy
from lemontable.table.pacing import BotTurn, Pacing
from lemontable.table.presence import Presence, Supervision
from lemontable.table.state import TableState


@dataclass(eq=False)
class Viewer:
    """One connection, and the last state sent to it."""

    token_hash: str | None
    wants_table: bool
    send: Callable[[messages.ServerMessage], None]
    disconnect: Callable[[RequestError], None]
    is_spectating: bool = False
    attention: Attention = "table"
    shared_token_hashes: frozenset[str] = frozenset()
    seat: int | None = None
    seq: int = -1
    game_number: int = -1
    sent_event_count: int = 0
    last_table_message: messages.TableMessage | None = None
    last_exercises_message: ExercisesMessage | None = None


class Table:
    def __init__(self, state: TableState, limits: Limits, entropy: Entropy, now: float) -> None:
        self.limits = limits
        self.state = state
        self.presence = Presence(state, limits, now)
        self.pacing = Pacing(state, self.presence, limits, now)
        self.command_handler = CommandHandler(state, self.presence, self.pacing, limits, entropy)
        self.viewers: list[Viewer] = []
        self._stoppable = False

    @property
    def records_open(self) -> bool:
        return self.presence.supervision.records_open or not self.state.policy.holds_records

    @property
    def has_active_viewers(self) -> bool:
        return any(viewer.attention != "elsewhere" for viewer in self.viewers)

    @property
    def _is_active(self) -> bool:
        """Timers and bots are suspended while nobody watches or waits for the table."""
        return bool(
            self.has_active_viewers
            or self.presence.supervision.attended
            or self.pacing.timed_out_seats
        )

    def set_supervision(self, supervision: Supervision, now: float) -> None:
        previous, self.presence.supervision = self.presence.supervision, supervision
        if previous.paused and not supervision.paused and self.state.phase == "playing":
            # Exclude the pause from game time, or reviews would count it against players.
            self.pacing.start_time = now - self.state.elapsed_seconds
        if (previous.paused, previous.attended) != (supervision.paused, supervision.attended):
            self.presence.reset_absence_timers(now)
            self.pacing.reset_timers(now)

    def connect(self, viewer: Viewer, now: float) -> None:
        if not self.presence.is_authorized(viewer.token_hash):
            raise self.presence.create_token_error(viewer.token_hash)
        self.presence.check_capacity(viewer.token_hash)
        self._add_connection(viewer.token_hash, viewer.attention, now)
        self.viewers.append(viewer)
        if viewer.shared_token_hashes:
            self.presence.shared_devices.append(viewer.shared_token_hashes)
            self.pacing.update(now)

    def set_attention(self, viewer: Viewer, attention: Attention, now: float) -> None:
        if viewer in self.viewers:
            self._add_connection(viewer.token_hash, attention, now)
            self.presence.remove_connection(viewer.token_hash, viewer.attention, now)
            viewer.attention = attention

    def disconnect(self, viewer: Viewer, now: float) -> None:
        if viewer in self.viewers:
            self.viewers.remove(viewer)
            self.presence.remove_connection(viewer.token_hash, viewer.attention, now)
            if viewer.shared_token_hashes:
                self.presence.shared_devices.remove(viewer.shared_token_hashes)
                self.pacing.update(now)

    def _add_connection(self, token_hash: str | None, attention: Attention, now: float) -> None:
        self.presence.add_connection(token_hash, attention, now)
        if not self._is_active:
            self.pacing.reset_timers(now)

    def apply(self, events: Sequence[TableEvent], now: float) -> None:
        """Apply the events of one command to the state, the presence and the timers."""
        state, moved_seat = self.state, None
        public_seq, previous_seats = state.get_seq(None), state.seats
        if is_stored := is_durable(events):
            state.apply(events)
        for event in events:
            match event:
                case ev.LinePlayed(line):
                    moved_seat = line.seat
                case ev.GameStarted(start):
                    self.pacing.start_time = start.go_at
                case ev.SeatingChanged():
                    self._handle_seating_change(previous_seats, now)
                case ev.SettingsChanged():
                    self.pacing.reset_timers(now)
                case ev.AdvanceForced():
                    self.pacing.expire_timers()
                case ev.SeatClaimed(token_hash, seat, name):
                    self.presence.add_claim(token_hash, seat, name)
                case ev.ClaimDenied(token_hash):
                    self.presence.deny_claim(token_hash)
        # Timers are public, so a hint or a claim must not change them.
        if is_stored and not isinstance(events[0], ev.HintGiven):
            self.presence.track_overdue_players(now)
            self.pacing.update(now, moved_seat, is_public=state.get_seq(None) > public_seq)

    def get_due_command(self, now: float) -> TimerFired | None:
        """Return the command that a timer or a bot has made due at `now`, if any."""
        phase, pacing = self.state.phase, self.pacing
        if phase == "countdown" and now >= pacing.start_time:
            return TimerFired(ev.CountdownEnded())
        if phase != "playing":
            return None
        if self.state.move_count >= self.limits.record_moves:
            return TimerFired(self.command_handler.create_stop_event(now))
        if not self._is_active:
            return None
        for seat, deadline in pacing.exercise_deadlines.items():
            if now >= deadline:
                return TimerFired(ev.ExercisesTimedOut(seat))
        if line := pacing.get_due_line(now):
            return TimerFired(ev.LinePlayed(self.command_handler.add_timestamp(line, now)))
        return None

    def create_bot_turns(self, now: float) -> list[BotTurn]:
        return self.pacing.create_bot_turns(now) if self._is_active else []

    def get_next_deadline(self, now: float) -> float | None:
        """Return the first time after `now` at which a command or a broadcast may be due."""
        times = [self.pacing.start_time]
        if self._is_active:
            times += [*self.presence.get_deadlines(), *self.pacing.get_deadlines()]
            times.append(self.command_handler.get_stoppable_time())
        return min((time for time in times if time > now), default=None)

    def broadcast(self, now: float, *, move_only: bool = False) -> None:
        """Send each viewer the changes that it has not received, including new viewers.

        If `move_only` is true, only the changes that a move can cause are looked for.
        """
        if not move_only or self._can_move_change_table_message():
            self._broadcast_table_message(now)
        state_messages: dict[tuple[int | None, int], messages.StateMessage] = {}
        for viewer in self.viewers:
            seat = None if viewer.is_spectating else self.state.find_seat(viewer.token_hash)
            if viewer.wants_table:
                self._send_exercises(viewer, seat)
            # A viewer whose seat or game changed needs all of that seat's events.
            if seat != viewer.seat or self.state.game_number != viewer.game_number:
                viewer.sent_event_count = 0
            elif self.state.get_seq(seat) == viewer.seq:
                continue
            cache_key = seat, viewer.sent_event_count
            if (message := state_messages.get(cache_key)) is None:
                message = state_messages[cache_key] = self._build_state_message(*cache_key)
            viewer.seat, viewer.seq, viewer.game_number = seat, message.seq, message.game_number
            viewer.sent_event_count += len(message.events)
            viewer.send(message)

    def _send_exercises(self, viewer: Viewer, seat: int | None) -> None:
        state, message = self.state, None
        if (tracker := state.exercise_tracker) and tracker.settings.asks:
            pending, deadlines = state.get_pending_exercises(), self.pacing.exercise_deadlines
            message = build_exercises_message(tracker, state.game_number, pending, deadlines, seat)
        if message and message != viewer.last_exercises_message:
            viewer.send(message)
        viewer.last_exercises_message = message

    def _can_move_change_table_message(self) -> bool:
        """A move changes `TableMessage` only by ending, gating, retiming or unstalling a game."""
        state = self.state
        stalled = self._stoppable and state.game.descriptor.real_time
        return state.phase == "over" or state.awaits_release or state.settings.timer > 0 or stalled

    def _broadcast_table_message(self, now: float) -> None:
        for viewer in [v for v in self.viewers if not self.presence.is_authorized(v.token_hash)]:
            self.disconnect(viewer, now)
            viewer.disconnect(self.presence.create_token_error(viewer.token_hash))
        table = self.build_table_message(now)
        self._stoppable = table.can_stop
        for viewer in self.viewers:
            if viewer.wants_table and table != viewer.last_table_message:
                viewer.last_table_message = table
                viewer.send(table)

    def build_table_message(self, now: float) -> messages.TableMessage:
        state, presence = self.state, self.presence
        seats = [
            None
            if player is None
            else messages.SeatInfo(
                player.name,
                player.bot,
                presence.is_online(seat),
                presence.has_stand_in(seat, now),
                self.pacing.get_turn_deadline(seat),
                presence.get_attention(seat),
                player.left,
            )
            for seat, player in enumerate(state.seats)
        ]
        supervision_info = messages.SupervisionInfo(
            presence.supervision.paused, state.awaits_release, self.records_open
        )
        return messages.TableMessage(
            **asdict(state.settings),
            phase=state.phase,
            game_number=state.game_number,
            may_hint=state.allows_hints,
            deal=state.deal_kind,
            seats=tuple(seats),
            host=presence.get_acting_host(now),
            spectators=presence.spectator_count,
            go_at=self.pacing.start_time if state.phase == "countdown" else None,
            can_stop=self.command_handler.can_stop(now),
            claims=tuple(presence.claims.values()),
            policy=state.policy,
            supervision=None if state.policy.hosted or state.policy.hands_in else supervision_info,
        )

    def _build_state_message(
        self, seat: int | None, sent_event_count: int
    ) -> messages.StateMessage:
        state, match, seq = self.state, self.state.match, self.state.get_seq(seat)
        if match is None:
            return messages.StateMessage(seq, seat, None, (), (), None, state.game_number)
        return messages.StateMessage(
            seq,
            seat,
            match.view(seat),
            match.events(seat)[sent_event_count:],
            match.moves(seat) if seat is not None and state.phase == "playing" else (),
            match.result,
            state.game_number,
            made_for_you=state.proxy_move_counts[seat],
            slowed_until=None if seat is None else self.pacing.get_cooldown_deadline(seat),
        )

    def _handle_seating_change(self, previous: Sequence[Player | None], now: float) -> None:
        """Drop the claims on seats whose occupant changed, so approval cannot evict a newcomer."""
        seats = self.state.seats
        previous_hashes = {player.token_hash for player in previous if player}
        for player in seats:
            if player and player.token_hash not in previous_hashes:
                self.presence.start_absence_timer(player.token_hash, now)
        self.presence.claims = {
            token_hash: claim
            for token_hash, claim in self.presence.claims.items()
            if claim.seat < len(seats)
            and _get_identity(seats[claim.seat]) == _get_identity(previous[claim.seat])
        }


def _get_identity(player: Player | None) -> str | None:
    return (player.token_hash or player.name) if player else None
