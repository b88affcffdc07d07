"""Packs for tests, so that tuning the default one changes no rule's test."""

KINDS = ("fixed", "per_product", "percent_of_sales", "percent_of_profit")


def pack_with(challenges):
    """`challenges` maps a card's number to its kind and amount."""
    return {
        "format": 1,
        "game": "good-deals",
        "name": "Test",
        "product": [{"number": number, "name": f"Thing {number}"} for number in range(1, 25)],
        "challenge": [
            {"number": number, "name": "Card", "text": "Text", "kind": kind, "amount": amount}
            for number, (kind, amount) in challenges.items()
        ],
    }


def odd_pack(chance):
    numbers = chance.sample(range(1, 1000), 8)
    cards = {n: (KINDS[i % 4], chance.randint(-150, 150)) for i, n in enumerate(numbers)}
    return pack_with(cards), {"challenge": True}
