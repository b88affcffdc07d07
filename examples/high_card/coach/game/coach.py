"""High Card's coach, with a kind of review of its own: whether each card was worth staying on."""

from collections.abc import Iterator
from math import comb
from typing import Any

from lemontable.analysis.coach import Coach, was_stopped
from lemontable.analysis.credit import is_own
from lemontable.analysis.review import Hint, Marks, Moment, Phrase, Progress, Review, Writer
from lemontable.core.bot import Observation
from lemontable.core.match import Match


class OddsReview(Review, frozen=True, kw_only=True, tag="odds"):
    """For each seat, the choice that its person made, if any."""

    seats: tuple[tuple[Moment, ...], ...]

    def marks(self, seat: int) -> Marks:
        return Marks(len(self.seats[seat]), sum(moment.good for moment in self.seats[seat]))

    def moments(self, seat: int) -> tuple[Moment, ...]:
        return self.seats[seat]

    def text(self, writer: Writer) -> Iterator[str]:
        for seat, moments in enumerate(self.seats):
            for moment in moments:
                yield from writer.wrap(f"{writer.name(seat)}: {writer.word(moment.remark)}")


class OddsCoach(Coach):
    def hint(self, observation: Observation[Any]) -> Hint:
        card, rivals = observation.view.cards[observation.seat], self.game.players - 1
        odds = comb(card - 1, rivals) / comb(len(self.game.rules.decks["cards"]) - 1, rivals)
        # Staying wins 2 or loses 1.
        move = "stay" if odds > 1 / 3 else "fold"
        reason = Phrase(f"high-card-why-{move}", {"card": card})
        return Hint(move, Phrase(f"high-card-{move}"), reason)

    def review(self, match: Match, progress: Progress) -> OddsReview:
        dealt, chosen = match.rewound(0), {x.seat: x.move for x in match.history if is_own(x)}
        hints = (self.hint(dealt.observe(seat)) for seat in range(self.game.players))
        seats = tuple(
            (Moment(chosen[seat] == hint.move, hint.reason),) if seat in chosen else ()
            for seat, hint in enumerate(hints)
        )
        progress(1)
        stopped = was_stopped(match)
        return OddsReview(game=self.game.name, names=match.names, stopped=stopped, seats=seats)
