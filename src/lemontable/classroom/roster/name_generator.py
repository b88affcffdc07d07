"""This module generates names for pupils who may not choose their own."""

from collections.abc import Sequence

from lemontable._catalog import SHARED, say
from lemontable.table.opening import Entropy


def generate_name(language: str, used_names: Sequence[str], entropy: Entropy) -> str:
    """Prefer the words that occur least in `used_names`, so that names are easy to distinguish."""

    def rank_words(message_id: str) -> list[str]:
        candidates = [word.strip() for word in say(SHARED, message_id, {}, language).split(",")]
        offset = entropy() % len(candidates)
        used_words = [word for name in used_names for word in name.split()]
        return sorted(candidates[offset:] + candidates[:offset], key=used_words.count)

    noun = rank_words("made-up-nouns")[0]
    names = [
        say(SHARED, "made-up-name", {"noun": noun, "adjective": adjective}, language)
        for adjective in rank_words("made-up-adjectives")
    ]
    return min(names, key=used_names.__contains__)
