"""A stand's day as its owner works it out: customers, cups sold, revenue, profit and tax."""

from collections.abc import Iterator

from lemontable.analysis.review import Phrase
from lemontable.analysis.sums import questions
from lemontable.analysis.sums.choices import Sums
from lemontable.analysis.sums.exercise import (
    Exercise,
    SumLine,
    Takings,
    Workbook,
    asked,
    given,
    profit_line,
    tax_lines,
)
from lemontable.core.bot import Observation
from lemontable.core.game import Game
from lemontable.games.lemonade_stand.view import DayPlayed, Sales, StandView

# Any more is too long to add up cup by cup.
MOST_CUPS_ADDED = 6


def workbook(game: Game, seen: Observation[StandView], seat: int, sums: Sums) -> Workbook:
    exercises, takings = [], []
    for at, event in enumerate(seen.events):
        if isinstance(event, DayPlayed):
            sales, title = event.day.sales[seat], Phrase("stand-day", {"day": event.day.number})
            lines = (
                *_cups_sold(sales),
                *_revenue(sales, sums),
                given("cost", sales.cost),
                profit_line(sales.revenue, sales.cost),
                *tax_lines(sums.tax, sales.sold, sales.revenue, sales.profit),
            )
            exercises.append(Exercise("day", at, title, lines))
            takings.append(Takings(title, sales.cost, sales.revenue))
    return Workbook(tuple(exercises), tuple(takings))


def _cups_sold(sales: Sales) -> Iterator[SumLine]:
    by_cards = _changed(sales, "customers", "scale_customers")
    changes = {"signs": sales.sign_bonus, "card-customers": by_cards, "penalty": -sales.penalty}
    terms = [sales.passers_by, *filter(None, changes.values())]
    if len(terms) > 1 and sum(terms) == sales.customers:
        yield given("passers-by", sales.passers_by, money=False)
        yield from (given(id, by, money=False, signed=True) for id, by in changes.items() if by)
        yield asked("customers", questions.total(Phrase("sums-ask-customers"), terms), money=False)
    else:
        yield given("customers", sales.customers, money=False)
    yield given("cups", sales.cups, money=False)
    sold = questions.smaller(Phrase("sums-ask-sold"), sales.customers, sales.cups)
    slips = {sales.customers: "sums-hint-no-cups", sales.cups: "sums-hint-no-customers"}
    yield asked("sold", sold.minding(slips), money=False)


def _revenue(sales: Sales, sums: Sums) -> Iterator[SumLine]:
    sold, each, ask = sales.sold, sales.paid_each, Phrase("sums-ask-revenue")
    extra = _changed(sales, "cents")
    yield given("each", each)
    if extra:
        yield given("card-money", extra, signed=True)
    can_add = 2 <= sold <= MOST_CUPS_ADDED
    if sold * each + extra != sales.revenue or not (can_add or sums.reaches("multiplying")):
        yield given("revenue", sales.revenue)
        return
    if sums.reaches("multiplying"):
        question = questions.product(ask, sold, each, extra)
    else:
        question = questions.total(ask, [*[each] * sold, *filter(None, [extra])])
    slips = {
        sales.cups * each + extra: "sums-hint-only-sold",
        sales.customers * each + extra: "sums-hint-only-sold",
        sold * sales.plan.price + extra: "sums-hint-price-paid",
    }
    yield asked("revenue", question.minding(slips))


def _changed(sales: Sales, *kinds: str) -> int:
    return sum(change.amount for change in sales.changes if change.kind in kinds)
