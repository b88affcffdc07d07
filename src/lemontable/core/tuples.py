"""Changed copies of tuples, since state is frozen."""

from collections.abc import Iterable


def put[Item](items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without[Item](items: tuple[Item, ...], gone: Iterable[object]) -> tuple[Item, ...]:
    """Remove one copy for each item in `gone`."""
    left = list(items)
    for item in gone:
        left.remove(item)  # type: ignore[arg-type]
    return tuple(left)
