"""A position of a finished game, reopened so that its seat can try another move."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from lemontable.analysis.coach import coach_of
from lemontable.analysis.replay import check_seat
from lemontable.analysis.review import Grade
from lemontable.core.errors import RecordError
from lemontable.core.match import Match
from lemontable.core.options import OptionValue


class Attempt(Struct, frozen=True, forbid_unknown_fields=True):
    """After `line` of the record's moves the seat makes those in `first`, and tries one more."""

    record: str
    line: Annotated[int, Meta(ge=0)]
    seat: int
    first: Annotated[tuple[str, ...], Meta(max_length=100)] = ()
    grade: str | None = None
    preview: str | None = None


class Reopened(Struct, frozen=True):
    """As it stands before the move tried. `goes_on` if that move would not end the seat's turn."""

    options: dict[str, OptionValue]
    pack: Any
    view: Any
    events: tuple[Any, ...]
    moves: tuple[str, ...]
    grade: Grade | None
    goes_on: bool
    preview: Any


def reopen(whole: Match, attempt: Attempt) -> Reopened:
    game, seat, lines = whole.game, attempt.seat, len(whole.history)
    check_seat(whole, seat)
    if attempt.line > lines:
        raise RecordError(f"This record has only {lines} moves.")
    match = whole.rewound(attempt.line)
    for move in attempt.first:
        match.play(seat, move)
    seen, grade, goes_on, preview = match.observe(seat), None, False, None
    if attempt.preview is not None:
        preview = match.preview(seat, attempt.preview)
    if attempt.grade is not None:
        grade = coach_of(game).grade(seen, match.check(seat, attempt.grade))
        goes_on = game.descriptor.keeps_turn(grade.move)
    options = dict(game.options)
    return Reopened(options, game.pack, seen.view, seen.events, seen.moves, grade, goes_on, preview)
