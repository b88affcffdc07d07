"""Detects visually confusable names, using Unicode's confusables data."""

import re
import unicodedata
from functools import cache, lru_cache

from precis_i18n.unicode import UnicodeData

# Unicode classifies these as symbols, but fonts render them as blank space.
BLANK_SYMBOLS = "\N{BRAILLE PATTERN BLANK}\N{MUSICAL SYMBOL NULL NOTEHEAD}"

_UNICODE = UnicodeData()
_ACCENTS = re.compile("[\u0300-\u036f]")


def is_invisible(character: str) -> bool:
    return _UNICODE.default_ignorable(ord(character))


def strip_accents(name: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFD", name))


def are_confusable(name: str, other: str) -> bool:
    return not get_skeletons(name).isdisjoint(get_skeletons(other))


@lru_cache(maxsize=4096)
def get_skeletons(name: str) -> frozenset[tuple[str, str]]:
    """Return the skeletons of `name`. Two names that share a skeleton are confusable.

    Case is folded before computing the skeleton, never after, or Iara would match Lara.
    """
    normalized = unicodedata.normalize("NFKD", name)
    return frozenset(
        {
            ("as typed", _compute_skeleton(normalized)),
            ("any case", _compute_skeleton(normalized.casefold())),
        }
    )


def _compute_skeleton(text: str) -> str:
    """Implement Unicode Technical Standard 39, section 4."""
    visible_text = text.translate({ord(c): None for c in set(text) if is_invisible(c)})
    return " ".join(
        unicodedata.normalize("NFD", visible_text.translate(_load_prototypes())).split()
    )


@cache
def _load_prototypes() -> dict[int, str]:
    """Map each confusable code point to its prototype string."""
    # This import is lazy because it reads a megabyte, and most commands compare no names.
    from confusable_homoglyphs.confusables import confusables_data

    prototypes = dict.fromkeys(map(ord, BLANK_SYMBOLS), " ")
    for text, homoglyphs in confusables_data.items():
        # The data lists each pair in both directions, so the prototype has the most entries.
        variants = (text, *(other["c"] for other in homoglyphs))
        prototype = max(
            variants,
            key=lambda variant: (
                len(confusables_data[variant]),
                len(_strip_direction_marks(variant)),
                variant,
            ),
        )
        if len(character := _strip_direction_marks(text)) == 1:
            prototypes[ord(character)] = _strip_direction_marks(prototype)
    return prototypes


def _strip_direction_marks(text: str) -> str:
    """The data wraps right-to-left letters in direction marks."""
    return text.strip("\N{LEFT-TO-RIGHT MARK}")
