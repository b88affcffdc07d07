"""The review of a race: each seat's piles, and its chances to finish one."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from lemontable.analysis.review import (
    HIGHLIGHTS,
    Marks,
    Moment,
    Phrase,
    Pointer,
    Review,
    Writer,
    takeaway_text,
)

Outcome = Literal["taken", "lost", "left"]


class PileWork(Struct, frozen=True, kw_only=True):
    """One seat's work on a pile. `finished` is when it went face up.

    `finished_by` is the partner or stand-in who finished it, unless the seat's person did.
    """

    pile: int
    looks: int
    swaps: int
    pauses: int
    longest_pause: float
    finished: float | None
    finished_by: Phrase | None


class Chance(Struct, frozen=True, kw_only=True):
    """A card that would have finished a pile lay in the middle, once `line` moves were made.

    `known` if the seat had seen what that pile held. It is `own` unless `helped` names a stand-in
    or a hint, and `frozen` if it passed while the seat could not move. `within_reach` is the
    first line at which the seat could go for it, if there was one.
    """

    line: int
    within_reach: int | None
    pile: int
    card: str
    start: float
    end: float
    known: bool
    own: bool
    helped: Phrase | None
    frozen: bool
    outcome: Outcome
    remark: Phrase


class Catch(Struct, frozen=True, kw_only=True):
    """The seat was caught without saying Uno, by the last of `line` moves."""

    line: int
    at: float
    own: bool
    remark: Phrase


class RacePointer(Pointer, frozen=True):
    """`card` would make a set with those `held` in `pile`. With no pile, `line` is for an Uno."""

    pile: int | None = None
    held: tuple[str, ...] = ()
    card: str | None = None


class Run(Struct, frozen=True, kw_only=True):
    """One seat's race. `finishes` is when each of its side's piles went up, in order.

    `stand_ins` tells of the moves that others made in the seat. `praise` and `tip` are what a
    child is told first.
    """

    score: int
    headline: Phrase
    stand_ins: tuple[Phrase, ...]
    finishes: tuple[float, ...]
    piles: tuple[PileWork, ...]
    openings: tuple[Chance, ...]
    catches: tuple[Catch, ...]
    highlights: tuple[int, ...]
    praise: RacePointer
    tip: RacePointer


class RaceReview(Review, frozen=True, kw_only=True, tag="race"):
    """Times are in seconds if the record is `timed`, and otherwise in moves by anyone."""

    timed: bool
    length: float
    seats: tuple[Run, ...]

    def own_chances(self, seat: int) -> list[Chance]:
        return [chance for chance in self.seats[seat].openings if chance.own and not chance.frozen]

    def marks(self, seat: int) -> Marks:
        """A choice is a finishing card that the player knew of, and a good one was taken."""
        known = [chance for chance in self.own_chances(seat) if chance.known]
        return Marks(len(known), sum(chance.outcome == "taken" for chance in known))

    def moments(self, seat: int) -> tuple[Moment, ...]:
        run = self.seats[seat]
        chances = (run.openings[place] for place in run.highlights)
        moments = [Moment(c.outcome == "taken", c.remark) for c in chances if c.own]
        caught = [Moment(False, catch.remark) for catch in run.catches if catch.own]
        # The last highlight is the one to be proud of.
        return (*caught, *moments[len(caught) - HIGHLIGHTS :])

    def text(self, writer: Writer) -> Iterator[str]:
        say, unit = writer.say, "seconds" if self.timed else "moves"

        def at(time: float | None) -> str:
            return "-" if time is None else say(f"review-at-{unit}", time=round(time))

        headings = [say(f"review-{c}") for c in ("pile", "swaps", "pauses", "longest", "finished")]
        for run in self.seats:
            yield from writer.wrap(writer.word(run.headline))
            yield from writer.wrap(" ".join(map(writer.word, run.stand_ins)), "  ")
            yield from takeaway_text(writer, run.praise, run.tip)
            rows = [
                (p.pile, p.swaps, p.pauses, f"{p.longest_pause:g}", at(p.finished))
                for p in run.piles
            ]
            yield from writer.table([headings, *rows])
            others = {p.pile: writer.word(p.finished_by) for p in run.piles if p.finished_by}
            for who in dict.fromkeys(others.values()):
                piles = ", ".join(f"#{pile}" for pile, by in others.items() if by == who)
                yield from writer.wrap(f"{who}: {piles}", "  ")
            for catch in run.catches:
                yield from writer.wrap(f"{at(catch.at)}: {writer.word(catch.remark)}", "  ")
            for chance in (run.openings[place] for place in run.highlights):
                lasted = say(f"review-lasted-{unit}", time=max(round(chance.end - chance.start), 1))
                told = f"{at(chance.start)}: {writer.word(chance.remark)} {lasted}"
                yield from writer.wrap(told, "  ")
            yield ""
        yield from writer.wrap(say(f"review-pause-{unit}"))
