"""Lemonade Stand's puzzles: plans that differ in one thing, and then in several."""

from collections.abc import Sequence
from math import inf

from lemontable.analysis.puzzles import Judge, Setter, Stage
from lemontable.analysis.review import Phrase
from lemontable.core.bot import Observation
from lemontable.core.game import Game
from lemontable.games.lemonade_stand.coach import GameCoach
from lemontable.games.lemonade_stand.view import StandView

# Alone, with no dollar cards and one day to go, the best plan follows from the cards on show.
_ONE_DAY = {"days": 1, "dollar_effects": False}
_PACK = "summer-fair"
_FIRST_MIXED_LEVEL = 4


def _stage(choices: int, gap: tuple[float, float], cents: int) -> Stage:
    purses = tuple({**_ONE_DAY, "start_cents": cents + more} for more in range(0, 25, 5))
    return Stage(choices, gap, 1, purses, _PACK)


class StandSetter(Setter):
    stages = (
        _stage(2, (20, inf), 15),
        _stage(3, (12, 30), 25),
        _stage(3, (8, 16), 35),
        _stage(4, (6, 12), 45),
        _stage(4, (3, 7), 55),
    )

    def judge(self, game: Game, observation: Observation[StandView]) -> Judge:
        choices = GameCoach(game).choices(observation)
        return Judge(choices.best, choices.grade)

    def decoys(
        self, observation: Observation[StandView], judge: Judge, level: int
    ) -> Sequence[str]:
        most = 1 if level < _FIRST_MIXED_LEVEL else 2
        plans = (move for move in observation.moves if " cups " in move)
        return [plan for plan in plans if 0 < _differences(plan, judge.best) <= most]

    def question(self, observation: Observation[StandView]) -> Phrase:
        last = observation.view.day == observation.view.days
        return Phrase("puzzle-ask-today" if last else "puzzle-ask-week")


def _differences(plan: str, other: str) -> int:
    """Of the price, the cups and the signs."""
    return sum(a != b for a, b in zip(_parts(plan), _parts(other), strict=True))


def _parts(plan: str) -> tuple[str, str, str]:
    rest, _, signs = plan.partition(" signs ")
    price, _, cups = rest.partition(" cups ")
    return price, cups, signs
