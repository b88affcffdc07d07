"""The table of notes as its player fills it in: each purchase, each sale, the total and the tax."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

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
    share_question,
    tax_lines,
)
from lemontable.core.bot import Observation
from lemontable.core.game import Game
from lemontable.core.match import Stopped
from lemontable.games.good_deals.pack import ChallengeCard, DealsPack
from lemontable.games.good_deals.view import (
    ChallengeDrawn,
    DealsView,
    ProductsBought,
    ProductsSold,
    Shop,
)


def workbook(game: Game, seen: Observation[DealsView], seat: int, sums: Sums) -> Workbook:
    pack: DealsPack = game.pack
    shop, cash = seen.view.shops[seat], int(game.options["start_cash"])
    prices = {note.product: note.price for note in shop.notes}
    exercises: list[Exercise] = []
    takings: list[Takings] = []
    for at, event in enumerate(seen.events):
        trades = event.trades if isinstance(event, ProductsBought | ProductsSold) else ()
        for trade in (trade for trade in trades if trade.seat == seat):
            title = Phrase("sums-name", {"name": pack.product_name(trade.product)})
            price = prices[trade.product]
            if isinstance(event, ProductsBought):
                before = replace(given("before", cash), carried=bool(exercises))
                left = questions.difference(Phrase("sums-ask-left"), cash, price)
                lines = before, given("paid", price), asked("left", left)
                exercises.append(Exercise("purchase", at, title, lines))
                cash -= price
            else:
                check = trade.amount
                lines = given("paid", price), given("check", check), profit_line(check, price)
                exercises.append(Exercise("sale", at, title, lines))
                takings.append(Takings(title, price, check))
    if takings and (seen.view.phase == "over" or isinstance(seen.events[-1], Stopped)):
        # Every challenge card is shown at once, from the first.
        drawn = (at for at, event in enumerate(seen.events) if isinstance(event, ChallengeDrawn))
        at, closing = next(drawn, len(seen.events) - 1), _closing(pack, shop, takings, sums)
        exercises.append(Exercise("closing", at, Phrase("sums-kind-closing"), tuple(closing)))
    return Workbook(tuple(exercises), tuple(takings))


def _closing(pack: DealsPack, shop: Shop, sold: Sequence[Takings], sums: Sums) -> Iterator[SumLine]:
    checks = [each.earned for each in sold]
    sales, paid = sum(checks), sum(each.spent for each in sold)
    if len(sold) > 1:
        for number, each in enumerate(sold):
            yield SumLine(f"check-{number}", each.title, each.earned, listed=True)
        yield asked("sales", questions.total(Phrase("sums-ask-sales"), checks))
    else:
        yield given("sales", sales)
    yield given("all-paid", paid)
    yield profit_line(sales, paid)
    yield from (taxes := tax_lines(sums.tax, len(sold), sales, sales - paid))
    amount = shop.challenge.amount if shop.challenge else 0
    if shop.challenge:
        card = pack.challenge_card(shop.challenge.card)
        yield _challenge(card, abs(amount), len(sold), sales, sales - paid, sums)
    if unsold := shop.score - shop.cash - sales - amount:
        yield given("unsold", unsold)
    yield replace(given("left", shop.cash), carried=True)
    if shop.score < 0:
        yield given("score", shop.score, signed=True)
        return
    ask = Phrase("sums-ask-score", {"card": (amount > 0) - (amount < 0), "unsold": int(unsold > 0)})
    score = questions.total(ask, [sales, shop.cash, *filter(None, (unsold, amount))])
    slips = {shop.score - tax.value: "sums-hint-practice-tax" for tax in taxes}
    yield asked("score", score.minding({**slips, shop.score - paid: "sums-hint-paid-twice"}))


def _challenge(
    card: ChallengeCard, amount: int, products: int, sales: int, profit: int, sums: Sums
) -> SumLine:
    """Its amount is given, unless the level takes in what the card asks for."""
    rate, ask, question = abs(card.amount), f"sums-ask-card-{card.kind}", None
    if card.kind == "per_product" and sums.reaches("multiplying"):
        details = Phrase(ask, {"amount": rate, "count": products})
        question = questions.product(details, products, rate)
    elif card.kind.startswith("percent") and rate and sums.reaches("percentages"):
        whole = sales if card.kind == "percent_of_sales" else max(profit, 0)
        question = share_question(ask, rate, whole)
    label = Phrase(f"sums-line-card-{'pay' if card.amount < 0 else 'earn'}", {"name": card.name})
    return SumLine("card", label, amount, question=question)
