"""How sure a measured share is."""


def share(hits: int, count: int) -> str:
    """With Wilson's 95% interval."""
    middle, reach = hits + 1.92, 1.96 * (hits * (count - hits) / count + 0.96) ** 0.5
    low, high = (middle - reach) / (count + 3.84), (middle + reach) / (count + 3.84)
    return f"{hits} of {count}, {hits / count:.1%} ({max(low, 0):.1%} to {high:.1%})"
