"""Good Deals' debrief: price paid against sale price, and the taxes paid."""

from collections.abc import Sequence

from msgspec import Struct

from lemontable.analysis.debrief import (
    Debriefer,
    Figure,
    Ledger,
    Played,
    Point,
    Row,
    Series,
    Stat,
    Talk,
    Topic,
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
from lemontable.core.pack import Text
from lemontable.games.good_deals.notes import challenge_on, sales_in
from lemontable.games.good_deals.pack import ChallengeCard
from lemontable.games.good_deals.rules import CHECK_STEP
from lemontable.games.good_deals.view import BidMade, ProductsBought, ProductsSold, Shop


class Deal(Struct, frozen=True):
    product: int
    price: int
    check: int


class Trading(Struct, frozen=True):
    """`bought` has the products won by the pupil's own bid, and `deals` those they sold too."""

    shop: Shop
    bought: frozenset[int]
    deals: tuple[Deal, ...]
    ran_dry: bool

    @property
    def sales(self) -> int:
        return sales_in(self.shop.notes)

    def owed(self, tax: ChallengeCard) -> int:
        return -challenge_on([note for note in self.shop.notes if note.check is not None], tax)


class GameDebriefer(Debriefer[Trading]):
    def rounds(self, match: Match) -> int:
        return sum(isinstance(e, ProductsBought | ProductsSold) for e in match.events(None))

    def facts(self, match: Match, seat: int) -> Trading:
        bids, sales = iter(own_moves(match, seat, "bid")), iter(own_moves(match, seat, "sell"))
        prices: dict[int, int] = {}
        own_bid, deals, rounds = False, [], 0
        for event in match.events(None):
            if isinstance(event, BidMade) and event.seat == seat:
                own_bid = next(bids)
            elif isinstance(event, ProductsBought):
                rounds += 1
                prices |= {t.product: t.amount for t in event.trades if t.seat == seat and own_bid}
            elif isinstance(event, ProductsSold):
                for trade in event.trades:
                    if trade.seat == seat and next(sales) and trade.product in prices:
                        deals.append(Deal(trade.product, prices[trade.product], trade.amount))
        shop: Shop = match.view(None).shops[seat]
        ran_dry = bool(prices) and len(shop.notes) < rounds
        return Trading(shop, frozenset(prices), tuple(deals), ran_dry)

    def talk(self, pupils: Sequence[Played[Trading]]) -> Talk:
        shops = [pupil.facts for pupil in pupils]
        experts = [deal for pupil in pupils for game in pupil.experts for deal in game.deals]
        parts = [self._prices(shops, experts), self._taxes(shops)]
        return Talk(
            tuple(topic for part in parts for topic in part.topics),
            tuple(question for part in parts for question in part.questions),
        )

    def ledger(self, pupil: Played[Trading]) -> Ledger:
        shop, dealt = pupil.facts.shop, {deal.product for deal in pupil.facts.deals}
        rows: list[Row] = []
        for note in shop.notes:
            own = note.product in (pupil.facts.bought if note.check is None else dealt)
            about = {**self._product(note.product), "own": int(own)}
            kind, worth = "row", note.check
            if worth is None:
                kind, worth = "unsold", CHECK_STEP * note.product
            name = Phrase(f"debrief-deals-{kind}", about)
            rows.append((name, note.price, worth, worth - note.price))
        if drawn := shop.challenge:
            rows.append((_card_name(self.game.pack.challenge_card(drawn.card)), drawn.amount))
        columns = ("product", "paid", "sold", "profit")
        return money_ledger([f"debrief-deals-column-{c}" for c in columns], pupil, rows)

    def _prices(self, shops: Sequence[Trading], experts: Sequence[Deal]) -> Talk:
        deals = [deal for shop in shops for deal in shop.deals]
        if not deals:
            return Talk()
        gains = scattered((d.price, d.check) for d in deals if d.check >= d.price)
        losses = scattered((d.price, d.check) for d in deals if d.check < d.price)
        dearest = max(deal.price for deal in deals)
        even = (Point(0, 0), Point(dearest, dearest))
        each = Figure(
            title=Phrase("debrief-deals-each"),
            x=Phrase("debrief-deals-paid"),
            x_unit="money",
            y=Phrase("debrief-deals-sold"),
            unit="money",
            series=(
                Series(Phrase("debrief-deals-gain"), "dots", "good", gains),
                Series(Phrase("debrief-deals-loss"), "dots", "bad", losses),
                Series(Phrase("debrief-deals-even"), "line", "plain", even),
            ),
        )
        checks = averaged((deal.product, deal.check) for deal in deals)
        prices = averaged((deal.product, deal.price) for deal in deals)
        by_product = Figure(
            title=Phrase("debrief-deals-by-product"),
            x=Phrase("debrief-deals-number"),
            y=Phrase("debrief-deals-average"),
            unit="money",
            series=(
                Series(Phrase("debrief-deals-sold"), "line", "good", checks),
                Series(Phrase("debrief-deals-paid"), "line", "class", prices),
            ),
        )
        lost = sum(point.count for point in losses)
        topic = Topic(
            Phrase("debrief-deals-prices"),
            Phrase("debrief-deals-prices-headline"),
            (
                Stat(round(mean(d.price for d in deals)), "money", Phrase("debrief-deals-price")),
                Stat(round(mean(d.check for d in deals)), "money", Phrase("debrief-deals-check")),
                Stat(round(mean(d.price for d in experts)), "money", Phrase("debrief-deals-bot")),
                Stat(lost, "count", Phrase("debrief-deals-losses", {"all": len(deals)})),
            ),
            (each, by_product),
        )
        return Talk((topic,), self._price_questions(shops, deals))

    def _price_questions(self, shops: Sequence[Trading], deals: list[Deal]) -> tuple[Phrase, ...]:
        def about(message: str, deal: Deal) -> Phrase:
            numbers = {"price": deal.price, "check": deal.check}
            return Phrase(message, {**self._product(deal.product), **numbers})

        worst, *_, best = sorted(deals * 2, key=lambda deal: deal.check - deal.price)
        questions = [about("debrief-deals-ask-best", best)]
        if worst != best:
            questions.append(about("debrief-deals-ask-worst", worst))
        if dry := sum(shop.ran_dry for shop in shops):
            questions.append(Phrase("debrief-deals-ask-cash", {"count": dry, "all": len(shops)}))
        return tuple(questions)

    def _taxes(self, shops: Sequence[Trading]) -> Talk:
        """A class that drew no challenge cards still sees what each tax would have raised."""
        taxes: list[ChallengeCard] = [card for card in self.game.pack.challenge if card.tax]
        sales = sum(shop.sales for shop in shops)
        if not taxes or not sales:
            return Talk()
        drawn = [shop.shop.challenge for shop in shops if shop.shop.challenge]
        paid = [[-card.amount for card in drawn if card.card == tax.number] for tax in taxes]
        total, payers = sum(map(sum, paid)), sum(map(len, paid))
        ranked, third = sorted(shops, key=lambda shop: shop.sales), max(len(shops) // 3, 1)

        def share(group: Sequence[Trading]) -> tuple[Point, ...]:
            whole = sum(shop.sales for shop in group)
            owed = (sum(shop.owed(tax) for shop in group) for tax in taxes)
            return in_turn(round(100 * part / max(whole, 1), 1) for part in owed)

        names = tuple(map(_card_name, taxes))
        raised = [sum(shop.owed(tax) for shop in shops) for tax in taxes]
        really = Series(Phrase("debrief-deals-tax-paid"), "bars", "class", in_turn(map(sum, paid)))
        if_all = Series(Phrase("debrief-deals-tax-if-all"), "bars", "plain", in_turn(raised))
        amounts = Figure(
            title=Phrase("debrief-deals-tax-raised"),
            y=Phrase("debrief-deals-taxes"),
            unit="money",
            categories=names,
            series=(really, if_all) if drawn else (if_all,),
        )
        burden = Figure(
            title=Phrase("debrief-deals-tax-burden"),
            y=Phrase("debrief-deals-tax-share"),
            unit="percent",
            categories=names,
            series=(
                Series(Phrase("debrief-deals-small"), "bars", "class", share(ranked[:third])),
                Series(Phrase("debrief-deals-large"), "bars", "good", share(ranked[-third:])),
            ),
        )
        topic = Topic(
            Phrase("debrief-deals-taxes"),
            Phrase("debrief-deals-taxed" if drawn else "debrief-deals-untaxed", {"amount": total}),
            (
                Stat(total, "money", Phrase("debrief-deals-tax-total")),
                Stat(payers, "count", Phrase("debrief-deals-payers", {"all": len(shops)})),
                Stat(sales, "money", Phrase("debrief-deals-sales")),
            ),
            (amounts, burden) if len(shops) > 1 else (amounts,),
        )
        if total:
            details = {"amount": total, "count": payers, "all": len(shops)}
            return Talk((topic,), (Phrase("debrief-deals-ask-tax", {**details}),))
        most = max(raised)
        what_if = {
            "amount": most,
            "share": percent(most, sales),
            **names[raised.index(most)].details,
        }
        return Talk((topic,), (Phrase("debrief-deals-ask-no-tax", what_if),))

    def _product(self, number: int) -> dict[str, int | Text]:
        return {"product": self.game.pack.product_name(number), "number": number}


def _card_name(card: ChallengeCard) -> Phrase:
    return Phrase("debrief-deals-card", {"card": card.name})
