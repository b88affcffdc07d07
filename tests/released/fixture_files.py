"""Access to the fixtures that releases produced. Add to `tests/fixtures`, but never edit a file."""

import json
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"


def load_fixture(name):
    return json.loads((FIXTURES / name).read_text("utf-8"))


def find_mismatches(actual, expected, path=""):
    """Return the JSON paths at which `actual` differs from `expected`, ignoring extra keys."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return [
            mismatch
            for key, value in expected.items()
            for mismatch in (
                find_mismatches(actual[key], value, f"{path}/{key}")
                if key in actual
                else [f"{path}/{key}"]
            )
        ]
    if isinstance(expected, list) and isinstance(actual, list) and len(actual) == len(expected):
        pairs = enumerate(zip(actual, expected, strict=True))
        return [
            mismatch
            for index, pair in pairs
            for mismatch in find_mismatches(*pair, f"{path}/{index}")
        ]
    return [] if actual == expected else [f"{path}: {actual!r:.200} was {expected!r:.200}"]


def strip_values(value):
    """Keep only a response's structure, because a better coach may change its values."""
    if isinstance(value, dict):
        return {key: strip_values(child) for key, child in value.items() if key != "details"}
    return [strip_values(child) for child in value[:1]] if isinstance(value, list) else None
