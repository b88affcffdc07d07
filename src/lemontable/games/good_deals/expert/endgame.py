"""The last sales of a two-player game, solved exactly: every draw of checks, every pair of offers.

The payoff is the chance to win, a tie counting half, over every pair of challenge cards.
"""

from functools import cache
from itertools import combinations, permutations
from math import comb
from statistics import fmean

from msgspec import Struct

from lemontable.core.tuples import without
from lemontable.games.good_deals.bots import unseen_checks
from lemontable.games.good_deals.expert import zero_sum
from lemontable.games.good_deals.notes import sales_in, unsold
from lemontable.games.good_deals.rules import DealsRules
from lemontable.games.good_deals.view import DealsView, Shop

# Lines of play, before repeats are folded: enough for the last three sales of a full game.
MOST_LINES = 300
# The chance of a win that a lead of A$1 is worth, so that a settled game is still played well.
DOLLAR = 1e-7

# The products left, best first, as their owners: True for the seat that is solving.
type Owners = tuple[bool, ...]
type Checks = tuple[int, ...]


class Solution(Struct, frozen=True):
    """`mix` is the chance to offer each product; `wins`, its worth against the rival's mix."""

    value: float
    mix: dict[int, float]
    wins: dict[int, float]


def can_solve(rules: DealsRules, view: DealsView) -> bool:
    if rules.players != 2 or view.phase != "selling":
        return False
    held = [len(unsold(shop)) for shop in view.shops]
    lines, left = 1, len(unseen_checks(rules, view))
    while any(held):
        lines *= max(held[0], 1) * max(held[1], 1)
        held = [max(count - 1, 0) for count in held]
        sellers = 2 - held.count(0)
        lines, left = lines * comb(left, sellers), left - sellers
    return lines <= MOST_LINES


def solve(rules: DealsRules, view: DealsView, seat: int) -> Solution:
    own, rival = view.shops[seat], view.shops[1 - seat]

    @cache
    def finals(mine: bool, takings: int) -> list[int]:
        return final_scores(rules, own if mine else rival, takings)

    @cache
    def worth(owners: Owners, left: Checks, ours: int, theirs: int) -> float:
        """Before a round's checks are turned, with these takings since the view."""
        if owners:
            return fmean(
                zero_sum.solve(payoffs(owners, checks, without(left, checks), ours, theirs))[0]
                for checks in combinations(left, len(set(owners)))
            )
        a, b = finals(True, ours), finals(False, theirs)
        pairs = permutations(range(len(a)), 2) if rules.challenge else [(0, 0)]
        wins = fmean(((a[i] > b[j]) + (a[i] >= b[j])) / 2 for i, j in pairs)
        return wins + DOLLAR * (ours - theirs)

    def payoffs(
        owners: Owners, checks: Checks, left: Checks, ours: int, theirs: int
    ) -> list[list[float]]:
        """A seat with nothing to sell has one offer, ranked below all, and takes nothing."""
        nothing = len(owners)
        rows = [at for at, mine in enumerate(owners) if mine] or [nothing]
        columns = [at for at, mine in enumerate(owners) if not mine] or [nothing]
        high, low = (*checks, 0)[:2]
        return [
            [
                worth(
                    tuple([mine for at, mine in enumerate(owners) if at not in (row, column)]),
                    left,
                    ours + (high if row < column else low),
                    theirs + (low if row < column else high),
                )
                for column in columns
            ]
            for row in rows
        ]

    hand = unsold(own)[::-1]
    owners = tuple(product in hand for product in sorted(hand + unsold(rival), reverse=True))
    table = payoffs(owners, view.checks, unseen_checks(rules, view)[::-1], 0, 0)
    value, mix, answer = zero_sum.solve(table)
    wins = [sum(p * chance for p, chance in zip(row, answer, strict=True)) for row in table]
    return Solution(value, dict(zip(hand, mix, strict=True)), dict(zip(hand, wins, strict=True)))


def final_scores(rules: DealsRules, shop: Shop, takings: int) -> list[int]:
    """A score for each challenge card that the shop could draw."""
    sales = takings + sales_in(shop.notes)
    if not rules.challenge:
        return [shop.cash + sales]
    cards, paid = rules.challenge_cards.values(), rules.start_cash - shop.cash
    return [shop.cash + sales + card.result(len(shop.notes), paid, sales) for card in cards]
