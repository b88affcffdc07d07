"""One seat's game for money: its choices, and its score split by what caused it."""

from typing import Literal

from msgspec import Struct

from lemontable.analysis.review import Grade, Phrase, Pointer


class Decision(Grade, frozen=True, kw_only=True):
    """`line` counts the record's moves before this one, and `step` is its round in `steps`.

    `stand_in` says who made it, unless the seat's person did.
    """

    line: int
    step: int
    by: Literal["bot", "timer"] | None
    hint: bool
    stand_in: Phrase | None

    @property
    def is_own(self) -> bool:
        return self.stand_in is None and not self.hint and self.verdict != "forced"


class Account(Struct, frozen=True, kw_only=True):
    """One seat's game: score = expected + luck + rivals - cost + residue.

    In a game stopped early, `expected` leaves out `unplayed`, which the rest would have added.
    `history` is the score at each of the review's `steps`. `highlights` are the places in
    `decisions` of the few that mattered most. `stand_ins` tells of the moves that others made,
    and `stand_in_cost` is their part of `cost`, if the seat's person made any too.
    `praise` and `tip` are what a child is told first.
    """

    score: int
    expected: float
    luck: float
    rivals: float
    cost: float
    stand_in_cost: float
    stand_ins: tuple[Phrase, ...]
    residue: float
    uncertainty: float
    unplayed: float
    history: tuple[int, ...]
    decisions: tuple[Decision, ...]
    highlights: tuple[int, ...]
    praise: Pointer
    tip: Pointer
