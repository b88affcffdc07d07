"""A match that deals each round's cards only after `release` allows it.

Unreleased cards are not dealt at all, so they cannot leak. No seat can move while the deal is
blocked, so the record equals that of an ordinary match.
"""

from collections.abc import Mapping, Sequence

from lemontable.core.dealer import Deal
from lemontable.core.game import Game
from lemontable.core.match import Match
from lemontable.core.rules import Draw

# A step is one draw from `round_decks`, numbered `STEPS_PER_DECK * deck index + draw count`.
STEPS_PER_DECK = 1000


class GatedMatch(Match):
    """`step` is the last step dealt, and `pending_step` is the blocked one, if any."""

    def __init__(self, game: Game, deal: Deal, names: Sequence[str]) -> None:
        self.released_step = self.step = 0
        self.pending_step: int | None = None
        # Never mutate this mapping: copies of the match share it.
        self._draw_counts: Mapping[str, int] = dict.fromkeys(game.descriptor.round_decks, 0)
        super().__init__(game, deal, names)

    def release(self, step: int) -> None:
        self.released_step = step
        if self.pending_step is not None and self.result is None:
            self.pending_step = None
            self._settle(self._state, ())

    def _may_draw(self, draw: Draw) -> bool:
        decks = self.game.descriptor.round_decks
        if draw.deck not in decks:
            return True
        step = STEPS_PER_DECK * decks.index(draw.deck) + self._draw_counts[draw.deck]
        if step > self.released_step:
            self.pending_step = step
            return False
        self.step = step
        self._draw_counts = {**self._draw_counts, draw.deck: self._draw_counts[draw.deck] + 1}
        return True
