"""Plans, and their text: `price 15 cups 10 10 signs 25`."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

from msgspec import Struct

from lemontable.core.notation import number
from lemontable.games.lemonade_stand.pack import COINS

MOST_COINS = 3


class Plan(Struct, frozen=True):
    """`cups` and `signs` are the coins spent on each, ascending."""

    price: int
    cups: tuple[int, ...]
    signs: tuple[int, ...]

    @property
    def cost(self) -> int:
        return sum(self.cups) + sum(self.signs)

    @property
    def text(self) -> str:
        parts = (("cups", self.cups), ("signs", self.signs))
        coins = (f" {use} {' '.join(map(str, spent))}" for use, spent in parts if spent)
        return f"price {self.price}{''.join(coins)}"


def every_plan(prices: Iterable[int]) -> list[Plan]:
    """All plans, cheapest first, so that those a player can afford are a prefix."""
    plans = [
        Plan(price, cups, signs)
        for price in prices
        for coins in range(1, MOST_COINS + 1)
        for as_cups in range(coins + 1)
        for cups in combinations_with_replacement(COINS, as_cups)
        for signs in combinations_with_replacement(COINS, coins - as_cups)
    ]
    return sorted(plans, key=lambda plan: (plan.cost, plan.price, plan.signs, plan.cups))


def read_plan(words: Sequence[str]) -> Plan | None:
    """The plan that these words spell, legal or not."""
    if len(words) < 2 or words[0] != "price" or (price := number(words[1])) is None:
        return None
    cups: list[int] = []
    signs: list[int] = []
    uses = {"cups": cups, "cup": cups, "signs": signs, "sign": signs}
    spending = None
    for word in words[2:]:
        if word in uses:
            spending = uses[word]
        elif spending is not None and (coin := number(word)) is not None:
            spending.append(coin)
        else:
            return None
    return Plan(price, tuple(sorted(cups)), tuple(sorted(signs)))


@lru_cache(maxsize=64)
def coins_for(cash: int) -> tuple[int, ...]:
    """Cash as a hand of cards: the fewest coins, with at most four of any one."""
    hands = (
        (25,) * quarters + (10,) * dimes + (5,) * nickels
        for quarters in range(5)
        for dimes in range(5)
        for nickels in range(5)
    )
    return min((hand for hand in hands if sum(hand) == cash), key=len, default=())
