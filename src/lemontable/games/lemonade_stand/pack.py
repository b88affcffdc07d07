"""The faces of Lemonade Stand's cards. Money is in cents."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from msgspec import Meta

from lemontable.core.pack import Flaw, Pack, PackPart, Text, repeats

Sky = Literal["sunny", "hazy", "cloudy", "rain"]
EffectKind = Literal["customers", "cups", "demand", "cents", "waive_penalty", "scale_customers"]

COINS = (5, 10, 25)
SKIES: tuple[Sky, ...] = get_args(Sky)
ROWS = 5
# A kernel keeps a set of cards in the bits of one number.
MOST_CARDS = 48
MOST_EFFECTS = 8
# Four times the default pack's. Past it, a full table's review can overrun what a server allows.
_MOST_COACHING = 4 * 3 * 12 * 12 * (12 + 17)
_Count = Annotated[int, Meta(ge=0, le=100)]
_Number = Annotated[int, Meta(ge=1, le=999)]


class PriceCard(PackPart, frozen=True):
    cents: Annotated[int, Meta(ge=5, le=100, multiple_of=5)]
    penalty: _Count


class SignBonus(PackPart, frozen=True):
    sunny: _Count
    hazy: _Count
    cloudy: _Count
    rain: _Count


class CoinCard(PackPart, frozen=True):
    cents: Literal[5, 10, 25]
    cups: _Count
    sign: SignBonus


class Row(PackPart, frozen=True):
    sky: Sky
    temp_f: Annotated[int, Meta(ge=-100, le=200)]
    customers: _Count
    demand: Annotated[int, Meta(ge=0, le=100, multiple_of=5)]


class WeatherCard(PackPart, frozen=True):
    """`arrow` is the row, from 1, that this card picks on the one before it."""

    id: _Number
    arrow: Annotated[int, Meta(ge=1, le=ROWS)]
    rows: Annotated[tuple[Row, ...], Meta(min_length=ROWS, max_length=ROWS)]


class Effect(PackPart, frozen=True):
    target: Literal["owner", "rivals"]
    kind: EffectKind
    amount: Annotated[int, Meta(ge=-500, le=500)] = 0
    when: Annotated[tuple[Sky, ...], Meta(min_length=1)] = SKIES


class DollarCard(PackPart, frozen=True):
    """`picture` names one of the browser's drawings; without one its first effect is drawn."""

    number: _Number
    name: Text
    text: Text
    effects: Annotated[tuple[Effect, ...], Meta(max_length=MOST_EFFECTS)]
    picture: Annotated[str, Meta(max_length=40)] = ""


class StandPack(Pack, frozen=True):
    price: Annotated[tuple[PriceCard, ...], Meta(min_length=1, max_length=8)]
    coin: tuple[CoinCard, ...]
    weather: Annotated[tuple[WeatherCard, ...], Meta(min_length=2, max_length=MOST_CARDS)]
    dollar: Annotated[tuple[DollarCard, ...], Meta(max_length=MOST_CARDS)] = ()

    def flaws(self) -> Iterator[Flaw]:
        yield from repeats(self.price, "price", "cents")
        yield from repeats(self.weather, "weather", "id")
        yield from repeats(self.dollar, "dollar", "number")
        if sorted(card.cents for card in self.coin) != list(COINS):
            yield Flaw("pack-one-of-each-coin", "coin")
        for position, card in enumerate(self.dollar):
            for index, effect in enumerate(card.effects):
                if problem := _amount_problem(effect):
                    flaw = Flaw(problem, f"dollar #{position + 1}, effects #{index + 1}, amount")
                    yield flaw.beside(("dollar", position, "effects", index, "amount"))

    def caution(self) -> Flaw | None:
        prices, weather, dollars = len(self.price), len(self.weather), len(self.dollar)
        effects = sum(len(card.effects) for card in self.dollar)
        # Dollar cards count twice: each is tried, and a larger deck also makes for larger hands.
        if prices * weather * dollars * (dollars + effects) <= _MOST_COACHING:
            return None
        return Flaw(
            "pack-slow-review", prices=prices, weather=weather, dollars=dollars, effects=effects
        )


def _amount_problem(effect: Effect) -> str | None:
    if effect.kind == "scale_customers":
        return "pack-needs-percentage" if effect.amount < 0 else None
    if effect.kind != "waive_penalty" and effect.amount == 0:
        return "pack-needs-amount"
    if effect.kind in ("cents", "demand") and effect.amount % 5:
        return "pack-needs-nickels"
    return None
