"""Builds a debrief's podium and class totals. It never reveals who came last."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from msgspec import Struct, field

from lemontable.analysis.debrief import Stat, Topic
from lemontable.analysis.review import Phrase
from lemontable.classroom.debrief.analysis import SeatResult

MAX_PODIUM_RANK = 3


class PodiumStep(Struct, frozen=True):
    """Pupils with equal scores share a `rank`."""

    rank: int = field(name="place")
    score: int
    pupils: tuple[int, ...]


def build_podium(results: Mapping[int, SeatResult]) -> tuple[PodiumStep, ...]:
    """Omit the lowest score unless all pupils have it, so that last place is never shown."""
    ranked = sorted((-result.score, pupil) for pupil, result in results.items() if result.ranked)
    steps: list[PodiumStep] = []
    for score, tied_pairs in groupby(ranked, key=lambda pair: -pair[0]):
        rank = 1 + sum(len(step.pupils) for step in steps)
        steps.append(PodiumStep(rank, score, tuple(pupil for _, pupil in tied_pairs)))
    return tuple(step for step in steps[:-1] or steps if step.rank <= MAX_PODIUM_RANK)


def build_story(
    results: Mapping[int, SeatResult], topics: Sequence[Topic], *, money: bool
) -> tuple[Stat, ...]:
    """Return statistics about the class as a whole. `topics` are the game-specific topics."""
    ranked = [result for result in results.values() if result.ranked]
    if not ranked:
        return ()
    total = sum(result.score for result in ranked)
    total_label = Phrase("story-money" if money else "story-points")
    story = [Stat(total, "money" if money else "count", total_label)]
    story += [stat for topic in topics for stat in topic.stats[:1] if stat.value][:2]
    if good_count := sum(result.marks.good for result in ranked):
        choice_count = sum(result.marks.choices for result in ranked)
        story.append(Stat(good_count, "count", Phrase("story-good", {"all": choice_count})))
    matched = [
        item for item in ranked if item.expert is not None and item.score >= round(item.expert)
    ]
    if matched:
        story.append(Stat(len(matched), "count", Phrase("debrief-matched", {"all": len(ranked)})))
    return tuple(story)
