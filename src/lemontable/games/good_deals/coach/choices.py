"""A seat's bids or sales now, valued from its observation alone."""

from typing import NamedTuple

import numpy as np

from lemontable.analysis.books import tidy, verdict_on
from lemontable.analysis.review import Grade, Hint, Phrase
from lemontable.core.bot import Observation
from lemontable.games.good_deals.coach.remarks import Critic
from lemontable.games.good_deals.encoding import ACTIONS
from lemontable.games.good_deals.expert.lookahead import WORLDS, glance, outcomes
from lemontable.games.good_deals.expert.network import Network
from lemontable.games.good_deals.expert.positions import Array, Positions
from lemontable.games.good_deals.pack import DealsPack
from lemontable.games.good_deals.view import DealsView

# A$ that a choice must surely give up to be a slip, and a mistake.
SLIP, MISTAKE = 5.0, 15.0
# A move costs nothing if the network makes it at least this often.
IN_THE_MIX = 0.05
# An allowance for the network's own errors: so many A$, and this share of a cost.
LEAST_DOUBT, DOUBT = 1.0, 0.15
# `stakes` only ranks the choices to praise, so a few moves stand for all.
SAMPLED_MOVES = 3


class Judgement(NamedTuple):
    """`worths` has each seat's expected final score after the move."""

    grade: Grade
    worths: Array


class Choices:
    def __init__(
        self, network: Network, now: Positions, pack: DealsPack, observation: Observation[DealsView]
    ) -> None:
        self._network, self._now, self._moves = network, now, observation.moves
        self._seat, self._critic = int(now.seat[0]), Critic(pack, observation.view)
        self.mix = dict(zip(ACTIONS, network.consider(now).by_move()[:, 0].tolist(), strict=True))
        self.best = max(self._moves, key=self.mix.__getitem__)

    def hint(self) -> Hint:
        return Hint(self.best, self._critic.words(self.best), self._critic.merit(self.best)[1])

    def judge(self, move: str) -> Judgement:
        places = (np.arange(SAMPLED_MOVES) + 0.5) * len(self._moves) / SAMPLED_MOVES
        tried = [move, self.best, *(self._moves[int(place)] for place in places)]
        actions = [*map(ACTIONS.index, tried)]
        rough = glance(self._network, self._now, actions).astype(float)
        stakes = max(rough[self._seat, 1] - rough[self._seat, 2:].mean(), 0)
        if self.mix[move] >= IN_THE_MIX:
            return Judgement(self._grade(move, np.zeros(WORLDS), stakes), rough[:, 0])
        made, advised = outcomes(self._network, self._now, actions[:2]).astype(float).swapaxes(0, 1)
        lost = advised - made
        rivals = (lost.sum(axis=0) - lost[self._seat]) / (self._now.players[0] - 1)
        # Money that the rivals lose too, as in a bidding war, does not count against a choice.
        given_up = lost[self._seat] - rivals * (rivals.mean() > 0)
        return Judgement(self._grade(move, given_up, stakes), made.mean(axis=1))

    def _grade(self, move: str, given_up: Array, stakes: float) -> Grade:
        cost, critic = max(_cents(given_up.mean()), 0.0), self._critic
        sampling = 1.96 * given_up.std(ddof=1) / WORLDS**0.5
        uncertainty = _cents(np.hypot(sampling, LEAST_DOUBT + DOUBT * cost)) if cost else 0.0
        best = self.best if cost else move
        verdict = verdict_on(cost, uncertainty, SLIP, MISTAKE) if self._moves[1:] else "forced"
        idea, remark = critic.fault(move, best) if cost else critic.merit(move)
        return Grade(
            move=move,
            best=best,
            cost=cost,
            uncertainty=uncertainty,
            stakes=_cents(stakes),
            verdict=verdict,
            idea=idea,
            remark=Phrase("coach-close") if cost and verdict in ("best", "fine") else remark,
            played=critic.words(move),
            better=critic.words(best),
        )


def _cents(amount: float) -> float:
    """Finer digits would differ from one processor to the next."""
    return tidy(round(float(amount), 2))
