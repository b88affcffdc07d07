"""Builds the debrief topics common to all games: luck and progress."""

from collections.abc import Mapping, Sequence
from statistics import median, stdev

from lemontable.analysis.debrief import (
    Figure,
    Point,
    Series,
    Stat,
    Talk,
    Topic,
    mean,
    percent,
    scattered,
)
from lemontable.analysis.review import Marks, Phrase

# With fewer pupils than this, no change is reported as significant.
MIN_TREND_SAMPLE_SIZE = 5
# The headline names luck or decisions only if its range exceeds the other's by this factor.
DOMINANCE_RATIO = 1.5


def build_luck_talk(marks: Mapping[int, Marks]) -> Talk:
    coordinates = {
        pupil: (pupil_marks.luck, pupil_marks.given_up)
        for pupil, pupil_marks in marks.items()
        if pupil_marks.choices and pupil_marks.luck is not None and pupil_marks.given_up is not None
    }
    if not coordinates:
        return Talk()
    lucks, costs = zip(*coordinates.values(), strict=True)
    labelled_pupils = _select_labelled_pupils(coordinates, marks)
    points = tuple(
        Point(luck, 0.0 - cost, pupil=pupil if pupil in labelled_pupils else None)
        for pupil, (luck, cost) in coordinates.items()
    )
    luck_gap, choice_gap = round(max(lucks) - min(lucks)), round(max(costs) - min(costs))
    dominant_factor = "both"
    if max(luck_gap, choice_gap) > DOMINANCE_RATIO * min(luck_gap, choice_gap):
        dominant_factor = "luck" if luck_gap > choice_gap else "choices"
    figure = Figure(
        title=Phrase("debrief-luck-chart"),
        x=Phrase("debrief-luck-axis"),
        x_unit="money",
        y=Phrase("debrief-choices-axis"),
        unit="money",
        series=(Series(Phrase("debrief-one-pupil"), "dots", "class", points),),
    )
    stats = (
        Stat(round(mean(lucks)), "money", Phrase("debrief-luck-average")),
        Stat(-round(mean(costs)), "money", Phrase("debrief-choices-average")),
        Stat(luck_gap, "money", Phrase("debrief-luck-gap")),
        Stat(choice_gap, "money", Phrase("debrief-choices-gap")),
    )
    name, headline = Phrase("debrief-luck"), Phrase(f"debrief-luck-{dominant_factor}")
    if len(coordinates) == 1:
        return Talk((Topic(name, name, stats[:2], (figure,)),))
    gaps = Phrase("debrief-ask-luck", {"money_luck": luck_gap, "money_choices": choice_gap})
    return Talk((Topic(name, headline, stats, (figure,)),), (gaps,))


def _select_labelled_pupils(
    coordinates: Mapping[int, tuple[float, float]], marks: Mapping[int, Marks]
) -> set[int]:
    """Select the pupils with the lowest cost and the most luck, unless their cost is high.

    A pupil is eligible only with a cost that is below the median or is the minimum.
    """
    costs = [cost for _, cost in coordinates.values()]
    median_cost, min_cost = median(costs), min(costs)
    eligible_pupils = {
        pupil for pupil, (_, cost) in coordinates.items() if cost < median_cost or cost == min_cost
    }
    # Exclude pupils with few decisions, whose cost is low only because they were absent.
    min_choice_count = median(marks[pupil].choices for pupil in coordinates) / 2
    active_pupils = (pupil for pupil in coordinates if marks[pupil].choices >= min_choice_count)
    best_pupil = min(active_pupils, key=lambda pupil: coordinates[pupil][1])
    return eligible_pupils & {best_pupil, max(coordinates, key=lambda pupil: coordinates[pupil][0])}


def build_progress_talk(games: Sequence[Mapping[int, Marks]], numbers: Sequence[int]) -> Talk:
    """Compare the shares of good decisions, because scores depend on the deal."""
    if len(games) < 2:
        return Talk()
    pairs = [
        (before.share, after.share)
        for pupil, after in games[-1].items()
        if after.choices and (before := games[-2].get(pupil)) and before.choices
    ]
    if not pairs:
        return Talk()
    before_share, after_share = (round(mean(shares)) for shares in zip(*pairs, strict=True))
    changes = [after - before for before, after in pairs]
    improved_count = sum(change > 0 for change in changes)
    shares = [[marks.share for marks in game.values() if marks.choices] for game in games]
    bars = tuple(
        Point(index, percent(mean(game), 100)) for index, game in enumerate(shares) if game
    )
    by_game = Figure(
        title=Phrase("debrief-progress-by-game"),
        y=Phrase("debrief-good-choices"),
        unit="percent",
        categories=tuple(Phrase("debrief-game", {"number": n}) for n in numbers),
        series=(Series(Phrase("debrief-the-class"), "bars", "class", bars),),
    )
    rounded_pairs = [(round(before), round(after)) for before, after in pairs]
    improved_points = scattered(pair for pair in rounded_pairs if pair[1] > pair[0])
    other_points = scattered(pair for pair in rounded_pairs if pair[1] <= pair[0])
    by_pupil = Figure(
        title=Phrase("debrief-progress-by-pupil"),
        x=by_game.categories[-2],
        x_unit="percent",
        y=by_game.categories[-1],
        unit="percent",
        series=(
            Series(Phrase("debrief-improved"), "dots", "good", improved_points),
            Series(Phrase("debrief-not-improved"), "dots", "class", other_points),
            Series(Phrase("debrief-no-change"), "line", "plain", (Point(0, 0), Point(100, 100))),
        ),
    )
    stats = (
        Stat(before_share, "percent", Phrase("debrief-good-before")),
        Stat(after_share, "percent", Phrase("debrief-good-after")),
        Stat(improved_count, "count", Phrase("debrief-pupils-improved", {"all": len(pairs)})),
    )
    headline = Phrase(f"debrief-progress-{_classify_trend(changes)}")
    return Talk(
        (Topic(Phrase("debrief-progress"), headline, stats, (by_game, by_pupil)),),
        (Phrase("debrief-ask-progress", {"before": before_share, "after": after_share}),),
    )


def _classify_trend(changes: Sequence[float]) -> str:
    """Treat the mean change as significant if it exceeds twice its standard error."""
    if len(changes) < MIN_TREND_SAMPLE_SIZE:
        return "few"
    if abs(mean(changes)) <= 2 * stdev(changes) / len(changes) ** 0.5:
        return "same"
    return "better" if mean(changes) > 0 else "worse"
