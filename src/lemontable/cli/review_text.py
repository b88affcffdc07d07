"""A review as plain text, 80 columns wide."""

import textwrap
from collections.abc import Iterator, Sequence

from rich.cells import cell_len, set_cell_size

from lemontable.analysis.review import Phrase, Review
from lemontable.cli.output import harmless
from lemontable.games import find_game

WIDTH = 80
LONGEST_NAME = 40


class ReviewText:
    def __init__(self, review: Review, language: str) -> None:
        self._review, self._language = review, language

    def __str__(self) -> str:
        lines = [*self.wrap(self.say("review-stopped")), ""] if self._review.stopped else []
        return "\n".join(map(harmless, [*lines, *self._review.text(self)]))

    def say(self, message: str, /, **details: int | str) -> str:
        return find_game(self._review.game).say(message, details, self._language)

    def word(self, phrase: Phrase) -> str:
        details = {**phrase.details_in(self._language)}
        if "name" in details:
            details["name"] = str(details["name"])[:LONGEST_NAME]
        return self.say(phrase.message, **details)

    def name(self, seat: int) -> str:
        return self._review.names[seat][:LONGEST_NAME]

    def wrap(self, text: str, indent: str = "") -> list[str]:
        return textwrap.wrap(text, WIDTH, initial_indent=indent, subsequent_indent=indent)

    def table(self, rows: Sequence[Sequence[object]]) -> Iterator[str]:
        """The first column is flush left, and the others flush right."""
        texts = [[str(cell) for cell in row] for row in rows]
        widths = [max(map(cell_len, column)) for column in zip(*texts, strict=True)]
        for first, *rest in texts:
            yield "  ".join(
                ["", set_cell_size(first, widths[0]), *map(_flush_right, rest, widths[1:])]
            )


def _flush_right(text: str, width: int) -> str:
    """By cells, since a name may have wide letters."""
    return " " * (width - cell_len(text)) + text
