"""The projector's messages. They contain only public information."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from lemontable.classroom.projector.slips import Slip
from lemontable.core.options import OptionValue
from lemontable.core.rules import Over
from lemontable.table.messages import ErrorMessage

# An auction among six teams with minimum raises has fewer than 400 bids.
_Slips = Annotated[tuple[Slip, ...], Meta(max_length=500)]


class ProjectorTeam(Struct, frozen=True):
    """`cards` are letters from the team's key, and `asides` are its available public moves."""

    name: str
    awaited: bool
    cards: tuple[str, ...]
    asides: tuple[str, ...]


class ProjectorState(Struct, frozen=True):
    """The spectator's view and events. `moves` is the move count, and `round` is the round's id."""

    game_id: str
    round: int
    moves: int
    options: dict[str, OptionValue]
    pack: Any
    teams: tuple[ProjectorTeam, ...]
    view: Any
    events: tuple[Any, ...]
    result: Over | None


class SlipsRequest(Struct, frozen=True):
    """`game_id` and `moves` must match the current state, so a retry cannot play the next round."""

    game_id: str
    moves: int
    slips: _Slips


class SlipsPreview(Struct, frozen=True):
    """The state after a dry run. `faults` has one item per slip, which is None if it is valid."""

    faults: tuple[ErrorMessage | None, ...]
    waiting: tuple[int, ...]
    view: Any
    events: tuple[Any, ...]


class CardKeys(Struct, frozen=True):
    """Each seat's mapping from letter to card. It is secret: print it, and never display it."""

    pack: Any
    keys: tuple[dict[str, int], ...]
