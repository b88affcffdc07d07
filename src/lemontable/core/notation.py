"""Reading a move's text, as far as that is the same in every game."""

import re
from collections.abc import Sequence

LONGEST_MOVE = 200


def words_of(text: str) -> list[str]:
    return text.lower().split() if len(text) <= LONGEST_MOVE else []


def verb_of(move: str) -> str:
    """A canonical move's first word, which says what kind of move it is."""
    return move.partition(" ")[0]


def number(word: str) -> int | None:
    return int(word) if re.fullmatch(r"[0-9]{1,6}", word) else None


def read_simple(words: Sequence[str], bare: Sequence[str], numbered: Sequence[str]) -> str | None:
    """Read a move that is one verb, or one verb and a number."""
    if len(words) == 1 and words[0] in bare:
        return words[0]
    if len(words) == 2 and words[0] in numbered and (amount := number(words[1])) is not None:
        return f"{words[0]} {amount}"
    return None
