"""A record as one viewer lived through it, for stepping back and forth."""

from typing import Any

from msgspec import Struct

from lemontable.analysis.credit import made_by
from lemontable.analysis.review import Phrase
from lemontable.core.effort import checkpoint
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.match import Match
from lemontable.core.options import OptionValue
from lemontable.core.rules import Over


class Frame(Struct, frozen=True):
    """The position after `line` of the record's moves, with the events since the last frame.

    `stand_in` says who made that move, unless the seat's person did.
    """

    line: int
    view: Any
    events: tuple[Any, ...]
    stand_in: Phrase | None = None


class Replay(Struct, frozen=True):
    """`cut` is the line at which a cut-off record ended."""

    game: str
    names: tuple[str, ...]
    options: dict[str, OptionValue]
    pack: Any
    frames: tuple[Frame, ...]
    result: Over | None
    cut: int | None


def check_seat(match: Match, seat: int | None) -> None:
    if seat is not None and not 0 <= seat < match.game.players:
        raise RequestError(ErrorCode.NO_SUCH_SEAT, last=match.game.players - 1)


def replay_of(whole: Match, seat: int | None, cut: int | None) -> Replay:
    check_seat(whole, seat)
    match, game = whole.rewound(0), whole.game
    frames = [Frame(0, match.view(seat), match.events(seat))]
    told = len(frames[0].events)
    for number, line in enumerate(whole.history, 1):
        checkpoint()
        match.follow(line)
        if fresh := match.events(seat)[told:]:
            frames.append(Frame(number, match.view(seat), fresh, made_by(line)))
            told += len(fresh)
    options = dict(game.options)
    return Replay(game.name, match.names, options, game.pack, (*frames,), match.result, cut)
