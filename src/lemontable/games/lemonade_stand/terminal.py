"""Lemonade Stand in the terminal."""

import locale
import os
import re
from collections.abc import Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from lemontable.core.pack import in_language
from lemontable.games.lemonade_stand import view as seen
from lemontable.games.lemonade_stand.pack import SKIES, DollarCard, Row, StandPack
from lemontable.games.terminal import TerminalDrawing

SKY_STYLES = {"sunny": "bold yellow", "hazy": "yellow", "cloudy": "cyan", "rain": "blue"}
RULE_TOPICS = ("goal", "coins", "price", "weather", "selling", "dollars", "limits")
# Windows spells the region out.
FAHRENHEIT_LOCALE = re.compile(r"_(US|AS|GU|MP|PR|VI|BS|BZ|FM|KY|LR|MH|PW|United States)\b")
NAME_WIDTH = 20


def uses_fahrenheit() -> bool:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MEASUREMENT", "LANG"))
    chosen = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return FAHRENHEIT_LOCALE.search(chosen) is not None


class Drawing(TerminalDrawing):
    @property
    def _pack(self) -> StandPack:
        pack: StandPack = self.game.pack
        return pack

    def table(self, view: seen.StandView) -> RenderableType:
        if view.day > view.days:
            return self._ledger(view)
        parts = [self._stands(view), self._forecast(view)]
        if view.hand is not None and view.seat is not None:
            parts.append(self._hand(view.hand, view.stands[view.seat].cash))
        heading = Text(self.say("stand-day-of", day=view.day, days=view.days), "bold")
        return Group(heading, *parts)

    def event(self, event: seen.StandEvent) -> RenderableType | None:
        if isinstance(event, seen.FirstForecast):
            return None
        if isinstance(event, seen.DayPlayed):
            return self._day(event.day)
        name = self.names[event.seat]
        message = f"stand-event-{event.__struct_config__.tag}"
        match event:
            case seen.DollarDrawn() | seen.DollarLaid():
                card = in_language(self._dollar(event.card).name, self.language)
                return Text(self.say(message, name=name, card=card))
            case seen.DollarBought(forced=True):
                message = f"stand-event-forced-{'plain' if event.plain else 'card'}"
        return Text(self.say(message, name=name))

    def score(self, score: int) -> str:
        return self.say("stand-dollars", dollars=score // 100, cents=f"{score % 100:02}")

    def rules(self) -> Sequence[tuple[str, str]]:
        return [
            (self.say(f"stand-rules-{topic}"), self.say(f"stand-rules-{topic}-text"))
            for topic in RULE_TOPICS
        ]

    def move_help(self) -> Sequence[tuple[str, str]]:
        prices = sorted(card.cents for card in self._pack.price)
        examples = {"plan": f"price {prices[len(prices) // 2]} cups 10 signs 5"}
        if self.game.options["dollar_effects"] and self._pack.dollar:
            examples |= {"dollar": f"dollar {self._pack.dollar[0].number}", "buy": "buy"}
        return [(move, self.say(f"stand-help-{kind}")) for kind, move in examples.items()]

    def _stands(self, view: seen.StandView) -> RenderableType:
        grid = self._grid("players", "stand-coins", "stand-dollar-cards", "stand-total")
        grid.add_column()
        for seat, stand in enumerate(view.stands):
            grid.add_row(
                self._name(seat),
                self._cents(stand.cash),
                str(stand.cards + len(stand.played) + stand.plain_dollars),
                self.score(stand.score),
                self.say("stand-ready" if stand.sealed else "stand-planning"),
                style="bold" if seat == view.seat else None,
            )
        return grid

    def _forecast(self, view: seen.StandView) -> RenderableType:
        grid = self._grid("stand-forecast", "stand-customers", "stand-pay-up-to")
        for row in view.forecast.rows:
            sky = f"{self.say(f'stand-sky-{row.sky}'):8}{self._temperature(row):>6}"
            grid.add_row(
                sky, str(row.customers), self._cents(row.demand), style=SKY_STYLES[row.sky]
            )
        return Panel.fit(grid, border_style="cyan")

    def _hand(self, hand: seen.StandHand, cash: int) -> RenderableType:
        grid = self._grid("stand-coins", "stand-step-cups")
        for sky in SKIES:
            heading = f"{self.say('stand-sign')}\n{self.say(f'stand-sky-{sky}')}"
            grid.add_column(heading, justify="right", style=SKY_STYLES[sky])
        for coin in sorted(self._pack.coin, key=lambda coin: coin.cents):
            bonuses = (f"+{getattr(coin.sign, sky)}" for sky in SKIES)
            grid.add_row(self._cents(coin.cents), str(coin.cups), *bonuses)
        prices = ", ".join(
            self.say("stand-price-risk", cents=card.cents, penalty=card.penalty)
            for card in sorted(self._pack.price, key=lambda card: card.cents)
        )
        lines = [Text(self.say("stand-prices", prices=prices))]
        lines += [self._card_line(card) for card in hand.dollars]
        lines += [self._card_line(card).append(f" {self.say('stand-laid')}") for card in hand.laid]
        if hand.plan is not None:
            lines.append(Text(self.say("stand-your-plan", plan=hand.plan.text), "bold"))
        title = self.say("stand-cash", cash=cash)
        return Panel(Group(grid, *lines), title=title, border_style="green", width=78)

    def _ledger(self, view: seen.StandView) -> RenderableType:
        grid = self._grid("stand-profit")
        for seat in range(len(view.stands)):
            name = self._name(seat, 62 // len(view.stands) - 1)
            grid.add_column(name, justify="right")
        start = self.game.rules.standings(self.game.rules.start()).scores[0]
        grid.add_row(self.say("ledger-start"), *[self.score(start)] * len(view.stands))
        gifts = [stand.score - start for stand in view.stands]
        for day in view.ledger:
            gifts = [left - s.profit for left, s in zip(gifts, day.sales, strict=True)]
            sky = self.say(f"stand-sky-{day.weather.sky}")
            profits = (self._profit(sales) for sales in day.sales)
            grid.add_row(f"{self.say('stand-day', day=day.number)} {sky}", *profits)
        if any(gifts):
            given = (f"+{self.say('stand-cents', cents=gift)}" if gift else "" for gift in gifts)
            grid.add_row(self.say("stand-mommy"), *given)
        scores = (self.score(stand.score) for stand in view.stands)
        grid.add_row(self.say("stand-total"), *scores, style="bold")
        return grid

    def _day(self, day: seen.Day) -> RenderableType:
        row = day.weather
        weather = self.say(
            "stand-weather",
            sky=self.say(f"stand-sky-{row.sky}"),
            temperature=self._temperature(row),
            customers=row.customers,
            demand=row.demand,
        )
        headline = self.say("stand-event-day-played", day=day.number, weather=weather)
        receipts = (self._receipt(seat, sales) for seat, sales in enumerate(day.sales))
        return Group(Text(headline, SKY_STYLES[row.sky]), *receipts)

    def _receipt(self, seat: int, sales: seen.Sales) -> RenderableType:
        def term(amount: int, label: str) -> str:
            return f" {'-' if amount < 0 else '+'} {abs(amount)} {label}"

        def cards(*kinds: str) -> str:
            return "".join(
                term(change.amount, f"({self.say('stand-card-number', number=change.card)})")
                for change in sales.changes
                if change.kind in kinds
            )

        customers = f"{sales.passers_by} {self.say('stand-term-weather')}"
        if sales.plan.signs:
            customers += term(sales.sign_bonus, self.say("stand-term-signs"))
        customers += cards("customers", "scale_customers")
        if sales.penalty:
            customers += term(-sales.penalty, self.say("stand-term-penalty"))
        revenue, cost = self._cents(sales.revenue), self._cents(sales.cost)
        steps = {
            "stand-customers": f"{customers} → {sales.customers}",
            "stand-step-cups": f"{sales.cups_made}{cards('cups')} → {sales.cups}",
            "stand-step-sales": (
                f"{sales.sold} x {self._cents(sales.paid_each)}{cards('cents')} → {revenue}"
            ),
            "stand-profit": f"{revenue} - {cost} → {self._profit(sales)}",
        }
        lines = [Text.assemble(self._name(seat), f": {sales.plan.text}")]
        lines += [Text("  ") + self._card_line(card) for card in sales.dollars]
        lines += [Text(f"  {self.say(name):10} {sum_}") for name, sum_ in steps.items()]
        return Group(*lines)

    def _grid(self, first: str, *figures: str) -> Table:
        grid = Table(self.say(first), box=box.SIMPLE_HEAD, show_edge=False, padding=0)
        for heading in figures:
            grid.add_column(f" {self.say(heading)}", justify="right")
        return grid

    def _name(self, seat: int, width: int = NAME_WIDTH) -> Text:
        name = Text(self.names[seat], "bold")
        name.truncate(min(width, NAME_WIDTH), overflow="ellipsis")
        return name

    def _dollar(self, number: int) -> DollarCard:
        return next(card for card in self._pack.dollar if card.number == number)

    def _card_line(self, number: int) -> Text:
        card = self._dollar(number)
        name, text = (in_language(words, self.language) for words in (card.name, card.text))
        label = self.say("stand-card-number", number=number)
        return Text.assemble((f"{label} {name}: ", "green"), text)

    def _cents(self, cents: int) -> str:
        return self.say("stand-cents", cents=cents)

    def _profit(self, sales: seen.Sales) -> str:
        return f"{'+' if sales.profit > 0 else ''}{self._cents(sales.profit)}"

    def _temperature(self, row: Row) -> str:
        if uses_fahrenheit():
            return self.say("stand-fahrenheit", degrees=row.temp_f)
        return self.say("stand-celsius", degrees=round((row.temp_f - 32) * 5 / 9))
