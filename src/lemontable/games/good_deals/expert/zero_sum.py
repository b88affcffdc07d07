"""Solving small zero-sum games. A library's solver takes longer to start than these take."""

from collections.abc import Sequence

_TINY = 1e-12


def solve(payoffs: Sequence[Sequence[float]]) -> tuple[float, list[float], list[float]]:
    """The value to the row player, who maximises, and the best mixes of rows and of columns."""
    height, width = len(payoffs), len(payoffs[0])
    floors, ceilings = list(map(min, payoffs)), list(map(max, zip(*payoffs, strict=True)))
    if (value := max(floors)) == min(ceilings):
        return value, _only(floors.index(value), height), _only(ceilings.index(value), width)

    # The simplex method on payoffs made positive, with Bland's rule so that it cannot cycle.
    shift = 1 - min(floors)
    table = [[p + shift for p in row] + _only(at, height) + [1.0] for at, row in enumerate(payoffs)]
    table.append([-1.0] * width + [0.0] * (height + 1))
    basis = list(range(width, width + height))
    while entering := [at for at, cost in enumerate(table[-1]) if cost < -_TINY]:
        column = entering[0]
        rows = [at for at in range(height) if table[at][column] > _TINY]
        leaving = min(rows, key=lambda at: (table[at][-1] / table[at][column], basis[at]))
        pivot = [entry / table[leaving][column] for entry in table[leaving]]
        table = [[a - row[column] * b for a, b in zip(row, pivot, strict=True)] for row in table]
        table[leaving], basis[leaving] = pivot, column
    value = 1 / table[-1][-1]
    columns = [table[basis.index(at)][-1] * value if at in basis else 0.0 for at in range(width)]
    return value - shift, [max(price * value, 0.0) for price in table[-1][width:-1]], columns


def _only(choice: int, choices: int) -> list[float]:
    return [float(at == choice) for at in range(choices)]
