"""The review of a game that is played for money."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from msgspec.structs import force_setattr

from lemontable.analysis.account import Account, Decision
from lemontable.analysis.headline import headlines_of
from lemontable.analysis.review import (
    Graded,
    Headline,
    Marks,
    Moment,
    Phrase,
    Review,
    Writer,
    takeaway_text,
)


class MoneyReview(Review, frozen=True, kw_only=True, tag="money"):
    """`steps` names the start and then each round. `method` says what the values assume.

    A game is `contested` if its players take from one another, and not if each plays their own.
    `lowest_score` is the least that its rules allow. `headlines` follow from the rest, by seat.
    """

    exact: bool
    method: Phrase
    steps: tuple[Phrase, ...]
    seats: tuple[Account, ...]
    contested: bool = True
    lowest_score: int | None = None
    headlines: tuple[Headline, ...] = ()

    in_money: ClassVar[bool] = True

    def __post_init__(self) -> None:
        headlines = headlines_of(
            self.seats, contested=self.contested, stopped=self.stopped, lowest=self.lowest_score
        )
        force_setattr(self, "headlines", headlines)

    def marks(self, seat: int) -> Marks:
        account = self.seats[seat]
        own = [decision for decision in account.decisions if decision.is_own]
        given_up = sum(decision.cost for decision in own)
        others = account.score - account.expected - account.luck + given_up
        luck, given_up, expected, others = (
            round(term, 1) + 0.0 for term in (account.luck, given_up, account.expected, others)
        )
        good = sum(not decision.is_error for decision in own)
        return Marks(len(own), good, luck, given_up, expected, others, self.headlines[seat])

    def moments(self, seat: int) -> tuple[Moment, ...]:
        chosen = (self.seats[seat].decisions[place] for place in self.seats[seat].highlights)
        return tuple(self._moment(decision) for decision in chosen if decision.is_own)

    def graded(self) -> Mapping[int, Graded]:
        return {
            decision.line: Graded(seat, decision.is_own, decision, self._moment(decision))
            for seat, account in enumerate(self.seats)
            for decision in account.decisions
        }

    def assumptions(self) -> Phrase:
        return self.method

    def text(self, writer: Writer) -> Iterator[str]:
        say = writer.say
        for number, seat in enumerate(self.seats):
            yield say("review-headline", name=writer.name(number), score=_money(writer, seat.score))
            yield from writer.wrap(" ".join(map(writer.word, seat.stand_ins)), "  ")
            yield from takeaway_text(writer, seat.praise, seat.tip)
            yield from _parts(writer, self.headlines[number], seat.score)
            for decision in (seat.decisions[at] for at in seat.highlights):
                yield ""
                yield from _told(writer, decision, self.steps[decision.step])
            yield ""
        yield from writer.wrap(f"{say('review-fair')} {writer.word(self.method)}")

    def _moment(self, decision: Decision) -> Moment:
        better = decision.better if decision.is_error else None
        when, good = self.steps[decision.step], not decision.is_error
        return Moment(good, decision.remark, when, decision.played, better, decision.idea)


def _parts(writer: Writer, headline: Headline, score: int) -> Iterator[str]:
    rows = [
        (f"review-average-{headline.against}", f"{headline.average}"),
        ("review-luck", f"{headline.luck:+}"),
        (f"review-choices-{headline.against}", f"{headline.choices:+}"),
        ("review-score", f"{score}"),
    ]
    yield from writer.table([(writer.say(label), amount) for label, amount in rows])
    yield from writer.wrap(" ".join(map(writer.word, headline.notes)), "  ")


def _told(writer: Writer, decision: Decision, when: Phrase) -> Iterator[str]:
    tags = [writer.say(f"verdict-{decision.verdict}"), writer.say(f"idea-{decision.idea}")]
    tags += [writer.word(decision.stand_in)] if decision.stand_in else []
    tags += [writer.say("review-by-hint")] if decision.hint else []
    yield from writer.wrap(f"{writer.word(when)}: {' / '.join(tags)}", "  ")
    yield from writer.wrap(f"{writer.say('review-played')}: {writer.word(decision.played)}", "    ")
    remark = writer.word(decision.remark)
    if decision.is_error:
        better = writer.word(decision.better)
        yield from writer.wrap(f"{writer.say('review-better')}: {better}", "    ")
        remark += " " + writer.say(
            "review-cost-about" if decision.uncertainty else "review-cost",
            amount=_money(writer, decision.cost),
            margin=_money(writer, max(decision.uncertainty, 1)),
        )
    yield from writer.wrap(remark, "    ")


def _money(writer: Writer, amount: float) -> str:
    return writer.say("coach-money", amount=round(amount))
