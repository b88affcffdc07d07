"""The idea behind a good or a poor plan, and the numbers that show it."""

from collections.abc import Callable
from functools import cache

from lemontable.analysis.books import tidy
from lemontable.analysis.review import Phrase, Remark
from lemontable.games.lemonade_stand.plans import Plan
from lemontable.games.lemonade_stand.rules import NICKEL
from lemontable.games.lemonade_stand.values import Morning, StandValues
from lemontable.games.lemonade_stand.view import Sales

# A chance worth warning of.
REAL_RISK = 0.3


class Prospects:
    """A plan's day in each row that can still come up."""

    def __init__(self, days: list[tuple[float, Sales]]) -> None:
        self._days = days
        self.cups = max(sales.cups for _, sales in days)
        self.most_customers = max(sales.customers for _, sales in days)
        self.most_profit = max(sales.profit for _, sales in days)
        self.sold = self.mean(lambda sales: sales.sold)
        self.profit = self.mean(lambda sales: sales.profit)

    def mean(self, figure: Callable[[Sales], float]) -> float:
        return sum(chance * figure(sales) for chance, sales in self._days)


class PlanCritic:
    """Compares plans with the dollar cards laid so far, and no more."""

    def __init__(self, values: StandValues, position: Morning) -> None:
        self._till, self._position = values.outlook.till, position
        rows = self._till.weather[position.weather[-1]].rows
        self._rows = [
            pair for pair in zip(values.odds(position).tolist(), rows, strict=True) if pair[0]
        ]
        self.worths = dict(zip(values.outlook.plans, values.plans(position).tolist(), strict=False))
        self.best = self._best(lambda plan: True)
        self._prospects = cache(self._look_ahead)

    def swing(self, plan: Plan, card: int) -> float:
        """How far a rival's card would move the gap between this plan and the best."""
        plain = self._prospects(self.best).profit - self._prospects(plan).profit
        return abs(
            self._prospects(self.best, card).profit - self._prospects(plan, card).profit - plain
        )

    def sells_nothing(self, plan: Plan | None) -> bool:
        """Such a plan can tie for best, when mommy's nickel pays for it, but it earns no praise."""
        return plan is not None and not self._prospects(plan).cups

    def merit(self, plan: Plan) -> Remark:
        own = self._prospects(plan)
        sales = {"cups": own.cups, "sold": round(own.sold), "price": plan.price}
        if own.profit < 1:
            return "risk", Phrase("coach-good-caution", {"spent": plan.cost})
        if plan.signs and (extra := round(own.mean(lambda sales: sales.sign_bonus))):
            return "advertising", Phrase("coach-good-signs", {**sales, "extra": extra})
        return "waste", Phrase("coach-good-cups", {**sales, "profit": round(own.profit)})

    def fault(self, plan: Plan, better: Plan) -> Remark:
        """Names the one part whose change, towards the better plan, would have gained most."""
        if self.sells_nothing(plan):
            return "stock", Phrase("coach-no-cups", {"spent": plan.cost})
        wanted = _changes(plan, better)

        def is_one_step(other: Plan) -> bool:
            return len(changes := _changes(plan, other)) <= 1 and changes <= wanted

        fix = self._best(is_one_step)
        if self.worths[fix] - self.worths[plan] < (self.worths[self.best] - self.worths[plan]) / 4:
            fix = better
        own, fixed = self._prospects(plan), self._prospects(fix)
        if fixed.cups < own.cups > own.most_customers:
            return "waste", Phrase(
                "coach-never-sold", {"cups": own.cups, "most": own.most_customers}
            )
        if fix.cost < plan.cost and (warning := self._gamble(plan, fix)):
            return warning
        if fixed.cups != own.cups or sum(fix.cups) < sum(plan.cups):
            return self._wrong_cups(plan, fix)
        return (
            self._wrong_signs(plan, fix)
            if fix.signs != plan.signs
            else self._wrong_price(plan, fix)
        )

    def _gamble(self, plan: Plan, fix: Plan) -> Remark | None:
        own, fixed, cash = self._prospects(plan), self._prospects(fix), self._position.cash

        def broke(sales: Sales) -> bool:
            return cash + sales.profit <= NICKEL

        if own.mean(broke) - fixed.mean(broke) >= REAL_RISK:
            numbers = {"spent": plan.cost, "cash": cash, "chance": round(100 * own.mean(broke))}
            return "cash", Phrase("coach-all-in", {**numbers})
        losing = own.mean(lambda sales: sales.profit < 0)
        if losing >= REAL_RISK and own.most_profit > max(fixed.most_profit, 0):
            return "risk", Phrase(
                "coach-gamble", {"spent": plan.cost, "chance": round(100 * losing)}
            )
        return None

    def _wrong_cups(self, plan: Plan, fix: Plan) -> Remark:
        own, fixed = self._prospects(plan), self._prospects(fix)
        if fixed.cups < own.cups:
            return "waste", Phrase("coach-too-many-cups", {"cups": own.cups})
        if sum(fix.cups) <= sum(plan.cups):
            return "overpaying", Phrase(
                "coach-dear-cups",
                {
                    "cups": own.cups,
                    "spent": sum(plan.cups),
                    "more": fixed.cups,
                    "less": sum(fix.cups),
                },
            )
        return "stock", Phrase(
            "coach-too-few-cups", {"cups": own.cups, "most": fixed.most_customers}
        )

    def _wrong_signs(self, plan: Plan, fix: Plan) -> Remark:
        own = self._prospects(plan)
        numbers = {"spent": sum(plan.signs), "cups": own.cups}
        if sum(fix.signs) >= sum(plan.signs):
            return "advertising", Phrase(
                "coach-too-few-signs", {**numbers, "sold": round(own.sold)}
            )
        return "advertising", Phrase("coach-dear-signs", {**numbers})

    def _wrong_price(self, plan: Plan, fix: Plan) -> Remark:
        own, price = self._prospects(plan), plan.price
        if fix.price < price:
            chance = round(100 * own.mean(lambda sales: sales.demand < price))
            return "overpricing", Phrase("coach-too-dear", {"price": price, "chance": chance})
        chance = round(100 * own.mean(lambda sales: sales.demand > price))
        return "underpricing", Phrase("coach-too-cheap", {"price": price, "chance": chance})

    def _best(self, allowed: Callable[[Plan], bool]) -> Plan:
        return max(filter(allowed, self.worths), key=lambda plan: tidy(self.worths[plan]))

    def _look_ahead(self, plan: Plan, rival_card: int | None = None) -> Prospects:
        laid = [(0, card) for card in self._position.laid]
        played = self._till.in_order(laid if rival_card is None else [*laid, (1, rival_card)])
        return Prospects(
            [(chance, self._till.sell(0, plan, row, played)) for chance, row in self._rows]
        )


def _changes(plan: Plan, other: Plan) -> set[tuple[str, int]]:
    """Each part that differs, and whether the other plan has more of it, less or as much."""
    parts = {
        "price": ((plan.price,), (other.price,)),
        "cups": (plan.cups, other.cups),
        "signs": (plan.signs, other.signs),
    }
    return {
        (part, (sum(new) > sum(old)) - (sum(new) < sum(old)))
        for part, (old, new) in parts.items()
        if old != new
    }
