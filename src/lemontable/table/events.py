"""The events in a table's append-only log.

The values that events carry are stored as JSON, so a new field needs a default.
application/migrations/ converts between events and stored rows.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from lemontable.analysis.sums.choices import Sums
from lemontable.analysis.sums.exercise import validate_exercise_settings
from lemontable.analysis.sums.skills import SkillId
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.game import Descriptor, PackSource
from lemontable.core.match import Line
from lemontable.core.options import OptionValue
from lemontable.core.record import Header
from lemontable.core.rules import Card

# Only a fresh deal is unknown to everyone, so every viewer is told the deal's kind.
type DealKind = Literal["fresh", "replayed", "guided"]
# A display-only currency symbol such as R$. An empty string selects the game's own symbols.
# Python's `$` also matches before a trailing newline, and JSON Schema patterns have no `\Z`.
CurrencySymbol = Annotated[str, Meta(max_length=4, pattern=r"^[^\s\d\x00-\x1f]*$(?!\n)")]


class Player(Struct, frozen=True, omit_defaults=True):
    """A human, identified by `token_hash`, or a bot whose level is `bot`.

    A bot plays for a human who is `away`: one who has `left`, or whom the host marked as away.
    """

    name: str
    token_hash: str | None = field(name="key", default=None)
    bot: str | None = None
    away: bool = False
    left: bool = False


class Seating(Struct, frozen=True):
    seats: tuple[Player | None, ...]
    host: int


class PlaySettings(Struct, frozen=True, kw_only=True):
    """The settings that a supervisor can also hold. `timer` is the turn timeout, or 0 for none."""

    timer: Annotated[int, Meta(ge=0, le=3600)] = 0
    previews: bool = True
    exercises: Sums = field(name="sums", default=Sums())

    def validate(self, descriptor: Descriptor) -> None:
        if self.timer and descriptor.real_time:
            raise RequestError(ErrorCode.NO_TIMER_IN_RACE)
        validate_exercise_settings(self.exercises, descriptor)


class Settings(PlaySettings, frozen=True):
    options: dict[str, OptionValue]
    hints: bool = False


class Policy(Struct, frozen=True):
    """How a table is run. The defaults apply to a table without a supervisor."""

    # Whether a player hosts. If false, players only move, and a supervisor does the rest.
    hosted: bool = True
    # Whether the only human at the table may have hints even when `Settings.hints` is false.
    practice_hints: bool = True
    # Whether each round's deal waits until the supervisor releases it.
    holds_rounds: bool = False
    # Whether a finished game's record is withheld until the supervisor releases it.
    holds_records: bool = False
    # The multiplier for bots' delays in the first game.
    first_game_pace: float = 1
    # Whether the table plays one assigned game, which is then submitted.
    hands_in: bool = False


class SubmissionTarget(Struct, frozen=True):
    """Where a game is submitted. `collector_code` is empty if that is another server."""

    task_id: str = field(name="mark")
    collector_code: str = field(name="collector", default="")


class Opening(Struct, frozen=True, omit_defaults=True):
    """A table's immutable configuration. `deal`, if set, is the first game's deal."""

    game: str
    policy: Policy
    pack: PackSource = None
    rules: int = 1
    deal: dict[str, tuple[Card, ...]] | None = None
    kind: DealKind = "fresh"
    money: CurrencySymbol | None = None
    submission_target: SubmissionTarget | None = field(name="errand", default=None)


class Start(Struct, frozen=True):
    """A new game. `go_at` is when its countdown ends, unless the table is reloaded first."""

    header: Header
    kind: DealKind
    bot_seed: int
    go_at: float


class ExerciseAttempt(Struct, frozen=True):
    """One attempt at a question. `given` is None if the seat asked to see the answer."""

    seat: int
    question: str
    skill: SkillId
    given: int | None
    right: bool


class LogEvent(Struct, frozen=True, tag=True):
    """The base class of the events in any log."""


class TableOpened(LogEvent, frozen=True):
    opening: Opening


class SettingsChanged(LogEvent, frozen=True):
    settings: Settings


class SeatingChanged(LogEvent, frozen=True):
    seating: Seating


class GameStarted(LogEvent, frozen=True):
    start: Start


class CountdownEnded(LogEvent, frozen=True):
    pass


class LinePlayed(LogEvent, frozen=True):
    line: Line

    @property
    def lines(self) -> tuple[Line, ...]:
        return (self.line,)


class LinesPlayed(LogEvent, frozen=True):
    """The supervisor entered `lines` on the seats' behalf."""

    lines: tuple[Line, ...]


class ReturnedToLobby(LogEvent, frozen=True):
    pass


class StepReleased(LogEvent, frozen=True):
    step: int


class HintGiven(LogEvent, frozen=True):
    """The next move by `seat` is flagged as hinted."""

    seat: int


class ExerciseAttempted(LogEvent, frozen=True):
    attempt: ExerciseAttempt


class ExercisesTimedOut(LogEvent, frozen=True):
    seat: int


class AdvanceForced(LogEvent, frozen=True):
    """The supervisor expired the turn timers. A replay ignores it, since timers are not stored."""


class SeatClaimed(LogEvent, frozen=True):
    token_hash: str
    seat: int
    name: str


class ClaimDenied(LogEvent, frozen=True):
    token_hash: str


type TableEvent = (
    TableOpened
    | SettingsChanged
    | SeatingChanged
    | GameStarted
    | CountdownEnded
    | LinePlayed
    | LinesPlayed
    | ReturnedToLobby
    | StepReleased
    | HintGiven
    | ExerciseAttempted
    | ExercisesTimedOut
    | AdvanceForced
    | SeatClaimed
    | ClaimDenied
)


class Entry[EventT](Struct, frozen=True):
    """One atomic change. `idempotency_key` identifies the command that caused it."""

    at: float
    events: Sequence[EventT]
    idempotency_key: str = ""


def is_durable(events: Sequence[TableEvent]) -> bool:
    """Return whether `events` must be stored. Seat claims exist only in memory."""
    return bool(events) and not isinstance(events[0], (SeatClaimed, ClaimDenied))


def iter_events[EventT](entries: Iterable[Entry[EventT]]) -> Iterator[EventT]:
    return (event for entry in entries for event in entry.events)


def find_latest_start_index(entries: Sequence[Entry[TableEvent]]) -> int:
    for index in reversed(range(len(entries))):
        if any(isinstance(event, GameStarted) for event in entries[index].events):
            return index
    return 0
