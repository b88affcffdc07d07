"""A seat's score in three parts: an average player's, luck, and choices against the table's.

What is nobody's luck and not this person's choice, such as a stand-in's move, stays in the first
part: an average player in that seat would have had it too.
"""

from collections.abc import Sequence
from statistics import fmean

from lemontable.analysis.account import Account, Decision
from lemontable.analysis.review import Headline, Phrase


def headlines_of(
    table: Sequence[Account], *, contested: bool, stopped: bool, lowest: int | None
) -> tuple[Headline, ...]:
    return tuple(
        _headline(
            seat, _choices(table, seat, contested), lowest, alone=len(table) == 1, stopped=stopped
        )
        for seat in table
    )


def _headline(
    seat: Account, choices: float, lowest: int | None, *, alone: bool, stopped: bool
) -> Headline:
    # Luck takes up the rounding, so that equal choices show as equal, and so do equal averages.
    average, choices = (round(round(x, 6)) for x in (seat.score - seat.luck - choices, choices))
    notes = ["alone" if alone else "table"]
    if lowest is not None and average < lowest:
        # Luck is valued as if it were then used well. A gain that was thrown away is no gain.
        luck = seat.score - average - choices
        choices -= max(lowest - average - max(luck, 0), 0)
        average = lowest
        notes.append("wasted")
    notes += ["shared"] if len(_own(seat, seat.decisions)) < len(seat.decisions) else []
    notes += ["stopped"] if stopped else []
    return Headline(
        average=average,
        luck=seat.score - average - choices,
        choices=choices,
        against="coach" if alone else "table",
        notes=tuple(Phrase(f"review-parts-{note}") for note in notes),
    )


def _choices(table: Sequence[Account], seat: Account, contested: bool) -> float:
    scored = _scored(seat)
    own = _own(seat, scored)
    if len(table) == 1 or not own:
        return -sum(decision.cost for decision in own)
    saved = _saved(table, seat, own)
    if not contested:
        return saved
    # What one player gives up another gains, so the lead that luck leaves is the fairer measure,
    # and it owes nothing to the coach's opinion of a move. Stand-ins get their share of it.
    lead = seat.score - seat.luck - fmean(other.score - other.luck for other in table)
    return saved + (lead - _saved(table, seat, scored)) * len(own) / len(scored)


def _saved(table: Sequence[Account], seat: Account, choices: Sequence[Decision]) -> float:
    """How much less these choices cost than the table's did, in the same rounds."""
    saved = 0.0
    for choice in choices:
        by_seat = filter(None, (_costs(other, choice.step) for other in table))
        saved += fmean(map(sum, by_seat)) / len(_costs(seat, choice.step)) - choice.cost
    return saved


def _costs(seat: Account, step: int) -> list[float]:
    return [decision.cost for decision in seat.decisions if decision.step == step]


def _scored(seat: Account) -> list[Decision]:
    """A stopped game is scored without its unfinished round."""
    return [decision for decision in seat.decisions if decision.step < len(seat.history)]


def _own(seat: Account, choices: Sequence[Decision]) -> list[Decision]:
    """A seat in which only stand-ins moved, such as a bot's own, is taken whole."""
    whole = all(decision.stand_in for decision in seat.decisions)
    return [decision for decision in choices if whole or not decision.stand_in]
