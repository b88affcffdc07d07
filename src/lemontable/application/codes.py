"""Room codes, which identify a table or a class but grant no authority."""

import random
import re
import secrets
from collections.abc import Iterator, Sequence

# Logs that share a prefix of this length share one lease and are deleted together.
CODE_LENGTH = 6
# The alphabet omits vowels, to avoid words, and characters that look alike.
CODE_ALPHABET = "CDFGHJKMNPRTWXY3479"
SERIAL_LENGTH = 3
_RESERVED_LETTERS = "ABEILOQSUV012568"


def generate_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def derive_codes(log: Sequence[str]) -> Iterator[str]:
    """Yield an infinite sequence of codes that depends only on `log`."""
    rng = random.Random("\n".join(log))
    while True:
        yield "".join(rng.choices(CODE_ALPHABET, k=CODE_LENGTH))


def parse_code(raw_code: str) -> str | None:
    code = re.sub(r"[\s-]", "", raw_code[:64]).upper()
    has_valid_length = len(code) in (CODE_LENGTH, CODE_LENGTH + SERIAL_LENGTH)
    return code if has_valid_length and set(code) <= set(CODE_ALPHABET) else None


def make_class_table_code(class_code: str, serial: int) -> str:
    base = len(CODE_ALPHABET)
    exponents = reversed(range(SERIAL_LENGTH))
    return class_code + "".join(CODE_ALPHABET[serial // base**n % base] for n in exponents)


def make_submission_code(class_code: str, submission_id: int) -> str:
    """Return a submitted game's metadata prefix. It is no table's code, and does not parse."""
    suffix = make_class_table_code("", submission_id)[1:]
    reserved_letter = _RESERVED_LETTERS[submission_id // len(CODE_ALPHABET) ** len(suffix)]
    return class_code + reserved_letter + suffix


def get_root_code(code: str) -> str:
    """Return the code of the table's class, or `code` itself for a standalone table."""
    return code[:CODE_LENGTH]


def get_serial(code: str) -> int:
    exponents = enumerate(reversed(code[CODE_LENGTH:]))
    letters = CODE_ALPHABET + _RESERVED_LETTERS
    return sum(letters.index(letter) * int(len(CODE_ALPHABET) ** n) for n, letter in exponents)
