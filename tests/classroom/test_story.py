import pytest

from lemontable.analysis.review import Marks
from lemontable.classroom.debrief.analysis import SeatResult
from lemontable.classroom.debrief.story import build_podium, build_story


def make_results(*scores, unranked=()):
    defaults = {"won": False, "stopped": False, "stand_ins": 0, "expert": 8, "choices": ()}
    return {
        pupil: SeatResult(score=score, ranked=pupil not in unranked, marks=Marks(5, 2), **defaults)
        for pupil, score in enumerate(scores)
    }


@pytest.mark.parametrize(
    ("scores", "steps"),
    [
        ((5, 9, 7, 8, 1), [(1, (1,)), (2, (3,)), (3, (2,))]),
        ((9, 9, 7, 6, 1), [(1, (0, 1)), (3, (2,))]),
        ((9, 2, 2), [(1, (0,))]),
        ((4, 4), [(1, (0, 1))]),
        ((), []),
    ],
)
def test_equal_scores_share_a_step_and_the_podium_never_shows_who_came_last(scores, steps):
    assert [(step.rank, step.pupils) for step in build_podium(make_results(*scores))] == steps


def test_a_pupil_who_made_no_move_is_in_neither_the_podium_nor_the_story():
    seat_results = make_results(99, 9, 7, unranked={0})
    assert [step.pupils for step in build_podium(seat_results)] == [(1,)]
    stats = [(stat.label.message, stat.value) for stat in build_story(seat_results, (), money=True)]
    assert stats == [("story-money", 16), ("story-good", 4), ("debrief-matched", 1)]
