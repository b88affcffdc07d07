"""Damaged input, the same on every run. For a longer search, set LEMONTABLE_FUZZ to a count."""

import os
import random
import re

import pytest

from tests.fuzzing import TARGETS

ROUNDS = int(os.environ.get("LEMONTABLE_FUZZ", "200"))
PIECES = [
    *(piece.encode() for piece in "\n\r\t\0 ,;\"'<>[]{}=.:-#@\\²٣é\u200b\u2028"),
    *b'-1 0 1.5 1e999 99999999999999999999 true null nan "" [] {} [[]] 1979-05-27 \\ud800'.split(),
    *b"Name Last Total Student sep= \xff".split(),
]


def damaged(sample, chance):
    """Words and marks are swapped, dropped and repeated, or single bytes are changed."""
    if b"\0" in sample:
        data = bytearray(sample)
        for _ in range(chance.randint(1, 6)):
            data[chance.randrange(len(data))] = chance.choice([0, 1, 255, chance.randrange(256)])
        return bytes(data)
    parts = re.findall(rb'(?s)"[\w -]*"|\w+|.', sample)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(parts))
        other = chance.choice(parts)
        parts[at] = chance.choice([b"", other, parts[at] + other, *chance.sample(PIECES, 2)])
    return b"".join(parts)


@pytest.mark.parametrize("target", TARGETS)
def test_damaged_input_is_read_or_refused_in_words(target):
    (read, samples), chance = TARGETS[target], random.Random(target)
    for _ in range(ROUNDS):
        read(damaged(chance.choice(samples), chance))
