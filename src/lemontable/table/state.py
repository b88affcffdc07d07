"""The state derived from a table's log. Loading and live play both use `apply`."""

from collections import Counter
from collections.abc import Mapping, Sequence

from lemontable.analysis.coach import SupportsCoach
from lemontable.analysis.sums.exercise import Exercise, SupportsExercises
from lemontable.core.game import Game
from lemontable.core.match import Line, Match
from lemontable.core.notation import verb_of
from lemontable.core.rules import Secret
from lemontable.games import set_up
from lemontable.table import events as ev
from lemontable.table.events import (
    DealKind,
    Entry,
    Player,
    Start,
    TableEvent,
    find_latest_start_index,
)
from lemontable.table.exercises.tracker import ExerciseTracker
from lemontable.table.gated_match import GatedMatch
from lemontable.table.messages import Phase
from lemontable.table.seat_history import SeatHistory

# An entry with any of these events advances every viewer's sequence number by one. A hint or an
# exercise must not, or rivals could detect it. A line advances it for the viewers who see it.
_PUBLIC_EVENTS = (ev.SettingsChanged, ev.SeatingChanged, ev.CountdownEnded, ev.StepReleased)


class TableState:
    """`elapsed_seconds` and `last_score_seconds` are the game times of the last line and score."""

    def __init__(self, entries: Sequence[Entry[TableEvent]]) -> None:
        match entries[0].events:
            case [
                ev.TableOpened(opening),
                ev.SettingsChanged(settings),
                ev.SeatingChanged(seating),
                *_,
            ]:
                self.opening, self.settings, self.seating = opening, settings, seating
            case _:
                raise ValueError("entries[0] must set the opening, the settings and the seating")
        self.policy = self.opening.policy
        self.game = self.create_game(len(self.seats), self.settings.options)
        self._is_game_stale = False
        self.entry_count = 0
        self.game_number = 0
        self.start: Start | None = None
        self.match: Match | None = None
        self.exercise_tracker: ExerciseTracker | None = None
        self.seat_history = SeatHistory(())
        # The number of public moves made for each seat by a proxy since its human last moved.
        self.proxy_move_counts: Counter[int | None] = Counter()
        self.move_count = 0
        self.hinted_seats: set[int] = set()
        self.elapsed_seconds = self.last_score_seconds = 0.0
        self._countdown_finished = False
        self._public_change_count = 0
        self._visible_move_counts: dict[int | None, int] = {}
        self._last_move_seqs: dict[int, int] = {}
        self._scores: tuple[int, ...] = ()
        # Earlier games are not replayed: their moves only add to `entry_count`.
        start_index = find_latest_start_index(entries)
        for index, entry in enumerate(entries):
            self.apply(entry.events, replay=index >= start_index)

    @property
    def seats(self) -> tuple[Player | None, ...]:
        return self.seating.seats

    @property
    def human_count(self) -> int:
        return sum(bool(player and player.token_hash) for player in self.seats)

    @property
    def present_seats(self) -> list[int]:
        """The seats of the humans who are not away."""
        return [seat for seat, p in enumerate(self.seats) if p and p.token_hash and not p.away]

    @property
    def finished_game_count(self) -> int:
        return self.game_number - (self.phase in ("countdown", "playing"))

    @property
    def phase(self) -> Phase:
        if self.match is None:
            return "lobby"
        if self.match.result is not None:
            return "over"
        return "playing" if self._countdown_finished else "countdown"

    @property
    def awaits_release(self) -> bool:
        """Whether the next deal is blocked until the supervisor releases it."""
        return isinstance(self.match, GatedMatch) and self.match.pending_step is not None

    @property
    def deal_kind(self) -> DealKind:
        if self.match is not None and self.start is not None:
            return self.start.kind
        return self.opening.kind if self.game_number == 0 else "fresh"

    @property
    def allows_hints(self) -> bool:
        """The only human at a table may have hints if `policy.practice_hints` is set."""
        allowed = self.settings.hints or (self.human_count == 1 and self.policy.practice_hints)
        return allowed and isinstance(self.game.descriptor, SupportsCoach)

    def get_pending_exercises(self) -> dict[int, Exercise]:
        """Map each present seat to its current exercise or exit question, if it has one."""
        if self.exercise_tracker is None or not self.exercise_tracker.settings.asks:
            return {}
        return {
            seat: exercise
            for seat in self.present_seats
            if (exercise := self.exercise_tracker.get_current_exercise(seat))
        }

    def find_seat(self, token_hash: str | None) -> int | None:
        if token_hash is not None:
            for seat, player in enumerate(self.seating.seats):
                if player is not None and player.token_hash == token_hash:
                    return seat
        return None

    def get_seq(self, seat: int | None) -> int:
        """Count only the changes visible to `seat`, so that a gap never reveals a secret move."""
        return self._public_change_count + self._visible_move_counts.get(seat, 0)

    def has_moved_since(self, seat: int, seq: int) -> bool:
        return seq < self._last_move_seqs.get(seat, 0)

    def is_latest_move(self, seat: int, move: str) -> bool:
        """Return whether `move` is the latest move by `seat` with the same verb."""
        verb = verb_of(move)
        for line in reversed(self.match.history if self.match else ()):
            if line.seat == seat and line.move and verb_of(line.move) == verb:
                return line.move == move
        return False

    def apply(self, events: Sequence[TableEvent], *, replay: bool = True) -> None:
        """Apply the events of one entry. If `replay` is false, no match is played."""
        self.entry_count += 1
        self._public_change_count += any(isinstance(event, _PUBLIC_EVENTS) for event in events)
        for event in events:
            self._apply_event(event, replay)
        self._update_game()

    def create_game(self, players: int, options: Mapping[str, object]) -> Game:
        """Create a game with the pack and rules version that the table was opened with."""
        return set_up(self.opening.game, players, options, self.opening.pack, self.opening.rules)

    def _apply_event(self, event: TableEvent, replay: bool) -> None:
        match event:
            case ev.LinePlayed() | ev.LinesPlayed() if replay:
                for line in event.lines:
                    self._apply_line(line)
            case ev.HintGiven(seat):
                self.hinted_seats.add(seat)
            case ev.ExerciseAttempted(attempt) if self.exercise_tracker:
                self.exercise_tracker.record_attempt(attempt)
            case ev.ExercisesTimedOut(seat) if self.exercise_tracker:
                self.exercise_tracker.skip_pending(seat)
            case ev.SettingsChanged(settings):
                self._is_game_stale |= settings.options != self.settings.options
                self.settings = settings
                if self.exercise_tracker:
                    self.exercise_tracker.update_settings(settings.exercises)
            case ev.SeatingChanged(seating):
                self._is_game_stale |= len(seating.seats) != len(self.seats)
                self.seating = seating
                if self.match and self.match.result is None:
                    self.seat_history.update_seats(self.seats)
            case ev.GameStarted(start):
                self._clear_match()
                self.game_number += 1
                if replay:
                    self._start_match(start)
            case ev.CountdownEnded():
                self._countdown_finished = True
            case ev.ReturnedToLobby():
                self._clear_match()
            case ev.StepReleased(step) if isinstance(self.match, GatedMatch):
                self.match.release(step)
                self._attribute_if_over(self.match)

    def _update_game(self) -> None:
        """This follows a whole entry, because options can depend on the number of seats."""
        if self._is_game_stale:
            self.game = self.create_game(len(self.seats), self.settings.options)
            self._is_game_stale = False

    def _clear_match(self) -> None:
        self.match = self.exercise_tracker = None
        self._visible_move_counts, self.hinted_seats = {}, set()
        self._countdown_finished = False
        # This exceeds every viewer's sequence number. The last game's secrets are now public.
        self._public_change_count = self.entry_count

    def _start_match(self, start: Start) -> None:
        self._update_game()
        self.start, self.move_count = start, 0
        self.elapsed_seconds = self.last_score_seconds = 0.0
        match_class = GatedMatch if self.policy.holds_rounds else Match
        self.match = match_class(self.game, start.header.deal, start.header.names)
        if isinstance(self.game.descriptor, SupportsExercises):
            self.exercise_tracker = ExerciseTracker(self.match, self.settings.exercises)
        self.seat_history, self.proxy_move_counts = SeatHistory(self.seats), Counter()
        self._scores = self.match.standings().scores
        self._visible_move_counts = dict.fromkeys([None, *range(len(self.seats))], 0)
        self._last_move_seqs = dict.fromkeys(range(len(self.seats)), self._public_change_count)

    def _attribute_if_over(self, match: Match) -> None:
        if match.result is not None:
            match.credit(self.seat_history.names, self.seat_history.attribute_lines(match.history))

    def _apply_line(self, line: Line) -> None:
        match = self.match
        assert match is not None
        if self.exercise_tracker and line.seat is not None:
            self.exercise_tracker.skip_pending(line.seat)
        match.follow(line)
        self.seat_history.record_line(line)
        self._attribute_if_over(match)
        self.move_count += 1
        self.elapsed_seconds = line.at or self.elapsed_seconds
        recipients = {e.seat if isinstance(e, Secret) else None for e in match.latest_events}
        for viewer in self._visible_move_counts if None in recipients else recipients:
            self._visible_move_counts[viewer] += 1
        if line.seat is not None:
            self.proxy_move_counts[line.seat] = (
                self.proxy_move_counts[line.seat] + (None in recipients) if line.by else 0
            )
            self.hinted_seats.discard(line.seat)
            self._last_move_seqs[line.seat] = self.get_seq(line.seat)
        if self.game.descriptor.real_time and (scores := match.standings().scores) != self._scores:
            self._scores, self.last_score_seconds = scores, self.elapsed_seconds
