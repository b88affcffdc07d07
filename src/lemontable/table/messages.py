"""The messages that a table sends. The client's types are generated from these."""

from typing import Any, Literal

from msgspec import Struct, field

from lemontable.analysis.review import Hint
from lemontable.core.rules import Over
from lemontable.table.commands import Attention
from lemontable.table.events import DealKind, Policy, Settings
from lemontable.table.exercises.messages import ExercisesMessage

type Phase = Literal["lobby", "countdown", "playing", "over"]


class StateMessage(Struct, frozen=True, tag="state"):
    """`events` holds all the game's events on hello or a new `game_number`, else only new ones.

    `made_for_you` counts the moves that a bot made in this seat since its human last moved. A
    slowed seat's next swap is rejected until `slowed_until`, on the server's clock.
    """

    seq: int
    seat: int | None
    view: Any
    events: tuple[Any, ...]
    moves: tuple[str, ...]
    result: Over | None
    game_number: int
    made_for_you: int = 0
    slowed_until: float | None = None


class SeatInfo(Struct, frozen=True):
    """`stand_in` is true while a bot plays for this human. `deadline` is their turn's deadline.

    `attention` is None while disconnected. A player who has `left` is not dealt into another game.
    """

    name: str
    bot: str | None
    online: bool
    stand_in: bool
    deadline: float | None
    attention: Attention | None
    left: bool


class SeatClaim(Struct, frozen=True):
    """A device's request for an occupied seat, pending the host's approval."""

    id: int
    seat: int
    name: str


class SupervisionInfo(Struct, frozen=True):
    """`held` is true while the table waits for others, and `finished` once records are released."""

    paused: bool
    held: bool
    finished: bool


class TableMessage(Settings, frozen=True, kw_only=True, tag="table"):
    """The table's state outside the game. Times are seconds on the clock that `pong` reports."""

    phase: Phase
    game_number: int
    may_hint: bool
    deal: DealKind
    seats: tuple[SeatInfo | None, ...]
    host: int
    spectators: int
    go_at: float | None
    can_stop: bool
    claims: tuple[SeatClaim, ...]
    policy: Policy
    supervision: SupervisionInfo | None = field(name="in_class")


class Ack(Struct, frozen=True, tag="ack"):
    id: str


class ErrorMessage(Struct, frozen=True, tag="refused"):
    """`reason` is English. Clients localize `refused-<code>` with `details` as variables."""

    id: str | None
    code: str
    reason: str
    details: dict[str, int | str]


class Pong(Struct, frozen=True, tag="pong"):
    """A client should reconnect if a ping gets no message within `silence` seconds."""

    sent: float
    now: float
    silence: float


class Preview(Struct, frozen=True, tag="preview"):
    id: str
    outcome: Any


class HintMessage(Struct, frozen=True, tag="hint"):
    id: str
    hint: Hint


ServerMessage = (
    StateMessage
    | TableMessage
    | Ack
    | ErrorMessage
    | Pong
    | Preview
    | HintMessage
    | ExercisesMessage
)
