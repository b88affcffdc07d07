"""Good Deals' bots. `easy` and `medium` follow rules of thumb, and raise in real steps."""

import random

from lemontable.core.bot import Observation, SeededBot
from lemontable.games.good_deals.notes import unsold
from lemontable.games.good_deals.pack import PRODUCTS
from lemontable.games.good_deals.rules import CHECK_STEP, DealsRules
from lemontable.games.good_deals.view import DealsView, Shop

LEAST_RAISE = 2
CEILING = 1.3


def unseen_checks(rules: DealsRules, view: DealsView) -> tuple[int, ...]:
    taken = {note.check for shop in view.shops for note in shop.notes}.union(view.checks)
    return tuple([check for check in rules.decks["checks"] if check not in taken])


def brisk_bids(observation: Observation[DealsView]) -> list[int]:
    """The legal bids, less the tiny raises that would drag an auction out."""
    assert observation.seat is not None
    shop = observation.view.shops[observation.seat]
    amounts = [int(move.removeprefix("bid ")) for move in observation.moves if move != "pass"]
    if not shop.bid:
        return amounts
    above = [other.bid for other in observation.view.shops if other.bid > shop.bid]
    return [
        amount
        for amount in amounts
        if amount - max((bid for bid in above if bid < amount), default=amount) >= LEAST_RAISE
    ]


class EasyBot(SeededBot[DealsView]):
    """A beginner: it bids for the best product on show, forgetting that the rest are prizes too."""

    def decide(self, observation: Observation[DealsView], chance: random.Random) -> str:
        view = observation.view
        assert view.seat is not None
        shop = view.shops[view.seat]
        if view.phase == "selling":
            hand = unsold(shop)
            excitement = view.checks[0] / (CHECK_STEP * PRODUCTS) + chance.gauss(-0.2, 0.35)
            return f"sell {hand[min(max(int(excitement * len(hand)), 0), len(hand) - 1)]}"
        share = shop.cash / (view.rounds - view.round + 1)
        limit = min(share, 15) * view.products[0] / PRODUCTS * chance.uniform(0.7, 2.0)
        amounts = brisk_bids(observation)
        if not shop.bid:
            wish = limit * chance.uniform(0.3, 0.9)
            return f"bid {min(amounts, key=lambda amount: abs(amount - wish))}"
        within = [amount for amount in amounts if amount <= limit]
        return f"bid {chance.choice(within[:3])}" if within else "pass"


class MediumBot(SeededBot[DealsView]):
    """It spreads its money over the rounds, and pays most when the products differ most."""

    def decide(self, observation: Observation[DealsView], chance: random.Random) -> str:
        view = observation.view
        assert view.seat is not None
        if view.phase == "selling":
            return f"sell {self._sale(view, view.seat, chance)}"
        shop = view.shops[view.seat]
        keenness = _rate(view, shop.cash) * chance.uniform(0.8, 1.25)
        # A bid is paid win or lose, so without a ceiling one more raise would always look cheap.
        ceiling = CEILING * keenness * (view.products[0] - view.products[-1])
        spendable = min(_spare(view, shop.cash), max(ceiling, len(view.shops)))
        amounts = brisk_bids(observation)
        choices = [amount for amount in amounts if amount <= spendable]
        choices.append(shop.bid or amounts[0])
        best = max(choices, key=lambda bid: keenness * _likely_product(view, shop, bid) - bid)
        return "pass" if best == shop.bid else f"bid {best}"

    def _sale(self, view: DealsView, seat: int, chance: random.Random) -> int:
        """The wider the checks are spread, the better the product that it offers."""
        hand, sellers = unsold(view.shops[seat]), len(view.checks)
        usual = CHECK_STEP * (PRODUCTS + 1) * max(sellers - 1, 1) / (sellers + 1)
        stakes = (
            0.5 + 0.9 * ((view.checks[0] - view.checks[-1]) / usual - 1) + chance.gauss(0, 0.12)
        )
        return hand[min(max(int(stakes * len(hand)), 0), len(hand) - 1)]


def _spare(view: DealsView, cash: int) -> float:
    """Cash less enough for a low bid in each later round, since no bid means no product."""
    return max(0, cash - (view.rounds - view.round) * (1.4 + 0.3 * len(view.shops)))


def _rate(view: DealsView, cash: int) -> float:
    """The A$ that a player with this cash can give for each step up in product number."""
    later, players = view.rounds - view.round, len(view.shops)
    if not later:
        return CHECK_STEP
    usual = (PRODUCTS + 1) * (players - 1) / (players + 1)
    spread = view.products[0] - view.products[-1]
    return min(CHECK_STEP, 2.2 * _spare(view, cash) / (spread + later * usual))


def _likely_product(view: DealsView, shop: Shop, bid: int) -> float:
    """The product number that a bid should win, after the rivals who may still outbid it."""
    products = view.products
    highest = max(bid, *(other.bid for other in view.shops))
    rank = 0.0
    for rival in view.shops:
        if rival.bid > bid:
            rank += 1
        elif rival.bidding and rival is not shop:
            limit = min(rival.cash, _rate(view, rival.cash) * (products[0] - products[-1]) * 0.8)
            rank += max(0.0, 1 - (highest if rival.bid else bid) / max(limit, 1))
    better = min(int(rank), len(products) - 1)
    worse = min(better + 1, len(products) - 1)
    return products[better] + (rank - int(rank)) * (products[worse] - products[better])
