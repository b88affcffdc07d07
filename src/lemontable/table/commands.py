"""A table's input: the messages that clients send, and then the commands that the server makes.

The client's types are generated from `ClientMessage`.
"""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, defstruct, field, structs

from lemontable.core.match import Line
from lemontable.table.events import PlaySettings, Seating, Settings, TableEvent

# What a client displays: the table, a game's last round or result after the others have moved on,
# or another page.
Attention = Literal["table", "ending", "elsewhere"]
RequestId = Annotated[str, Meta(min_length=1, max_length=100)]


class Hello(Struct, frozen=True, tag="hello"):
    """The first message. `table` also subscribes to `table` and `sums` messages.

    `watch` requests a spectator's view. `sharing` holds the tokens of all the seats that share this
    device.
    """

    token: str | None = None
    table: bool = False
    watch: bool = False
    attention: Attention = "table"
    sharing: Annotated[tuple[str, ...], Meta(max_length=20)] = ()


class SetAttention(Struct, frozen=True, tag="attend"):
    """Gets no reply. An `elsewhere` client still receives messages, but counts as absent."""

    attention: Attention


class Ping(Struct, frozen=True, tag="ping"):
    sent: float = 0


class PreviewRequest(Struct, frozen=True, tag="preview"):
    id: RequestId
    move: str


class HintRequest(Struct, frozen=True, tag="hint"):
    id: RequestId


class Command(Struct, frozen=True):
    """A change to the table, answered by `ack` or `refused`. `id` is its idempotency key."""

    id: RequestId


class Move(Command, frozen=True, tag="move"):
    """A move. If `seq` is set, the move is rejected if the seat has moved since that state.

    If `after` is set, it must still be the seat's latest move with the same verb.
    """

    move: str
    seq: int | None = None
    after: str | None = None


class AnswerExercise(Command, frozen=True, tag="sum"):
    """An attempt at the open question. If `answer` is None, the answer is revealed."""

    question: RequestId
    answer: Annotated[int, Meta(ge=0, le=999_999)] | None = None


class Leave(Command, frozen=True, tag="leave"):
    pass


class Return(Command, frozen=True, tag="return"):
    pass


class HostCommand(Command, frozen=True):
    pass


def updates[CommandT: Command](
    settings_type: type[PlaySettings],
) -> Callable[[type[CommandT]], type[CommandT]]:
    """Return a decorator that gives a command each field of `settings_type`, defaulting to None."""
    fields = [
        (info.name, info.type | None, field(name=info.encode_name, default=None))
        for info in structs.fields(settings_type)
    ]

    def add_fields(base: type[CommandT]) -> Any:
        namespace = {"__doc__": base.__doc__, "__module__": base.__module__}
        return defstruct(base.__name__, fields, bases=(base,), namespace=namespace)

    return add_fields


def get_changes(command: Command, settings: PlaySettings) -> dict[str, Any]:
    """Return the fields of `settings` that `command` sets. Its type must use `updates`."""
    values = ((name, getattr(command, name)) for name in settings.__struct_fields__)
    return {name: value for name, value in values if value is not None}


@updates(Settings)
class Configure(HostCommand, frozen=True, tag="configure"):
    """Omitted fields are left unchanged."""

    players: int | None = None


class SeatBot(HostCommand, frozen=True, tag="seat-bot"):
    """Put a bot in an empty seat, or change a bot's level."""

    seat: int
    level: str


class Remove(HostCommand, frozen=True, tag="remove"):
    """Empty a seat in the lobby. During a game, give it to a bot permanently."""

    seat: int


class StandIn(HostCommand, frozen=True, tag="stand-in"):
    """Let a bot play for a human until they return."""

    seat: int


class Rename(HostCommand, frozen=True, tag="rename"):
    seat: int
    name: str


class Swap(HostCommand, frozen=True, tag="swap"):
    seat: int
    other: int


class AnswerClaim(HostCommand, frozen=True, tag="answer-claim"):
    claim: int
    approve: bool


class StartGame(HostCommand, frozen=True, tag="start"):
    bots: str | None = None


class StopGame(HostCommand, frozen=True, tag="stop"):
    pass


class Rematch(HostCommand, frozen=True, tag="rematch"):
    same_deal: bool = False


class BackToLobby(HostCommand, frozen=True, tag="lobby"):
    pass


AnyCommand = (
    Move
    | AnswerExercise
    | Leave
    | Return
    | Configure
    | SeatBot
    | Remove
    | StandIn
    | Rename
    | Swap
    | AnswerClaim
    | StartGame
    | StopGame
    | Rematch
    | BackToLobby
)
ClientMessage = Hello | Ping | SetAttention | PreviewRequest | HintRequest | AnyCommand


class PlayerCommand(Struct, frozen=True):
    """A client's `command`, and the hash of the token that it came with."""

    token_hash: str | None
    command: AnyCommand


class JoinTable(Struct, frozen=True):
    token_hash: str
    name: str


class ClaimSeat(Struct, frozen=True):
    """Ask the host for a bot's seat or an offline player's. `name` defaults to the occupant's."""

    token_hash: str
    seat: int
    name: str | None


class RecordHint(Struct, frozen=True):
    """`seq` is the seat's sequence number when it asked for the hint."""

    token_hash: str | None
    seq: int


class TimerFired(Struct, frozen=True):
    """A countdown, a timeout or a bot's delay has made `event` due."""

    event: TableEvent


class ForceAdvance(Struct, frozen=True):
    """Have bots finish the round for the awaited seats. A race ends with its current standings."""


class PlayLines(Struct, frozen=True):
    """Play `lines`, which were validated when the match's history had `line_count` lines."""

    lines: tuple[Line, ...]
    line_count: int


class Reconcile(Struct, frozen=True):
    """The state that a supervisor requires. Each command corrects at most one difference.

    Steps up to `max_step` are released. If `stop` is true, an unfinished game is stopped.
    """

    seating: Seating
    settings: Settings
    max_step: float
    stop: bool


type TableCommand = (
    PlayerCommand
    | JoinTable
    | ClaimSeat
    | RecordHint
    | TimerFired
    | ForceAdvance
    | PlayLines
    | Reconcile
)
