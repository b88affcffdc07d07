"""Adding a seat's account up, step by step."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import hypot
from typing import Any

from msgspec.structs import asdict

from lemontable.analysis.account import Account, Decision
from lemontable.analysis.coach import Step
from lemontable.analysis.credit import made_by, played_for, stand_in_notes
from lemontable.analysis.review import Grade, Phrase, Pointer, Verdict, highlights_of
from lemontable.core.match import Line


def verdict_on(cost: float, uncertainty: float, slip: float, mistake: float) -> Verdict:
    """Only the part of a cost that is beyond doubt counts against a choice."""
    if cost < 0.005:
        return "best"
    sure = cost - uncertainty
    return "mistake" if sure >= mistake else "slip" if sure >= slip else "fine"


@dataclass
class Books:
    """One seat's terms, each added up from its own steps."""

    expected: float
    history: list[int]
    luck: float = 0.0
    rivals: float = 0.0
    decisions: list[Decision] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)

    def note(self, grade: Grade, step: Step[Any]) -> None:
        line = step.line
        where: dict[str, Any] = {"line": step.number, "step": len(self.history)}
        self.lines.append(line)
        self.decisions.append(
            Decision(**asdict(grade), **where, by=line.by, hint=line.hint, stand_in=made_by(line))
        )

    def close(self, score: int, worth: float) -> Account:
        """`worth` is the last position's value, which is the score unless the game was stopped."""
        cost, unplayed = sum(decision.cost for decision in self.decisions), worth - score
        luck, rivals = self.luck, self.rivals
        if len(self.history) == 1:
            # No round was finished, so the cards and the rivals changed only what was not played.
            luck, rivals, unplayed = 0.0, 0.0, unplayed - luck - rivals
        expected, alone = self.expected - unplayed, played_for(self.lines)
        theirs = [decision.cost for decision in self.decisions if decision.stand_in and not alone]
        free = [decision for decision in self.decisions if decision.verdict != "forced"]
        own = [decision for decision in free if alone or not decision.stand_in]
        return Account(
            score=score,
            expected=tidy(expected),
            luck=tidy(luck),
            rivals=tidy(rivals),
            cost=tidy(cost),
            stand_in_cost=tidy(sum(theirs)),
            stand_ins=stand_in_notes(self.lines),
            residue=tidy(score - (expected + luck + rivals - cost)),
            uncertainty=tidy(hypot(*(decision.uncertainty for decision in self.decisions))),
            unplayed=tidy(unplayed),
            history=tuple(self.history),
            decisions=tuple(self.decisions),
            highlights=tuple(map(self.decisions.index, highlights_of(_errors(own), _good(own)))),
            praise=_praise(own),
            tip=_tip(own),
        )


def tidy(amount: float) -> float:
    """Without the dust of floating point, or a minus sign on nothing."""
    return round(float(amount), 9) + 0.0


def _errors(choices: Sequence[Decision]) -> list[Decision]:
    """The costliest first."""
    return sorted((choice for choice in choices if choice.is_error), key=lambda c: -c.cost)


def _good(choices: Sequence[Decision]) -> list[Decision]:
    """The most deserving first."""
    good = (choice for choice in choices if not choice.is_error)
    return sorted(good, key=lambda c: (c.hint, c.verdict != "best", -c.stakes))


def _praise(choices: Sequence[Decision]) -> Pointer:
    """Never of a mistake, or of the coach's own choice. At worst it is for having tried."""
    # A `fine` choice that cost nothing is one that the game itself would not praise.
    earned = (c for c in _good(choices) if not c.hint and (c.verdict == "best" or c.cost))
    if best := next(earned, None):
        return Pointer(best.remark, best.line)
    # The costliest error is the tip's.
    slips = [c for c in _errors(choices)[1:] if c.verdict == "slip" and not c.hint]
    if slips:
        return Pointer(Phrase("coach-praise-near"), slips[-1].line)
    if any(choice.hint for choice in choices):
        return Pointer(Phrase("coach-praise-hint"))
    return Pointer(Phrase("coach-praise-practice", {"count": len(choices)}))


def _tip(choices: Sequence[Decision]) -> Pointer:
    if errors := _errors(choices):
        return Pointer(errors[0].remark, errors[0].line)
    return Pointer(Phrase("coach-tip-none" if choices else "coach-tip-play"))
