"""Good Deals as numbers. Action 0 is `pass`, 1 to 60 are those bids, and 60 + N sells product N."""

import random
from collections.abc import Iterator, Sequence

from lemontable.core.encoding import Act, Field, from_seat, tally
from lemontable.games.good_deals.pack import PRODUCTS
from lemontable.games.good_deals.rules import CHECK_STEP, START_CASH, DealsRules
from lemontable.games.good_deals.view import (
    DealsView,
    ProductsBought,
    ProductsShown,
    ProductsSold,
    SaleSealed,
)

ACTIONS = (
    "pass",
    *(f"bid {amount}" for amount in range(1, START_CASH + 1)),
    *(f"sell {product}" for product in range(1, PRODUCTS + 1)),
)


class DealsEncoding:
    version = 0

    def __init__(self, rules: DealsRules) -> None:
        self.players = players = rules.players
        self.products = rules.decks["products"]
        rounds = rules.rounds
        most_sales = sum(rules.decks["checks"][-rounds:])
        cards = rules.challenge_cards.values() if rules.challenge else ()
        results = [0, *(card.result(rounds, 0, most_sales) for card in cards)]
        self.scores = min(results), rules.start_cash + most_sales + max(results)
        # A seat's bids rise by a dollar at least and are all paid for. Then it passes, and sells.
        self.longest: int | None = players * (rules.start_cash + 2 * rounds)
        self.actions = ACTIONS
        self.fields: tuple[Field, ...] = (
            Field("seat", 1, players - 1),
            Field("selling", 1),
            Field("round", 1, rounds),
            Field("products", players, PRODUCTS),
            Field("checks", players, CHECK_STEP * PRODUCTS),
            Field("cash", players, START_CASH),
            Field("bid", players, START_CASH),
            Field("bidding", players),
            Field("sealed", players),
            Field("bought", players, rounds),
            Field("score", players, self.scores[1], self.scores[0]),
            Field("hands", players * PRODUCTS),
            Field("products_sold", PRODUCTS),
            Field("checks_taken", PRODUCTS),
        )

    def encode(self, view: DealsView) -> Iterator[Sequence[int]]:
        seat = view.seat or 0
        shops = from_seat(view.shops, seat)
        yield seat, view.phase != "buying", view.round
        yield view.products + (0,) * (self.players - len(view.products))
        yield view.checks + (0,) * (self.players - len(view.checks))
        yield [shop.cash for shop in shops]
        yield [shop.bid for shop in shops]
        yield [shop.bidding for shop in shops]
        yield [shop.sealed for shop in shops]
        yield [len(shop.notes) for shop in shops]
        yield [shop.score for shop in shops]
        for shop in shops:
            yield tally([note.product - 1 for note in shop.notes if not note.check], PRODUCTS)
        sold = [(note.product, note.check) for shop in shops for note in shop.notes if note.check]
        yield tally([product - 1 for product, _ in sold], PRODUCTS)
        yield tally([check // CHECK_STEP - 1 for _, check in sold], PRODUCTS)

    def redeal(self, history: Sequence[Act], seat: int | None, chance: random.Random) -> list[Act]:
        events = [event for act in history for event in act.events]
        shown = {p for event in events if isinstance(event, ProductsShown) for p in event.products}
        unseen = [product for product in self.products if product not in shown]
        chance.shuffle(unseen)
        guess = list(history)
        for index, act in enumerate(history):
            if isinstance(shelf := act.events[0], ProductsShown):
                discarded = [unseen.pop() for _ in range(shelf.unseen)]
                guess[index] = Act(None, cards=(*shelf.products, *discarded))
        bought = [t for event in events if isinstance(event, ProductsBought) for t in event.trades]
        sold = {t.product for e in events if isinstance(e, ProductsSold) for t in e.trades}
        for index in reversed(range(len(history))):
            if not isinstance(sealed := history[index].events[-1], SaleSealed):
                break
            if sealed.seat != seat:
                hand = [
                    t.product for t in bought if t.seat == sealed.seat and t.product not in sold
                ]
                guess[index] = Act(sealed.seat, f"sell {chance.choice(hand)}")
        return guess
