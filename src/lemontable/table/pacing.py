"""The timing outside the rules: bots' delays, turn and exercise timers, graces and cooldowns.

A bot's move is computed immediately and played after a delay, so that in a race the bot reacts to
slightly stale state, as a human does.
"""

import random
from dataclasses import dataclass
from itertools import filterfalse
from typing import Any

from lemontable.core.bot import Observation
from lemontable.core.game import Game
from lemontable.core.limits import Limits
from lemontable.core.match import Line, Proxy
from lemontable.table.presence import Presence
from lemontable.table.state import TableState

# The exercise timeout is multiplied by this while no other player is known to be waiting.
EXTENDED_TIMEOUT_FACTOR = 3


@dataclass(eq=False)
class BotTurn:
    """A request for a bot's move. `schedule_bot_move` sets `move` and `due_at`."""

    seat: int
    proxy: Proxy
    game: Game
    level: str
    seed: int
    observation: Observation[Any]
    requested_at: float
    move: str | None = None
    due_at: float = 0.0
    is_deferred: bool = False


class Pacing:
    """No stored timestamp is compared with `now`, so a reloaded game resumes where it stopped."""

    def __init__(self, state: TableState, presence: Presence, limits: Limits, now: float) -> None:
        self._state, self._presence, self._limits = state, presence, limits
        self._bot_turns: dict[int, BotTurn] = {}
        self._waiting_since: dict[int, float] = {}
        self._queued_seats: set[int] = set()
        self._grace_deadlines: dict[str, float] = {}
        self.timed_out_seats: set[int] = set()
        self.exercise_deadlines: dict[int, float] = {}
        in_countdown = state.phase == "countdown"
        self.start_time = (
            now + limits.countdown_seconds if in_countdown else now - state.elapsed_seconds
        )
        self.update(now)

    def reset_timers(self, now: float) -> None:
        self._waiting_since, self.exercise_deadlines = {}, {}
        self.update(now)

    def expire_timers(self) -> None:
        """Time out every waiting or offline seat, until the match next waits for no seat."""
        if self._waiting_since:
            offline_seats = filterfalse(self._presence.is_online, range(len(self._state.seats)))
            self.timed_out_seats.update(self._waiting_since, offline_seats)

    def update(self, now: float, moved_seat: int | None = None, *, is_public: bool = False) -> None:
        """Recompute the timers after a change to the table."""
        match = self._state.match
        if match is None or not match.waiting:
            self.timed_out_seats = set()
        if match is None or self._state.phase != "playing" or self._presence.supervision.paused:
            self._bot_turns, self._waiting_since, self._grace_deadlines = {}, {}, {}
            self.exercise_deadlines = {}
            return
        if moved_seat is not None:
            self._bot_turns.pop(moved_seat, None)
            # Timers are public, so a secret move must not reset one.
            if is_public:
                self._waiting_since.pop(moved_seat, None)
        self._waiting_since = {
            seat: now if seat in self._queued_seats else self._waiting_since.get(seat, now)
            for seat in match.waiting
        }
        self._queued_seats = self._presence.get_queued_seats(self._waiting_since)
        self._update_exercise_timers(now)
        descriptor = self._state.game.descriptor
        if descriptor.graces:
            self._grace_deadlines = {
                move: self._grace_deadlines.get(move, now + grace)
                for seat in match.waiting
                for move in match.moves(seat)
                if (grace := descriptor.grace(move))
            }

    def get_grace_deadline(self, move: str) -> float:
        return self._grace_deadlines.get(move, 0.0)

    def get_cooldown_deadline(self, seat: int, move: str | None = None) -> float | None:
        """Return when a slowed `seat` may play `move` (or every move), or None if unrestricted.

        The deadline uses game time, so neither a reload nor a restart shortens the cooldown.
        """
        game, match = self._state.game, self._state.match
        brake = game.descriptor.brake(game.options, seat)
        if brake is None or match is None or (move and not brake.stops(move)):
            return None
        seat_lines = (line for line in reversed(match.history) if line.seat == seat)
        started_at = next((line.at for line in seat_lines if brake.is_set_by(line.move or "")), 0)
        return self.start_time + (started_at or 0) + brake.seconds

    def get_turn_deadline(self, seat: int) -> float | None:
        timer, started_at = self._state.settings.timer, self._waiting_since.get(seat)
        if not timer or started_at is None or seat in self._queued_seats:
            return None
        return started_at + timer

    def create_bot_turns(self, now: float) -> list[BotTurn]:
        state, new_turns = self._state, []
        if state.match is None or state.start is None:
            return []
        for seat in self._waiting_since:
            if seat not in self._bot_turns and (proxy := self._get_proxy(seat, now)):
                player = state.seats[seat]
                level = (player and player.bot) or state.game.descriptor.usual_level
                observation, seed = state.match.observe(seat), state.start.bot_seed + seat
                new_turns.append(BotTurn(seat, proxy, state.game, level, seed, observation, now))
                self._bot_turns[seat] = new_turns[-1]
        return new_turns

    def schedule_bot_move(self, turn: BotTurn, move: str) -> None:
        state, descriptor = self._state, turn.game.descriptor
        delay = 0.0 if turn.proxy == "timer" else descriptor.level(turn.level).pace(move)
        if state.game_number == 1:
            delay *= state.policy.first_game_pace
        jitter = random.Random(turn.seed + len(turn.observation.events)).uniform(0.7, 1.3)
        turn.move = move
        turn.due_at = turn.requested_at + delay * jitter * self._limits.bot_pace
        turn.due_at = max(turn.due_at, self.get_grace_deadline(move))
        if (cooldown_end := self.get_cooldown_deadline(turn.seat, move) or 0) > turn.due_at:
            # The move is recomputed after the cooldown, because the state will have changed.
            turn.due_at, turn.is_deferred = cooldown_end, True

    def get_due_line(self, now: float) -> Line | None:
        """Return the earliest due bot move. Stale turns are dropped and requested again."""
        match = self._state.match
        for seat, turn in sorted(self._bot_turns.items(), key=lambda item: item[1].due_at):
            if turn.move is None or turn.due_at > now or match is None:
                continue
            is_current = self._get_proxy(seat, now) == turn.proxy
            in_grace = self.get_grace_deadline(turn.move) > now
            if is_current and not (in_grace or turn.is_deferred) and turn.move in match.moves(seat):
                timed_out = turn.proxy == "timer" and seat in self.timed_out_seats
                return Line(seat, turn.move, by=turn.proxy, hurried=timed_out)
            del self._bot_turns[seat]
        return None

    def get_deadlines(self) -> list[float]:
        bot_deadlines = [turn.due_at for turn in self._bot_turns.values() if turn.move]
        turn_deadlines = filter(None, map(self.get_turn_deadline, self._waiting_since))
        return [*bot_deadlines, *turn_deadlines, *self.exercise_deadlines.values()]

    def _update_exercise_timers(self, now: float) -> None:
        """A seat must finish its exercises before it moves, so its turn timer is suspended."""
        state, previous, self.exercise_deadlines = self._state, self.exercise_deadlines, {}
        if not state.settings.exercises.on:
            return
        exercising_seats, present_seats = state.get_pending_exercises(), set(state.present_seats)
        busy_seats = exercising_seats.keys() & self._waiting_since
        idle_seats = present_seats.difference(exercising_seats, self._waiting_since)
        self._queued_seats |= busy_seats
        for seat in busy_seats - self._presence.get_queued_seats(busy_seats):
            # Players who share a device are in the same room, so they need no timeout.
            remote_seats = present_seats - self._presence.get_sharing_seats(seat)
            if remote_seats or state.policy.holds_rounds:
                factor = 1 if remote_seats & idle_seats else EXTENDED_TIMEOUT_FACTOR
                deadline = now + self._limits.sums_seconds * factor
                self.exercise_deadlines[seat] = min(deadline, previous.get(seat, deadline))

    def _get_proxy(self, seat: int, now: float) -> Proxy | None:
        player = self._state.seats[seat]
        if (player and player.bot) or self._presence.has_stand_in(seat, now):
            return "bot"
        deadline = self.get_turn_deadline(seat)
        is_overdue = deadline is not None and now >= deadline
        return "timer" if is_overdue or seat in self.timed_out_seats else None
