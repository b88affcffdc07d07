"""Validates commands and converts them to events. Handling a command changes nothing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from lemontable.core.bot import Observation
from lemontable.core.dealer import Deal, shuffle
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.handicaps import reseated
from lemontable.core.limits import Limits
from lemontable.core.match import Line
from lemontable.core.options import OptionValue
from lemontable.table import commands, seating
from lemontable.table import events as ev
from lemontable.table.events import DealKind, Seating, TableEvent
from lemontable.table.gated_match import GatedMatch
from lemontable.table.messages import Phase
from lemontable.table.names import clean_name
from lemontable.table.opening import Entropy, generate_bot_seed, start_game, validate_bot_level
from lemontable.table.pacing import Pacing
from lemontable.table.presence import Presence
from lemontable.table.state import TableState


@dataclass
class CommandHandler:
    state: TableState
    presence: Presence
    pacing: Pacing
    limits: Limits
    entropy: Entropy

    def handle_command(self, command: commands.TableCommand, now: float) -> list[TableEvent]:
        """Return the events that `command` causes, or raise `RequestError` or `IllegalMove`."""
        match command:
            case commands.PlayerCommand():
                seat = self._authorize(command, now)
                self._check_log_capacity()
                change = self._handle_player_command(seat, command.command, now)
                return [ev.SeatingChanged(change)] if isinstance(change, Seating) else change
            case commands.TimerFired(event):
                return [event]
            case commands.JoinTable(token_hash, name):
                self._check_log_capacity()
                self._require_hosted()
                self._require_phase("lobby")
                name = clean_name(name, self.limits.name_length)
                return [ev.SeatingChanged(seating.add_player(self.state.seating, token_hash, name))]
            case commands.ClaimSeat():
                return [self._handle_claim(command)]
            case commands.RecordHint(token_hash, seq):
                seat, _ = self.get_hint_context(token_hash)
                if self.state.has_moved_since(seat, seq):
                    raise RequestError(ErrorCode.STALE)
                self._check_log_capacity()
                return [] if seat in self.state.hinted_seats else [ev.HintGiven(seat)]
            case commands.ForceAdvance():
                is_racing = self.state.game.descriptor.real_time and self.state.phase == "playing"
                return [self.create_stop_event(now) if is_racing else ev.AdvanceForced()]
            case commands.PlayLines(lines, line_count):
                if self.state.move_count != line_count:
                    raise RequestError(ErrorCode.STALE)
                return [ev.LinesPlayed(tuple(self.add_timestamp(line, now) for line in lines))]
            case commands.Reconcile():
                return self._reconcile(command, now)

    def can_stop(self, now: float) -> bool:
        hosted = self.state.policy.hosted
        return hosted and self.state.phase == "playing" and now >= self.get_stoppable_time()

    def get_stoppable_time(self) -> float:
        """A race must stall before it can be stopped, or the host could stop it while leading."""
        if not self.state.game.descriptor.real_time:
            return -math.inf
        return self.pacing.start_time + self.state.last_score_seconds + self.limits.stall_seconds

    def create_stop_event(self, now: float) -> ev.LinePlayed:
        return ev.LinePlayed(self.add_timestamp(Line(stop=True), now))

    def add_timestamp(self, line: Line, now: float) -> Line:
        is_paused = self.presence.supervision.paused
        seconds = self.state.elapsed_seconds if is_paused else now - self.pacing.start_time
        return replace(line, at=round(max(seconds, 0), 2))

    def preview_move(self, token_hash: str | None, move: str) -> object:
        seat, match = self._require_seat(token_hash), self.state.match
        if match is None:
            raise RequestError(ErrorCode.NOT_STARTED)
        if not self.state.settings.previews:
            raise RequestError(ErrorCode.PREVIEWS_OFF)
        return match.preview(seat, move)

    def get_hint_context(self, token_hash: str | None) -> tuple[int, Observation[Any]]:
        """Return the player's seat and its observation, which is all that a hint may use."""
        seat = self._require_seat(token_hash)
        self._require_phase("playing")
        assert self.state.match is not None
        if not self.state.allows_hints:
            raise RequestError(ErrorCode.HINTS_OFF)
        if not self.state.match.moves(seat):
            raise RequestError(ErrorCode.NO_MOVE_NOW)
        return seat, self.state.match.observe(seat)

    def _authorize(self, request: commands.PlayerCommand, now: float) -> int:
        """Return the sender's seat, if it may send the command."""
        seat, command = self._require_seat(request.token_hash), request.command
        if not isinstance(command, (commands.Move, commands.AnswerExercise)):
            self._require_hosted()
        if isinstance(command, commands.HostCommand) and seat not in (
            self.state.seating.host,
            self.presence.get_acting_host(now),
        ):
            raise RequestError(ErrorCode.HOST_ONLY)
        return seat

    def _handle_player_command(
        self, seat: int, command: commands.AnyCommand, now: float
    ) -> list[TableEvent] | Seating:
        state, current_seating = self.state, self.state.seating
        in_game = self.state.match is not None
        match command:
            case commands.Move():
                return [self._handle_move(seat, command, now)]
            case commands.AnswerExercise():
                if (tracker := state.exercise_tracker) is None:
                    raise RequestError(ErrorCode.SUM_GONE)
                attempt = tracker.grade_answer(seat, command.question, command.answer)
                return [ev.ExerciseAttempted(attempt)]
            case commands.Leave() if in_game:
                return seating.set_away(current_seating, seat, away=True, left=True)
            case commands.Leave():
                return seating.remove_player(current_seating, seat)
            case commands.Return():
                return seating.set_away(current_seating, seat, away=False)
            case commands.Configure():
                return self._handle_configure(command)
            case commands.SeatBot():
                level = validate_bot_level(state.game, command.level)
                return seating.seat_bot(current_seating, command.seat, level)
            case commands.Remove():
                bot = state.game.descriptor.usual_level if in_game else None
                return seating.remove_player(current_seating, command.seat, bot)
            case commands.StandIn():
                self._require_phase("countdown", "playing", "over")
                return seating.set_away(current_seating, command.seat, away=True)
            case commands.Rename():
                name = clean_name(command.name, self.limits.name_length)
                return seating.rename_player(current_seating, command.seat, name)
            case commands.Swap():
                self._require_phase("lobby")
                order = seating.get_swapped_order(current_seating, command.seat, command.other)
                settings = replace(state.settings, options=self._reorder_options(order))
                current_seating = seating.reorder_seats(current_seating, order)
                return [ev.SettingsChanged(settings), ev.SeatingChanged(current_seating)]
            case commands.AnswerClaim():
                return self._handle_claim_answer(command)
            case commands.StartGame():
                self._require_phase("lobby")
                if command.bots is not None:
                    level = validate_bot_level(state.game, command.bots)
                    current_seating = seating.fill_with_bots(current_seating, level)
                return self._start_game(current_seating, now)
            case commands.StopGame():
                self._require_phase("playing")
                if not self.can_stop(now):
                    raise RequestError(
                        ErrorCode.NOT_STALLED, seconds=round(self.limits.stall_seconds)
                    )
                return [self.create_stop_event(now)]
            case commands.Rematch():
                self._require_phase("over")
                current_seating = seating.replace_departed_players(
                    current_seating, seat, state.game.descriptor.usual_level
                )
                return self._start_game(current_seating, now, same_deal=command.same_deal)
            case commands.BackToLobby():
                self._require_phase("over")
                for away_seat, player in enumerate(current_seating.seats):
                    if player and player.away:
                        current_seating = seating.remove_player(current_seating, away_seat)
                return [ev.ReturnedToLobby(), ev.SeatingChanged(current_seating)]

    def _handle_move(self, seat: int, command: commands.Move, now: float) -> ev.LinePlayed:
        self._require_phase("playing")
        assert self.state.match is not None
        if self.presence.supervision.paused:
            raise RequestError(ErrorCode.PAUSED)
        if self.state.awaits_release:
            raise RequestError(ErrorCode.CLASS_WAITING)
        if command.seq is not None and self.state.has_moved_since(seat, command.seq):
            raise RequestError(ErrorCode.STALE)
        move = self.state.match.check(seat, command.move)
        if command.after is not None and not self.state.is_latest_move(seat, command.after):
            raise RequestError(ErrorCode.STALE)
        if now < self.pacing.get_grace_deadline(move):
            raise RequestError(ErrorCode.TOO_SOON)
        if (remaining_seconds := (self.pacing.get_cooldown_deadline(seat, move) or 0) - now) > 0:
            raise RequestError(ErrorCode.SLOWED, seconds=math.ceil(remaining_seconds))
        line = Line(seat, move, hint=seat in self.state.hinted_seats)
        return ev.LinePlayed(self.add_timestamp(line, now))

    def _handle_configure(self, command: commands.Configure) -> list[TableEvent]:
        state, current_seating = self.state, self.state.seating
        changes = commands.get_changes(command, state.settings)
        if command.players is not None or "options" in changes:
            self._require_phase("lobby")
            if state.deal_kind != "fresh":
                raise RequestError(ErrorCode.DEAL_FIXED)
            player_count = len(state.seats) if command.players is None else command.players
            is_valid_count = player_count in state.game.descriptor.player_counts
            retained_seats = (
                seating.get_retained_seats(current_seating, player_count) if is_valid_count else ()
            )
            options = self._reorder_options(retained_seats) | changes.get("options", {})
            changes["options"] = dict(state.create_game(player_count, options).options)
            current_seating = seating.resize_table(current_seating, player_count)
        settings = replace(state.settings, **changes)
        settings.validate(state.game.descriptor)
        return [ev.SettingsChanged(settings), ev.SeatingChanged(current_seating)]

    def _start_game(
        self, new_seating: Seating, now: float, *, same_deal: bool = False
    ) -> list[TableEvent]:
        state = self.state
        if None in new_seating.seats:
            raise RequestError(ErrorCode.SEATS_EMPTY, count=new_seating.seats.count(None))
        deal: Deal
        deal_kind: DealKind
        if same_deal and state.start is not None:
            deal, deal_kind = state.start.header.deal, "replayed"
        elif state.game_number == 0 and state.opening.deal is not None:
            deal, deal_kind = state.opening.deal, state.opening.kind
        else:
            deal, deal_kind = shuffle(state.game.rules.decks, self.entropy()), "fresh"
        # A known deal also fixes the bots' seed, so that only the humans' choices differ.
        bot_seed = generate_bot_seed(self.entropy) if deal_kind == "fresh" else 0
        started = start_game(state.game, new_seating, deal, bot_seed, self.limits, now, deal_kind)
        return [ev.SeatingChanged(new_seating), *started]

    def _reconcile(self, required: commands.Reconcile, now: float) -> list[TableEvent]:
        state, match = self.state, self.state.match
        assert isinstance(match, GatedMatch)
        if required.seating != state.seating:
            return [ev.SeatingChanged(required.seating)]
        if match.result is not None:
            # Exercise settings still apply, because exit questions follow the end of the game.
            is_changed = required.settings.exercises != state.settings.exercises
            return [ev.SettingsChanged(required.settings)] if is_changed else []
        if required.settings != state.settings:
            return [ev.SettingsChanged(required.settings)]
        if (step := match.pending_step) is not None:
            # Release before stopping too: records omit holds, so a replay would draw this card.
            return [ev.StepReleased(step)] if step <= required.max_step or required.stop else []
        return [self.create_stop_event(now)] if required.stop else []

    def _reorder_options(self, order: Sequence[int]) -> dict[str, OptionValue]:
        return reseated(self.state.game.descriptor.options, self.state.settings.options, order)

    def _handle_claim(self, claim: commands.ClaimSeat) -> TableEvent:
        """A claim on the seat of a game's only human succeeds immediately.

        Nobody could approve it, and no rival could gain by impersonating them.
        """
        state, token_hash, seat = self.state, claim.token_hash, claim.seat
        self._require_hosted()
        occupant = self._require_offline_player(seat)
        name = (
            occupant.name if claim.name is None else clean_name(claim.name, self.limits.name_length)
        )
        if occupant.token_hash and state.human_count == 1 and state.phase != "lobby":
            self._check_log_capacity()
            return ev.SeatingChanged(seating.assign_seat(state.seating, seat, token_hash, name))
        return ev.SeatClaimed(token_hash, seat, name)

    def _handle_claim_answer(self, command: commands.AnswerClaim) -> list[TableEvent] | Seating:
        for token_hash, claim in self.presence.claims.items():
            if claim.id != command.claim:
                continue
            if not command.approve:
                return [ev.ClaimDenied(token_hash)]
            self._require_offline_player(claim.seat)
            return seating.assign_seat(self.state.seating, claim.seat, token_hash, claim.name)
        raise RequestError(ErrorCode.CLAIM_GONE)

    def _require_offline_player(self, seat: int) -> ev.Player:
        player = seating.get_player(self.state.seating, seat)
        if self.presence.is_online(seat):
            raise RequestError(ErrorCode.SEAT_IN_USE)
        return player

    def _require_seat(self, token_hash: str | None) -> int:
        if (seat := self.state.find_seat(token_hash)) is None:
            raise RequestError(ErrorCode.NOT_SEATED)
        return seat

    def _require_phase(self, *phases: Phase) -> None:
        phase = self.state.phase
        if phase in phases:
            return
        if phase == "lobby":
            raise RequestError(ErrorCode.NOT_STARTED)
        if "lobby" in phases:
            raise RequestError(ErrorCode.ALREADY_STARTED)
        if "over" in phases:
            raise RequestError(ErrorCode.GAME_NOT_OVER)
        raise RequestError(ErrorCode.GAME_OVER if phase == "over" else ErrorCode.COUNTDOWN)

    def _require_hosted(self) -> None:
        if not self.state.policy.hosted:
            raise RequestError(ErrorCode.TEACHER_ONLY)

    def _check_log_capacity(self) -> None:
        if self.state.entry_count >= self.limits.table_changes:
            raise RequestError(ErrorCode.LOG_LIMIT_REACHED)
