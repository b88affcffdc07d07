"""The idea behind a bid or a sale, and the numbers that show it."""

from lemontable.analysis.review import Phrase, Remark
from lemontable.core.pack import Text
from lemontable.games.good_deals.notes import unsold
from lemontable.games.good_deals.pack import DealsPack
from lemontable.games.good_deals.rules import CHECK_STEP
from lemontable.games.good_deals.view import DealsView

# With less than this for each round to come, a player may find no bid left to make.
NEEDED_A_ROUND = 3


class Critic:
    def __init__(self, pack: DealsPack, view: DealsView) -> None:
        assert view.seat is not None
        self._pack, self._view, self._shop = pack, view, view.shops[view.seat]
        self._later = view.rounds - view.round

    def words(self, move: str) -> Phrase:
        if move.startswith("sell"):
            return Phrase("coach-sell", self._product(move))
        message = "coach-pass" if move == "pass" else "coach-bid"
        return Phrase(message, {"amount": self._amount(move)})

    def merit(self, move: str) -> Remark:
        amount = self._amount(move)
        if checks := self._view.checks:
            hand, numbers = unsold(self._shop), {"low": checks[-1], "high": checks[0]}
            if len(hand) == 1:
                return "timing", Phrase("coach-last-product")
            message = (
                "coach-good-strong" if 2 * hand.index(amount) >= len(hand) else "coach-good-weak"
            )
            return "timing", Phrase(message, {**numbers, **self._product(move)})
        if move != "pass" and amount > max(shop.bid for shop in self._view.shops) > 0:
            return "bargain", Phrase("coach-good-raise", {"amount": amount, **self._shelf()})
        left = self._shop.cash - amount
        message = "coach-good-pass" if move == "pass" else "coach-good-bid"
        return "overpaying", Phrase(message, {"amount": amount, "left": left, **self._shelf()})

    def fault(self, move: str, best: str) -> Remark:
        amount, better = self._amount(move), self._amount(best)
        if checks := self._view.checks:
            numbers = {"low": checks[-1], "high": checks[0]}
            if amount > better:
                return "waste", Phrase("coach-sold-strong", {**numbers, **self._product(move)})
            return "timing", Phrase("coach-sold-weak", {**numbers, **self._product(best)})
        if amount < better:
            return "bargain", Phrase("coach-too-shy", {"better": better, **self._shelf()})
        left = self._shop.cash - amount
        if left < NEEDED_A_ROUND * self._later:
            return "cash", Phrase(
                "coach-ran-dry", {"amount": amount, "left": left, "rounds": self._later}
            )
        return "overpaying", Phrase("coach-overpaid", {"amount": amount, "saved": amount - better})

    def _amount(self, move: str) -> int:
        return self._shop.bid if move == "pass" else int(move.split()[1])

    def _product(self, move: str) -> dict[str, int | Text]:
        number = self._amount(move)
        return {"number": number, "product": self._pack.product_name(number)}

    def _shelf(self) -> dict[str, int]:
        """About what the worst and the best product on show will sell for."""
        products = self._view.products
        return {"low": CHECK_STEP * products[-1], "high": CHECK_STEP * products[0]}
