"""Lemonade Stand's debrief: price and cups against the forecast, and what was wasted."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from msgspec import Struct

from lemontable.analysis.debrief import (
    Debriefer,
    Figure,
    Ledger,
    Played,
    Point,
    Series,
    Stat,
    Talk,
    Topic,
    Unit,
    averaged,
    in_turn,
    mean,
    money_ledger,
    own_moves,
    percent,
    scattered,
)
from lemontable.analysis.review import Phrase
from lemontable.core.match import Match
from lemontable.games.lemonade_stand.pack import Row
from lemontable.games.lemonade_stand.rules import NICKEL
from lemontable.games.lemonade_stand.view import DayPlayed, MommyHelped, Sales, StandView


class StandDay(Struct, frozen=True):
    """`place` counts the days from 0, and `own` is whether the pupil sealed the plan.

    `helped` if Mommy gave a nickel that evening.
    """

    place: int
    forecast: tuple[Row, ...]
    weather: Row
    sales: Sales
    own: bool
    helped: bool

    @property
    def spoiled(self) -> int:
        return self.sales.cups - self.sales.sold

    @property
    def turned_away(self) -> int:
        return self.sales.customers - self.sales.sold

    @property
    def too_dear(self) -> bool:
        return self.sales.plan.price > self.sales.demand


type Days = Sequence[StandDay]


class GameDebriefer(Debriefer[Days]):
    def rounds(self, match: Match) -> int:
        return len(match.view(None).ledger)

    def facts(self, match: Match, seat: int) -> Days:
        view: StandView = match.view(None)
        forecasts = {card.id: card.rows for card in self.game.pack.weather}
        own = own_moves(match, seat, "price")
        helped: list[bool] = []
        for event in match.events(None):
            if isinstance(event, DayPlayed):
                helped.append(False)
            elif event == MommyHelped(seat):
                helped[-1] = True
        return [
            StandDay(at, forecasts[day.forecast], day.weather, day.sales[seat], own[at], helped[at])
            for at, day in enumerate(view.ledger)
        ]

    def talk(self, pupils: Sequence[Played[Days]]) -> Talk:
        days = [day for pupil in pupils for day in pupil.facts if day.own]
        experts = [day for pupil in pupils for game in pupil.experts for day in game]
        if not days:
            return Talk()
        return Talk((_plans(days, experts), _waste(days, experts)), _questions(days, experts))

    def ledger(self, pupil: Played[Days]) -> Ledger:
        columns = ("day", "price", "demand", "cups", "sold", "spoiled", "signs", "profit")
        rows: list[tuple[Phrase | int, ...]] = [
            (
                Phrase("debrief-stand-row", {**_sky(day), "own": int(day.own)}),
                day.sales.plan.price,
                day.sales.demand,
                day.sales.cups,
                day.sales.sold,
                day.spoiled,
                sum(day.sales.plan.signs),
                day.sales.profit,
            )
            for day in pupil.facts
        ]
        if nickels := sum(day.helped for day in pupil.facts):
            rows.append((Phrase("stand-mommy"), NICKEL * nickels))
        return money_ledger([f"debrief-stand-column-{c}" for c in columns], pupil, rows)


def _plans(days: Days, experts: Days) -> Topic:
    def figure(name: str, unit: Unit, chosen: Callable[[StandDay], int], field: str) -> Figure:
        of_row = attrgetter(field)
        lows = averaged((day.place, min(map(of_row, day.forecast))) for day in days)
        tops = averaged((day.place, max(map(of_row, day.forecast))) for day in days)
        band = tuple(Point(low.x, low.y, top=top.y) for low, top in zip(lows, tops, strict=True))
        real = averaged((day.place, of_row(day.weather)) for day in days)
        ours = scattered((day.place, chosen(day)) for day in days)
        theirs = averaged((day.place, chosen(day)) for day in experts if day.place <= lows[-1].x)
        return Figure(
            title=Phrase(f"debrief-stand-{name}"),
            y=Phrase(f"debrief-stand-{name}-axis"),
            unit=unit,
            categories=_calendar(days),
            series=(
                Series(Phrase("debrief-stand-forecast"), "band", "plain", band),
                Series(Phrase("debrief-the-class"), "dots", "class", ours),
                Series(Phrase("debrief-stand-real"), "line", "plain", real),
                Series(Phrase("debrief-the-expert"), "line", "expert", theirs),
            ),
        )

    dear = sum(day.too_dear for day in days)
    cheap = sum(day.sales.plan.price < day.sales.demand for day in days)
    return Topic(
        Phrase("debrief-stand-plans"),
        Phrase("debrief-stand-plans-headline"),
        (
            Stat(percent(dear, len(days)), "percent", Phrase("debrief-stand-dear")),
            Stat(percent(cheap, len(days)), "percent", Phrase("debrief-stand-cheap")),
            Stat(_usual_profit(days), "money", Phrase("debrief-stand-profit")),
            Stat(_usual_profit(experts), "money", Phrase("debrief-stand-expert-profit")),
        ),
        (
            figure("price", "money", lambda day: day.sales.plan.price, "demand"),
            figure("cups", "count", lambda day: day.sales.cups, "customers"),
        ),
    )


def _waste(days: Days, experts: Days) -> Topic:
    calendar = _calendar(days)

    def daily(amount: Callable[[StandDay], int]) -> tuple[Point, ...]:
        places = range(len(calendar))
        return in_turn(sum(amount(day) for day in days if day.place == at) for at in places)

    cost = sum(sum(d.sales.plan.cups) * d.spoiled / d.sales.cups for d in days if d.spoiled)
    figure = Figure(
        title=Phrase("debrief-stand-waste-chart"),
        y=Phrase("debrief-stand-cups-axis"),
        unit="count",
        categories=calendar,
        series=(
            Series(Phrase("debrief-stand-sold"), "bars", "good", daily(lambda d: d.sales.sold)),
            Series(Phrase("debrief-stand-spoiled"), "bars", "bad", daily(lambda d: d.spoiled)),
            Series(
                Phrase("debrief-stand-unserved"), "bars", "plain", daily(lambda d: d.turned_away)
            ),
        ),
    )
    return Topic(
        Phrase("debrief-stand-waste"),
        Phrase("debrief-stand-waste-headline", {**_cup_counts(days)}),
        (
            Stat(_wasted(days), "percent", Phrase("debrief-stand-wasted")),
            Stat(_wasted(experts), "percent", Phrase("debrief-stand-expert-wasted")),
            Stat(round(cost), "money", Phrase("debrief-stand-waste-cost")),
            Stat(sum(d.turned_away for d in days), "count", Phrase("debrief-stand-turned-away")),
        ),
        (figure,),
    )


def _questions(days: Days, experts: Days) -> tuple[Phrase, ...]:
    by_day = [[day for day in days if day.place == at] for at in sorted({d.place for d in days})]
    questions = []
    worst = max(by_day, key=lambda same: sum(day.spoiled for day in same))
    if any(day.spoiled for day in worst):
        details = {"day": worst[0].place + 1, **_cup_counts(worst)}
        questions.append(Phrase("debrief-stand-ask-waste", {**details}))
    dearest = max(by_day, key=lambda same: sum(day.too_dear for day in same))
    if dear := sum(day.too_dear for day in dearest):
        details = {"day": dearest[0].place + 1, "count": dear, "all": len(dearest)}
        questions.append(Phrase("debrief-stand-ask-price", {**details}))
    signed = [day for day in days if day.sales.plan.signs]
    if signed and (bare := [day for day in days if not day.sales.plan.signs]):
        details = {
            "money_with": round(_usual_profit(signed)),
            "money_without": round(_usual_profit(bare)),
        }
        questions.append(Phrase("debrief-stand-ask-signs", {**details}))
    if turned_away := sum(day.turned_away for day in days):
        details = {"count": turned_away, "expert": _wasted(experts)}
        questions.append(Phrase("debrief-stand-ask-stock", {**details}))
    return tuple(questions)


def _calendar(days: Days) -> tuple[Phrase, ...]:
    """A day's sky is named only if it was the same at every table."""
    names = []
    for place in range(max(day.place for day in days) + 1):
        skies = {day.weather.sky for day in days if day.place == place}
        sky = skies.pop() if len(skies) == 1 else "mixed"
        names.append(Phrase("debrief-stand-day", {"day": place + 1, "sky": sky}))
    return tuple(names)


def _sky(day: StandDay) -> dict[str, int | str]:
    return {"day": day.place + 1, "sky": day.weather.sky}


def _cup_counts(days: Days) -> dict[str, int]:
    return {"spoiled": sum(d.spoiled for d in days), "made": sum(d.sales.cups for d in days)}


def _wasted(days: Days) -> int:
    return percent(*_cup_counts(days).values())


def _usual_profit(days: Days) -> float:
    return round(mean(day.sales.profit for day in days), 1)
