"""Sanitizes players' names and makes them unique. A name never holds control characters."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import Protocol

from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.table.confusables import BLANK_SYMBOLS, get_skeletons, is_invisible
from lemontable.table.events import Player

BOT_NAMES = ("Pip", "Zest", "Mint", "Sugar", "Fizz", "Peel", "Ice", "Straw")

# The invisible characters that scripts and emoji need for shaping: joiners, Mongolian and other
# variation selectors, and the tag characters of flag sequences.
_SHAPING_CHARACTERS = re.compile(
    "[\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef]"
)


def clean_name(raw_name: str, max_length: int) -> str:
    if len(raw_name) > 8 * max_length:
        raise RequestError(ErrorCode.NAME_TOO_LONG, longest=max_length)
    text = "".join(" " if c in BLANK_SYMBOLS else c for c in raw_name)
    words = ("".join(filter(_is_allowed_character, word)) for word in text.split())
    name = unicodedata.normalize("NFC", " ".join(filter(_is_visible_word, words)))
    if not name:
        raise RequestError(ErrorCode.NAME_NEEDED)
    if len(name) > max_length:
        raise RequestError(ErrorCode.NAME_TOO_LONG, longest=max_length)
    return name


def is_valid_stored_name(name: str, max_length: int) -> bool:
    """Allow a stored name to exceed `max_length`, because of suffixes such as "Ana 2"."""
    try:
        return clean_name(name, 2 * max_length) == name
    except RequestError:
        return False


@lru_cache(maxsize=1024)
def get_name_sort_key(name: str) -> str:
    """Ignore case and accents, so that Ícaro sorts before Zoe."""
    letters = unicodedata.normalize("NFD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _is_allowed_character(character: str) -> bool:
    is_hidden = is_invisible(character) or unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return not is_hidden or bool(_SHAPING_CHARACTERS.match(character))


def _is_visible_word(word: str) -> bool:
    """A combining mark is not visible without a base character."""
    return any(not is_invisible(c) and unicodedata.category(c)[0] != "M" for c in word)


class Named(Protocol):
    @property
    def name(self) -> str: ...


def make_unique_name(name: str, others: Iterable[Named | None]) -> str:
    """Add a numeric suffix ("Ana 2") if `name` is confusable with a name in `others`."""
    used = {skeleton for other in others if other for skeleton in get_skeletons(other.name)}
    candidates = (name if suffix == 1 else f"{name} {suffix}" for suffix in count(1))
    return next(candidate for candidate in candidates if used.isdisjoint(get_skeletons(candidate)))


def create_bot_player(level: str, others: Iterable[Player | None]) -> Player:
    players = list(others)
    unused_names = (name for name in BOT_NAMES if make_unique_name(name, players) == name)
    return Player(make_unique_name(next(unused_names, BOT_NAMES[0]), players), bot=level)
