"""Every move that a stand could make now, each valued from that seat's view alone."""

from functools import cached_property
from statistics import fmean

from lemontable.analysis.books import tidy, verdict_on
from lemontable.analysis.review import Grade, Hint, Idea, Phrase, Remark
from lemontable.core.bot import Observation
from lemontable.core.tuples import without
from lemontable.games.lemonade_stand.coach.remarks import PlanCritic
from lemontable.games.lemonade_stand.outlook import Cards
from lemontable.games.lemonade_stand.plans import Plan
from lemontable.games.lemonade_stand.rules import DOLLAR, StandRules
from lemontable.games.lemonade_stand.values import Morning, StandValues
from lemontable.games.lemonade_stand.view import StandView

# Cents that a choice must surely give up to be a slip, and a mistake.
SLIP, MISTAKE = 1.0, 4.0
# The share by which an estimate may be out, since it reshuffles the weather and buys no cards.
ROUGHNESS = 0.15
# The default pack's decks have this many different cards.
MOST_TRIED = 12


def sample_of(cards: Cards) -> Cards:
    """All of them, or an even spread if a custom deck would take minutes to try."""
    if len(set(cards)) <= MOST_TRIED:
        return cards
    return tuple(cards[(2 * n + 1) * len(cards) // (2 * MOST_TRIED)] for n in range(MOST_TRIED))


def unseen_dollars(rules: StandRules, view: StandView) -> Cards:
    assert view.hand is not None
    seen = (*view.played, *view.hand.dollars, *view.hand.laid)
    return sample_of(without(rules.start().dollars_left, seen))


class Choices:
    def __init__(
        self,
        rules: StandRules,
        values: StandValues,
        observation: Observation[StandView],
        *,
        exact: bool,
    ) -> None:
        assert observation.seat is not None
        self.rules, self.values, self.exact, self.view = rules, values, exact, observation.view
        self.position = position = Morning.of(self.view, observation.seat)
        self.unseen = unseen_dollars(rules, self.view)
        self.critic = PlanCritic(values, position)
        # Plans come first, so that a card is never advised when it would add nothing.
        self.worths = {plan.text: worth for plan, worth in self.critic.worths.items()}
        for move in observation.moves:
            if move == "buy":
                self.worths[move] = self._buying(position)
            elif move not in self.worths:
                laid = position.laying((_card(move),))
                # Laying a card does not give up buying one afterwards.
                buying = self._buying(laid) if "buy" in observation.moves else 0
                self.worths[move] = max(values.best(laid), buying)
        self.best = max(self.worths, key=lambda move: tidy(self.worths[move]))

    def hint(self) -> Hint:
        return Hint(self.best, self._words(self.best), self._merit(self.best)[1])

    def grade(self, move: str) -> Grade:
        top = self.worths[self.best]
        cost = max(tidy(top - self.worths[move]), 0.0)
        best = self.best if cost else move
        uncertainty = 0.0 if self.exact or not cost else self._doubt(move, cost)
        verdict = verdict_on(cost, uncertainty, SLIP, MISTAKE)
        if verdict == "best" and self.critic.sells_nothing(self.rules.plans.get(move)):
            verdict = "fine"
        idea, remark = self._fault(move, cost) if verdict != "best" and cost else self._merit(move)
        return Grade(
            move=move,
            best=best,
            cost=cost,
            uncertainty=tidy(uncertainty),
            stakes=tidy(top - fmean(self.worths.values())),
            verdict=verdict,
            idea=idea,
            remark=Phrase("coach-close") if verdict == "fine" else remark,
            played=self._words(move),
            better=self._words_for_the_day(best, idea),
        )

    def _buying(self, position: Morning) -> float:
        return fmean(self.values.best(position.buying(card)) for card in self.unseen)

    def _doubt(self, move: str, cost: float) -> float:
        """An allowance for cards kept or bought, and for what a rival's card could change."""
        day, rough = len(self.position.weather), cost
        for choice in (move, self.best):
            if choice.startswith("dollar") and day < self.rules.days:
                rough += float(self.values.keeping(_card(choice), day).mean())
        plans = self.rules.plans
        rivalry = 0.0
        if move in plans:
            swings = [self.critic.swing(plans[move], card) for card in self.unseen]
            rivalry = self._cards_expected_today * fmean(swings or [0])
        return ROUGHNESS * rough + rivalry

    @cached_property
    def _cards_expected_today(self) -> float:
        """If rivals spread their hidden cards evenly over the days left."""
        view = self.view
        hidden = sum(stand.cards for seat, stand in enumerate(view.stands) if seat != view.seat)
        return hidden / (view.days - view.day + 1)

    def _merit(self, move: str) -> Remark:
        if plan := self.rules.plans.get(move):
            return self.critic.merit(plan)
        if move == "buy":
            return "bargain", Phrase("coach-good-buy", {"left": self.position.cash - DOLLAR})
        return "timing", self._about_card("coach-good-card", move)

    def _fault(self, move: str, cost: float) -> Remark:
        if move == "buy":
            return "cash", Phrase("coach-early-buy", {"left": self.position.cash - DOLLAR})
        if (plan := self.rules.plans.get(move)) is None:
            days = self.rules.days - len(self.position.weather)
            return "timing", self._about_card("coach-early-card", move, days=days)
        plan_alone = self.critic.worths[self.critic.best] - self.worths[move]
        better = self._plan_after(self.best)
        if plan_alone >= cost / 2 and better != plan:
            return self.critic.fault(plan, better)
        if self.best == "buy":
            return "bargain", Phrase("coach-missed-buy", {"cash": self.position.cash})
        gain = max(round(cost - plan_alone), 1)
        return "timing", self._about_card("coach-missed-card", self.best, gain=gain)

    def _words(self, move: str) -> Phrase:
        if plan := self.rules.plans.get(move):
            cups = sum(self.rules.till.coins[coin].cups for coin in plan.cups)
            coins = {"cup_coins": _coins(plan.cups), "sign_coins": _coins(plan.signs)}
            numbers = {"price": plan.price, "cups": cups, "signs": sum(plan.signs)}
            return Phrase("coach-plan", {**numbers, **coins, "plan": plan.text})
        return Phrase("coach-buy") if move == "buy" else self._about_card("coach-lay", move)

    def _words_for_the_day(self, move: str, idea: Idea) -> Phrase:
        """A move with a card gives way to, or comes with, the plan that the remark is about."""
        if move == "buy" and idea != "bargain":
            return self._words(self.critic.best.text)
        if not move.startswith("dollar"):
            return self._words(move)
        plan = self._plan_after(move)
        return Phrase("coach-lay-then", self._words(move).details | self._words(plan.text).details)

    def _plan_after(self, move: str) -> Plan:
        if move.startswith("dollar"):
            return PlanCritic(self.values, self.position.laying((_card(move),))).best
        return self.critic.best

    def _about_card(self, message: str, move: str, **numbers: int) -> Phrase:
        return Phrase(message, {"card": self.rules.till.dollars[_card(move)].name, **numbers})


def _card(move: str) -> int:
    return int(move.removeprefix("dollar "))


def _coins(coins: tuple[int, ...]) -> str:
    return " + ".join(f"{coin}¢" for coin in coins) or "none"
