"""Bar charts for a terminal."""

import sys
import textwrap

from rich.cells import cell_len, set_cell_size

from lemontable.cli.output import harmless
from lemontable.core.chart import Chart

BAR_WIDTH = 30
LONGEST_LABEL = 32


def print_chart(chart: Chart) -> None:
    """Negative bars grow leftwards. A terminal without blocks gets plain characters."""
    block = "█" if "█".encode(sys.stdout.encoding, "ignore") else "#"
    values = [0, *(bar.value for bar in chart.bars)]
    scale = BAR_WIDTH / (max(values) - min(values) or 1)
    zero = round(-min(values) * scale)
    labels = [harmless(bar.label) for bar in chart.bars]
    width = min(max(map(cell_len, labels), default=0), LONGEST_LABEL)
    lines = ["", chart.title, *textwrap.wrap(chart.note, 78)]
    for label, bar in zip(labels, chart.bars, strict=True):
        left, right = sorted((zero, zero + round(bar.value * scale)))
        figure = f"{bar.value:{chart.style}}".rjust(6)
        margin = "" if bar.margin is None else f" +/- {bar.margin:{chart.style}}"
        drawn = (" " * left + block * (right - left)).ljust(BAR_WIDTH + 1)
        lines.append(f"  {set_cell_size(label, width)} {drawn}{figure}{margin}")
    print("\n".join(lines))
