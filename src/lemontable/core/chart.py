"""Figures for a bar chart, whoever draws it."""

from msgspec import Struct


class Bar(Struct, frozen=True):
    """`margin` is half the width of a 95% interval, for a figure that has one."""

    label: str
    value: float
    margin: float | None = None

    @classmethod
    def share(cls, label: str, count: float, total: int) -> Bar:
        """Two extra cases each way keep the margin honest near none and all."""
        middle = (count + 2) / (total + 4)
        return cls(label, count / total, 1.96 * (middle * (1 - middle) / (total + 4)) ** 0.5)


class Chart(Struct, frozen=True):
    """`style` is the format specification of its values."""

    title: str
    note: str
    bars: tuple[Bar, ...]
    style: str = ".0%"
