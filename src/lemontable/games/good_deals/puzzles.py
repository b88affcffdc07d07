"""Good Deals' puzzles: a bid or a sale in a short game."""

from collections.abc import Sequence
from math import inf

from lemontable.analysis.puzzles import Judge, Setter, Stage
from lemontable.analysis.review import Phrase
from lemontable.core.bot import Observation
from lemontable.core.game import Game
from lemontable.games.good_deals.coach import GameCoach
from lemontable.games.good_deals.view import DealsView

_SHORT = ({"rounds": 4, "start_cash": 30},)
# A move that the coach itself makes less often than this is one of several right answers.
_CLEARLY_BEST = 0.6


class DealsSetter(Setter):
    stages = (
        Stage(2, (25, inf), 3, _SHORT),
        Stage(2, (14, 25), 3, _SHORT),
        Stage(3, (11, 25), 3, _SHORT),
        Stage(3, (8, 17), 3, _SHORT),
        Stage(3, (5, 13), 4, _SHORT),
    )
    tried = 0.1

    def judge(self, game: Game, observation: Observation[DealsView]) -> Judge | None:
        choices = GameCoach(game).choices(observation)
        if choices.mix[choices.best] < _CLEARLY_BEST:
            return None
        return Judge(choices.best, lambda move: choices.judge(move).grade)

    def decoys(
        self, observation: Observation[DealsView], judge: Judge, level: int
    ) -> Sequence[str]:
        others = [move for move in observation.moves if move != judge.best]
        bids = [move for move in others if move.startswith("bid")]
        # Neighbouring bids come to much the same, and each takes a while to judge.
        return [move for move in others if move not in bids] + bids[:: len(bids) // 4 + 1]

    def question(self, observation: Observation[DealsView]) -> Phrase:
        return Phrase(f"puzzle-ask-{observation.view.phase}")
