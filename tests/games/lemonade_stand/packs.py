"""Packs for tests, so that tuning the default one changes no rule's test."""

SKIES = ("sunny", "hazy", "cloudy", "rain")


def effect(target, kind, amount=0, **more):
    return {"target": target, "kind": kind, "amount": amount, **more}


def _pack(prices, coins, weather, dollars):
    return {
        "format": 1,
        "game": "lemonade-stand",
        "name": "Test",
        "price": [{"cents": cents, "penalty": penalty} for cents, penalty in prices.items()],
        "coin": [
            {"cents": cents, "cups": cups, "sign": dict(zip(SKIES, signs, strict=True))}
            for cents, (cups, signs) in coins.items()
        ],
        "weather": [
            {
                "id": card,
                "arrow": arrow,
                "rows": [
                    {"sky": sky, "temp_f": 70, "customers": customers, "demand": demand}
                    for sky, customers, demand in rows
                ],
            }
            for card, (arrow, rows) in weather.items()
        ],
        "dollar": [
            {"number": number, "name": "Card", "text": "Text", "effects": effects}
            for number, effects in dollars.items()
        ],
    }


def steady_pack(dollars=None, *, sky="sunny", customers=4, demand=10):
    """The same weather every day. Coins make 1, 3 and 8 cups, or bring 2, 3 and 6 customers."""
    coins = {5: (1, [2] * 4), 10: (3, [3] * 4), 25: (8, [6] * 4)}
    weather = dict.fromkeys(range(1, 13), (1, [(sky, customers, demand)] * 5))
    return _pack({5: 0, 10: 2, 15: 3}, coins, weather, dollars or {})


def odd_pack(chance):
    def some_effect():
        kind = chance.choice(
            ["customers", "cups", "demand", "cents", "waive_penalty", "scale_customers"]
        )
        amount = chance.choice([-3, -2, -1, 1, 2, 3]) * (5 if kind in ("demand", "cents") else 1)
        if kind == "scale_customers":
            amount = chance.choice([0, 33, 50, 150, 275])
        when = chance.sample(SKIES, chance.randint(2, 4))
        return effect(chance.choice(["owner", "rivals"]), kind, amount, when=when)

    def some_row():
        return chance.choice(SKIES), chance.randint(0, 12), 5 * chance.randint(0, 8)

    prices = {5 * n: chance.randint(0, 4) for n in chance.sample(range(1, 9), chance.randint(1, 5))}
    coins = {c: (chance.randint(1, c), [chance.randint(0, 6) for _ in SKIES]) for c in (25, 5, 10)}
    weather = {
        card: (chance.randint(1, 5), [some_row() for _ in range(5)])
        for card in chance.sample(range(1, 1000), chance.choice([8, 20, 48]))
    }
    dollars = {
        number: [some_effect() for _ in range(chance.randint(0, 4))]
        for number in chance.sample(range(1, 1000), chance.choice([2, 7, 15, 48]))
    }
    return _pack(prices, coins, weather, dollars), {"start_cents": 120}
