"""The faces of Good Deals' products and challenge cards. Money is in A$."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from lemontable.core.pack import Flaw, Pack, PackPart, Text, repeats

PRODUCTS = 24

ChallengeKind = Literal["fixed", "per_product", "percent_of_sales", "percent_of_profit"]


class ProductCard(PackPart, frozen=True):
    """`picture` names one of the browser's drawings; without one it is drawn as a parcel."""

    number: Annotated[int, Meta(ge=1, le=PRODUCTS)]
    name: Text
    picture: Annotated[str, Meta(max_length=40)] = ""


class ChallengeCard(PackPart, frozen=True):
    """A positive `amount` is earned and a negative one is paid."""

    number: Annotated[int, Meta(ge=1, le=999)]
    name: Text
    text: Text
    kind: ChallengeKind
    amount: Annotated[int, Meta(ge=-500, le=500)]
    tax: bool = False

    def result(self, products: int, paid: int, sales: int) -> int:
        """What the card adds to a score. Fractions are dropped, and a loss is no profit."""
        if self.kind == "fixed":
            return self.amount
        if self.kind == "per_product":
            return self.amount * products
        base = sales if self.kind == "percent_of_sales" else max(sales - paid, 0)
        share = base * abs(self.amount) // 100
        return share if self.amount > 0 else -share


class DealsPack(Pack, frozen=True):
    product: tuple[ProductCard, ...]
    challenge: Annotated[tuple[ChallengeCard, ...], Meta(max_length=48)] = ()

    def product_name(self, number: int) -> Text:
        return next(card.name for card in self.product if card.number == number)

    def challenge_card(self, number: int) -> ChallengeCard:
        return next(card for card in self.challenge if card.number == number)

    def flaws(self) -> Iterator[Flaw]:
        numbers = [card.number for card in self.product]
        yield from repeats(self.product, "product", "number")
        yield from repeats(self.challenge, "challenge", "number")
        if missing := sorted(set(range(1, PRODUCTS + 1)) - set(numbers)):
            yield Flaw(
                "pack-missing-numbers",
                "product",
                most=PRODUCTS,
                missing=", ".join(map(str, missing)),
            )
