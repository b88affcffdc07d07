"""Whose each move was. A seat belongs to whoever the record names, who held it at the end."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from lemontable.analysis.review import Phrase
from lemontable.core.match import Line

# `teacher` ordered the table on, and `earlier` is a person who had the seat before.
StandIn = Literal["bot", "timer", "teacher", "earlier"]


def stand_in(line: Line) -> StandIn | None:
    """Who made this move, unless the seat's own person did."""
    if line.by is not None:
        return "teacher" if line.hurried else line.by
    return None if line.name is None else "earlier"


def is_own(line: Line) -> bool:
    return stand_in(line) is None and not line.hint


def played_for(lines: Iterable[Line]) -> bool:
    """Whether a seat's moves were all made by others: it is a bot's, or its person never came."""
    makers = set(map(stand_in, lines))
    return bool(makers) and None not in makers


def made_by(line: Line) -> Phrase | None:
    """A label for a move that a stand-in made."""
    who = stand_in(line)
    return Phrase(f"review-by-{who}", {"name": line.name or ""}) if who else None


def stand_in_notes(lines: Iterable[Line]) -> tuple[Phrase, ...]:
    """How many of one seat's moves each stand-in made."""
    counts = Counter((stand_in(line), "" if line.by else line.name or "") for line in lines)
    if list(counts) == [("bot", "")]:
        return (Phrase("review-moves-all-bot"),)
    return tuple(
        Phrase(f"review-moves-{who}", {"name": name, "count": count})
        for (who, name), count in counts.items()
        if who
    )
