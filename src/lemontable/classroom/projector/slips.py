"""Validates a round's slips on a copy of the match, before they are committed.

The copy's dealer is held, like the table's, so a dry run never reveals a new card.
"""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from lemontable.classroom.projector.card_keys import generate_card_key
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import IllegalMove, RequestError
from lemontable.core.game import Slips
from lemontable.core.match import Line
from lemontable.table.gated_match import GatedMatch

_ShortText = Annotated[str, Meta(max_length=100)]


class Slip(Struct, frozen=True):
    """A team's move. `cards` are letters from its key. `seat` defaults to the seat to move."""

    move: _ShortText
    seat: int | None = None
    cards: Annotated[tuple[_ShortText, ...], Meta(max_length=48)] = ()


class SlipDryRun:
    """`errors` maps each invalid slip's index to its error. `match` has the valid slips applied."""

    def __init__(self, match: GatedMatch, secret: str, slips: Sequence[Slip]) -> None:
        self.match, self._secret, self._start_index = match, secret, len(match.history)
        self.errors: dict[int, RequestError | IllegalMove] = {}
        for index, slip in enumerate(slips):
            try:
                self.match = self._apply_slip(slip)
            except (RequestError, IllegalMove) as error:
                self.errors[index] = error
                if slip.seat is None:
                    # The remaining slips would be attributed to the wrong teams.
                    break

    @property
    def lines(self) -> list[Line]:
        return self.match.history_after(self._start_index)

    def _apply_slip(self, slip: Slip) -> GatedMatch:
        match = self.match.copy()
        if not match.waiting:
            raise RequestError(ErrorCode.SLIP_TOO_MANY)
        seat = match.waiting[0] if slip.seat is None else slip.seat
        if seat not in match.waiting:
            raise RequestError(ErrorCode.SLIP_NOT_AWAITED)
        # A move that keeps the turn could draw a card, and its error could reveal a hand.
        if match.game.descriptor.keeps_turn(slip.move):
            raise RequestError(ErrorCode.SLIP_UNREADABLE)
        hidden = get_slip_rules(match).hidden
        for letter in slip.cards:
            if hidden is None or letter not in get_hand_letters(match, self._secret, seat):
                raise RequestError(ErrorCode.SLIP_NO_SUCH_CARD, card=letter)
            card = generate_card_key(match.game, self._secret, seat)[letter]
            match.play(seat, f"{hidden.verb} {card}")
        match.play(seat, slip.move)
        return match


def get_slip_rules(match: GatedMatch) -> Slips:
    descriptor = match.game.descriptor
    return descriptor.require(descriptor.slips, "slips")


def get_hand_letters(match: GatedMatch, secret: str, seat: int) -> tuple[str, ...]:
    """Return the letters in alphabetical order, because card order would reveal relative values."""
    hidden = get_slip_rules(match).hidden
    letters = {card: letter for letter, card in generate_card_key(match.game, secret, seat).items()}
    return tuple(sorted(letters[card] for card in hidden.held(match.view(seat)))) if hidden else ()


def list_asides(match: GatedMatch, seat: int) -> tuple[str, ...]:
    return tuple(move for move in get_slip_rules(match).asides if move in match.moves(seat))
