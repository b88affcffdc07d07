"""The debrief of Lemon and Limonada: whether more swaps finish more piles, and chances missed."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from msgspec import Struct

from lemontable.analysis.debrief import (
    Debriefer,
    Figure,
    Ledger,
    Played,
    Series,
    Stat,
    Talk,
    Topic,
    averaged,
    in_turn,
    mean,
    own_moves,
    percent,
    scattered,
)
from lemontable.analysis.review import Phrase
from lemontable.core.match import Match
from lemontable.games.lemon.review import RaceReview, Run
from lemontable.games.lemon.view import CardTaken, PileFinished, PileLifted


class Racing(Struct, frozen=True):
    """All the pupil's own: looks and swaps by pile, and the piles that they finished, in order."""

    looks: dict[int, int]
    swaps: dict[int, int]
    finished: tuple[int, ...]
    won: bool

    @property
    def all_swaps(self) -> int:
        return sum(self.swaps.values())


class GameDebriefer(Debriefer[Racing]):
    wants_expert = False

    def facts(self, match: Match, seat: int) -> Racing:
        own_look, own_take = (iter(own_moves(match, seat, verb)) for verb in ("look", "take"))
        looks, swaps = Counter[int](), Counter[int]()
        held, own, finished = 0, False, []
        for event in match.events(None):
            if isinstance(event, PileLifted) and event.seat == seat:
                held, own = event.pile, next(own_look)
                looks[held] += own
            elif isinstance(event, CardTaken) and event.seat == seat:
                own = next(own_take)
                swaps[held] += own
            elif isinstance(event, PileFinished) and event.seat == seat and own:
                finished.append(event.pile)
        return Racing(dict(looks), dict(swaps), tuple(finished), seat in match.standings().winners)

    def talk(self, pupils: Sequence[Played[Racing]]) -> Talk:
        racers = [pupil.facts for pupil in pupils if pupil.facts.all_swaps]
        if not racers:
            return Talk()
        outcomes = Counter(
            chance.outcome if chance.known else "unseen"
            for pupil in pupils
            for chance in cast(RaceReview, pupil.review).own_chances(pupil.seat)
        )
        kinds = ("taken", "lost", "left", "unseen")
        counts = in_turn(outcomes[kind] for kind in kinds)
        chances = Topic(
            Phrase("debrief-race-chances"),
            Phrase("debrief-race-chances-headline", {"count": outcomes.total()}),
            tuple(
                Stat(percent(outcomes[k], outcomes.total()), "percent", Phrase(f"debrief-race-{k}"))
                for k in kinds
            ),
            (
                Figure(
                    title=Phrase("debrief-race-chances-chart"),
                    y=Phrase("debrief-race-chances"),
                    unit="count",
                    categories=tuple(Phrase(f"debrief-race-{kind}") for kind in kinds),
                    series=(Series(Phrase("debrief-the-class"), "bars", "class", counts),),
                ),
            ),
        )
        topics = (_swaps(racers), chances) if outcomes else (_swaps(racers),)
        caught = sum(catch.own for pupil in pupils for catch in _run(pupil).catches)
        return Talk(topics, _questions(racers, outcomes, caught))

    def ledger(self, pupil: Played[Racing]) -> Ledger:
        race, another = pupil.facts, Phrase("debrief-race-by-another")
        order = {pile: place for place, pile in enumerate(race.finished, 1)}
        rows = (
            (
                Phrase("debrief-race-pile", {"pile": work.pile}),
                race.looks.get(work.pile, 0),
                race.swaps.get(work.pile, 0),
                order.get(work.pile, another if work.finished_by else None),
            )
            for work in _run(pupil).piles
        )
        columns = ("review-pile", "debrief-race-looks", "review-swaps", "debrief-race-order")
        return Ledger(tuple(map(Phrase, columns)), tuple(rows))


def _run(pupil: Played[Racing]) -> Run:
    return cast(RaceReview, pupil.review).seats[pupil.seat]


def _swaps(racers: Sequence[Racing]) -> Topic:
    def dots(*, won: bool) -> Series:
        points = scattered((r.all_swaps, len(r.finished)) for r in racers if r.won == won)
        label = Phrase("debrief-race-winners" if won else "debrief-race-others")
        return Series(label, "dots", "good" if won else "class", points)

    costs = averaged(
        (at, r.swaps.get(pile, 0)) for r in racers for at, pile in enumerate(r.finished)
    )
    figures = (
        Figure(
            title=Phrase("debrief-race-swaps-chart"),
            x=Phrase("review-swaps"),
            y=Phrase("debrief-race-piles"),
            unit="count",
            series=(dots(won=False), dots(won=True)),
        ),
        Figure(
            title=Phrase("debrief-race-order-chart"),
            y=Phrase("review-swaps"),
            unit="count",
            categories=tuple(
                Phrase("debrief-race-nth", {"place": at + 1}) for at in range(len(costs))
            ),
            series=(Series(Phrase("debrief-the-class"), "bars", "class", costs),),
        ),
    )
    stats = [Stat(sum(r.all_swaps for r in racers), "count", Phrase("debrief-race-all-swaps"))]
    for won, name in ((True, "winners"), (False, "others")):
        if group := [racer for racer in racers if racer.won == won]:
            piles = sum(len(racer.finished) for racer in group)
            each = round(sum(racer.all_swaps for racer in group) / max(piles, 1), 1)
            stats += [Stat(each, "count", Phrase(f"debrief-race-{name}-swaps"))] * bool(piles)
    headline = Phrase("debrief-race-swaps-headline")
    return Topic(Phrase("review-swaps"), headline, tuple(stats), figures[: 1 + bool(costs)])


def _questions(racers: Sequence[Racing], outcomes: Counter[str], caught: int) -> tuple[Phrase, ...]:
    swaps = {"count": round(mean(racer.all_swaps for racer in racers))}
    counts = {
        "left": outcomes["left"],
        "lost": outcomes["lost"],
        "unseen": outcomes["unseen"],
        "uno": caught,
    }
    return (
        Phrase("debrief-race-ask-swaps", {**swaps}),
        *(Phrase(f"debrief-race-ask-{kind}", {"count": n}) for kind, n in counts.items() if n),
    )
